#include "server/config/word_file.h"

#include "server/platform/environment.h"
#include "server/platform/file.h"
#include "server/text/text_file.h"
#include "spell/lexicon/user_words.h"
#include "support/lines.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/Support/JSON.h>

namespace spelld::config {
namespace {

/// A `#` starts a comment unless it is part of the entry, as in `C#`.
std::string_view entryIn(llvm::StringRef line) {
  line = trimSpaces(line);
  if (line.starts_with("#"))
    return {};
  return trimSpaces(line.take_front(std::min(line.find(" #"), line.find("\t#"))));
}

std::string_view lineEndOf(std::string_view text) {
  LineRange first = lineAround(text, 0);
  std::string_view end = text.substr(first.end, lineAfter(text, first).begin - first.end);
  return end.empty() ? "\n" : end;
}

/// Lets `edit` change the file's text, which is empty if there is no file, while other programs
/// wait. The lock is on the folder, because each write replaces the file.
llvm::Error editLocked(const AbsolutePath &path, llvm::function_ref<void(std::string &)> edit) {
  const auto lock = platform::File::lockFolder(platform::realPath(path).valueOr(path).parent());
  if (!lock)
    return llvm::errorCodeToError(lock.error());

  bool exists = platform::exists(path);
  llvm::Expected<text::TextFile> file = exists ? text::readTextFile(path) : text::TextFile{};
  if (!file)
    return file.takeError();
  std::string text = file->text;
  edit(text);
  if (text == file->text)
    return llvm::Error::success();
  return exists ? text::rewriteTextFile(path, *file, text) : text::writeAtomically(path, text);
}

} // namespace

std::string_view trimSpaces(std::string_view text) {
  constexpr llvm::StringLiteral kSpaces[] = {"\u00A0", "\u2002", "\u2003", "\u2007",
                                             "\u2009", "\u202F", "\u3000"};
  llvm::StringRef rest = llvm::StringRef(text).trim();
  while (llvm::any_of(
      kSpaces, [&](auto space) { return rest.consume_front(space) || rest.consume_back(space); }))
    rest = rest.trim();
  return {rest.data(), rest.size()};
}

bool isValidEntry(const std::string &word) {
  auto breaksLine = [](unsigned char c) { return c <= ' ' || c == 0x7F; };
  return !word.empty() && word[0] != '#' && std::ranges::none_of(word, breaksLine) &&
         llvm::json::isUTF8(word);
}

AbsolutePath projectWordFile(const AbsolutePath &root) { return root / kWordFileName; }

AbsolutePath userWordFile() {
  return platform::userPath("XDG_CONFIG_HOME", ".config") / "spelld/words.txt";
}

std::vector<std::string_view> entriesOf(std::string_view text) {
  std::vector<std::string_view> entries;
  for (std::string_view line : linesOf(text))
    if (std::string_view entry = entryIn(line); !entry.empty())
      entries.push_back(entry);
  return entries;
}

llvm::Expected<std::vector<std::string>> addWords(const AbsolutePath &path,
                                                  const std::vector<std::string> &words) {
  if (!std::ranges::all_of(words, isValidEntry))
    return llvm::createStringError(
        "a word must be UTF-8 text without blanks, and cannot start with `#`");
  if (const std::error_code error = platform::createFolders(path.parent()))
    return llvm::errorCodeToError(error);
  std::vector<std::string> added;
  auto append = [&](std::string &text) {
    llvm::StringSet<> present;
    for (std::string_view entry : entriesOf(text))
      present.insert(spell::UserWords::keyOf(entry));
    std::string lineEnd(lineEndOf(text));
    for (const std::string &word : words) {
      if (!present.insert(spell::UserWords::keyOf(word)).second)
        continue;
      if (!text.empty() && text.back() != '\n' && text.back() != '\r')
        text += lineEnd;
      text += word + lineEnd;
      added.push_back(word);
    }
  };
  if (llvm::Error error = editLocked(path, append))
    return error;
  return added;
}

llvm::Expected<std::vector<std::string>>
pruneWords(const AbsolutePath &path, llvm::function_ref<bool(std::string_view entry)> isNeeded) {
  std::vector<std::string> removed;
  auto prune = [&](std::string &text) {
    std::string kept;
    for (LineRange line = lineAround(text, 0); line.begin < text.size();) {
      LineRange next = lineAfter(text, line);
      std::string_view entry = entryIn(line.textIn(text));
      if (entry.empty() || isNeeded(entry))
        kept.append(text, line.begin, next.begin - line.begin);
      else
        removed.emplace_back(entry);
      line = next;
    }
    text = std::move(kept);
  };
  if (llvm::Error error = editLocked(path, prune))
    return error;
  return removed;
}

} // namespace spelld::config
