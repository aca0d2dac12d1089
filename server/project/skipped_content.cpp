// Cached indexes remember which files are skipped. When you change that here, also change
// kFormatVersion in index_cache.cpp.
#include "server/project/skipped_content.h"

#include "server/config/baseline.h"
#include "server/config/plan_file.h"
#include "server/platform/log.h"
#include "server/project/copied_library.h"
#include "support/byte_search.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ConvertUTF.h>

namespace spelld::project {
namespace {

using namespace bytes;
using llvm::StringRef;

/// As much as git looks at to tell binary from text.
constexpr size_t kSampleSize = 8000;
/// Lines that may come before the opening comment: `#!`, `<?xml`, a package clause, an include
/// guard.
constexpr int kPreambleLines = 5;
/// People keep lines of code near 100 bytes; minifiers make them thousands long.
constexpr size_t kMinifiedLineLength = 500;
/// Fewer sorted words than this can be a list that someone wrote for people to read.
constexpr size_t kWordListLength = 100;

bool containsAny(StringRef text, std::initializer_list<StringRef> parts) {
  return llvm::any_of(parts, [&](StringRef part) { return text.contains(part); });
}

bool dropAny(StringRef &text, std::initializer_list<StringRef> prefixes) {
  return llvm::any_of(prefixes, [&](StringRef start) { return text.consume_front(start); });
}

/// Whether a sentence in lower case says that its own file is generated. "Generated code is cached
/// here" and "this file generates" do not, nor does a test's note on its generated assertions.
bool declaresFileGenerated(StringRef sentence) {
  dropAny(sentence, {"warning: ", "note: ", "attention: "});
  const bool namesFile = dropAny(sentence, {"this file ", "this source file ", "this header ",
                                            "this code ", "file ", "code "});
  const bool hasVerb = dropAny(sentence, {"is ", "was ", "has been ", "this is an ", "this is a "});
  dropAny(sentence, {"automatically ", "automatically-", "auto-", "auto ", "auto", "machine-",
                     "machine ", "tablegen'"});
  if (!dropAny(sentence, {"generated", "erated"}))
    return false;
  return (namesFile && hasVerb) || sentence.empty() ||
         startsWithAny(sentence, {" by ", " automatically", " file ", " file.", " file,", ".", ",",
                                  " -", " from ", " with ", " using "}) ||
         sentence == " file";
}

/// The lines of the comments that open a file, in any language's syntax.
std::vector<StringRef> openingComments(StringRef sample) {
  static constexpr Set kBlanks("\r\v", kBlank);
  std::vector<StringRef> comments;
  StringRef blockEnd;
  int otherLines = 0;
  for (size_t end = 0; end < sample.size(); ++end) {
    const size_t begin = skip(sample, end, kBlanks);
    end = skipToAny(sample, begin, '\n');
    const StringRef line = sample.slice(begin, end);
    const bool isComment = !blockEnd.empty() ||
                           (startsWithAny(line, {"//", "/*", "#", "--", ";", "%", "!", "<!--", "(*",
                                                 "..", ".\\\"", "\"\"\""}) &&
                            !startsWithAny(line, {"#include", "#if", "#define", "#pragma", "#["}));
    if (isComment)
      comments.push_back(line);
    else if (!line.empty() && ++otherLines > kPreambleLines)
      break;
    if (blockEnd.empty())
      blockEnd = line.starts_with("/*") ? "*/" : line.starts_with("<!--") ? "-->" : "";
    if (contains(line, blockEnd))
      blockEnd = "";
  }
  return comments;
}

StringRef withoutDecoration(StringRef line) {
  return line.rtrim().trim("/*#-;%!<>(|\\\"= \t").ltrim(". \\\"");
}

/// A quick test that rules out nearly every line: whether it has the `ted` of `generated`, or the
/// `edi` of `edit`, in any case.
bool mayBeNotice(std::string_view line) {
  for (size_t index = 0; (index = skipToAny(line, index, 'd', 'D')) < line.size(); ++index)
    if ((lowered(at(line, index - 1)) == 'e') &&
        (lowered(at(line, index - 2)) == 't' || lowered(at(line, index + 1)) == 'i'))
      return true;
  return false;
}

/// "Do not edit below this line" speaks of a part, and so does not count.
bool forbidsEditing(StringRef comment) {
  if (!comment.consume_front_insensitive("do not edit"))
    return false;
  comment.consume_front_insensitive(" this file");
  for (const StringRef manner : {" by hand", " manually", " directly"})
    comment.consume_front_insensitive(manner);
  return comment.empty() || StringRef(".!;").contains(comment.front());
}

bool isGenerated(StringRef sample) {
  const std::vector<StringRef> comments = openingComments(sample);
  for (const StringRef &line : comments) {
    if (!mayBeNotice(line))
      continue;
    const StringRef comment = withoutDecoration(line);
    if (forbidsEditing(comment))
      return true;
    if (!containsAny(comment, {"erated", "ERATED"}))
      continue;
    const std::string text = comment.lower();
    // A line in lower case may be the middle of a sentence, unless it is the first.
    const bool startsSentence = !llvm::isLower(comment.front()) || &line == &comments.front();
    if (comment.starts_with("@generated") || comment.ends_with("@generated") ||
        (startsSentence && declaresFileGenerated(text)) ||
        (containsAny(text, {"do not edit", "don't edit", "do not modify"}) &&
         !containsAny(comment, {"\"", "`"})))
      return true;
  }
  return false;
}

bool isMinified(StringRef path, StringRef sample) {
  return llvm::is_contained({".js", ".mjs", ".cjs", ".css", ".json"},
                            platform::extensionOf(path)) &&
         sample.size() > kMinifiedLineLength * (sample.count('\n') + 2);
}

/// One word a line, in alphabetical order but for a few that were added carelessly.
bool isWordList(StringRef sample) {
  size_t words = 0;
  size_t ascending = 0;
  StringRef previous;
  for (StringRef line : llvm::split(sample, '\n')) {
    line = line.trim();
    if (line.empty() || line.starts_with("# "))
      continue;
    if (line.find_first_of(" \t,;:=(") != StringRef::npos)
      return false;
    ++words;
    ascending += std::exchange(previous, line).compare_insensitive(line) < 0;
  }
  return words >= kWordListLength && ascending >= words - words / 10;
}

} // namespace

std::optional<std::string_view> reasonToSkipContent(std::string_view path, std::string_view head) {
  StringRef sample = head.substr(0, kSampleSize);
  sample.consume_front("\xEF\xBB\xBF");
  std::string decoded;
  if (const llvm::ArrayRef<char> units(sample.data(), sample.size());
      llvm::hasUTF16ByteOrderMark(units)) {
    // The sample may end between the two units of a character.
    if (!llvm::convertUTF16ToUTF8String(units, decoded) &&
        !llvm::convertUTF16ToUTF8String(units.drop_back(2), decoded))
      return "it starts like UTF-16, but is not";
    sample = decoded;
  }
  if (sample.contains('\0'))
    return "it is binary";
  if (isGenerated(sample))
    return "its opening comment says that it is generated";
  if (isMinified(path, sample))
    return "it is minified";
  if (isWordList(sample))
    return "it is a sorted list of words";
  if (config::Baseline::isBaseline(sample))
    return "it is a baseline";
  if (const auto file = AbsolutePath::parse(path); file && isCopiedLibrary(*file, sample))
    return "it is a copy of a library that comes as one file";
  if (config::isPlanFile(sample))
    return "it is a plan for `spelld fix`";
  return std::nullopt;
}

bool isSkippedByContent(std::string_view path, std::string_view head) {
  const std::optional<std::string_view> reason = reasonToSkipContent(path, head);
  if (reason)
    platform::logDebug("skipping ", path, ": ", *reason);
  return reason.has_value();
}

llvm::Expected<std::optional<text::TextFile>> readUnlessSkipped(const AbsolutePath &path,
                                                                std::string buffer) {
  return text::readTextFileUnless(
      path, [&](std::string_view head) { return isSkippedByContent(path.string(), head); },
      std::move(buffer));
}

} // namespace spelld::project
