#include "server/change/path_syntax.h"

#include "server/change/language_kind.h"

#include <llvm/ADT/StringExtras.h>

namespace spelld::change {
namespace {

using llvm::StringRef;

/// `.properties` is among the longest.
constexpr size_t kMaxExtensionBytes = 10;

bool isWordByte(char byte) { return llvm::isAlnum(byte) || byte == '_' || !llvm::isASCII(byte); }
bool isPathByte(char byte) { return isWordByte(byte) || StringRef("/.-@~+").contains(byte); }

StringRef takeBackWhile(StringRef text, bool (*belongs)(char)) {
  size_t start = text.size();
  while (start > 0 && belongs(text[start - 1]))
    --start;
  return text.substr(start);
}

bool isIncludeLine(StringRef before) {
  before = before.ltrim();
  if (!before.consume_front("#"))
    return false;
  before = before.ltrim();
  if (!before.consume_front("include_next") && !before.consume_front("include") &&
      !before.consume_front("import"))
    return false;
  before = before.ltrim();
  return (before.consume_front("\"") || before.consume_front("<")) &&
         before.find_first_of("\">") == StringRef::npos;
}

} // namespace

bool isInUrl(StringRef before) {
  const StringRef run = before.substr(before.find_last_of(" \t\"'`<>{$") + 1);
  const bool opensPlaceholder = run.ends_with("%(") || run.ends_with("\\(") || run.ends_with("%") ||
                                run.ends_with("/:") || run.ends_with("@");
  return run.contains("://") && !opensPlaceholder;
}

StringRef pathBefore(StringRef before) { return takeBackWhile(before, isPathByte); }
StringRef pathAfter(StringRef after) { return after.take_while(isPathByte).rtrim('.'); }

bool endsWithExtension(StringRef text) {
  const StringRef extension = takeBackWhile(text, llvm::isAlnum);
  return !extension.empty() && extension.size() <= kMaxExtensionBytes &&
         text.drop_back(extension.size()).ends_with(".");
}

bool isInPath(StringRef before, StringRef after) {
  // `//name` starts a comment.
  return pathBefore(before).ltrim('/').contains('/') || pathBefore(before) == "/" ||
         pathAfter(after).contains('/') || endsWithExtension(pathAfter(after));
}

bool isInImportedPath(const spell::Language &language, StringRef before) {
  if (isIncludeLine(before))
    return true;
  before = before.drop_back(pathBefore(before).size());
  if (!before.consume_back("\"") && !before.consume_back("'"))
    return false;
  before = before.rtrim();
  const bool isCall = before.consume_back("(");
  const StringRef keyword = takeBackWhile(before.rtrim(), isWordByte);
  if (before.rtrim().drop_back(keyword.size()).ends_with("."))
    return false;
  if (isOneOf(language, "javascript typescript html"))
    return keyword == "import" || keyword == (isCall ? "require" : "from");
  if (isOneOf(language, "ruby php"))
    return isListed(keyword, "require require_relative require_once include_once");
  return isOneOf(language, "css scss protobuf tablegen fortran fortran-fixed assembly") &&
         isListed(keyword.lower(), "import include use");
}

bool isImportedModule(const spell::Language &language, StringRef before, StringRef after) {
  if (isOneOf(language, "rust"))
    return takeBackWhile(before.rtrim(), isWordByte) == "mod" && after.ltrim().starts_with(";");
  if (!isOneOf(language, "python"))
    return false;
  // What is left is the line up to the dotted name.
  const StringRef lead = before.drop_back(pathBefore(before).size()).trim();
  return lead == "from" || lead == "import" || (lead.starts_with("import ") && lead.ends_with(","));
}

bool isImportedName(const spell::Language &language, StringRef earlier) {
  if (!isOneOf(language, "python javascript typescript rust java kotlin scala php") ||
      earlier.rtrim().ends_with(" as"))
    return false;
  // In a list of names, which may take several lines, go back to the bracket that opens it.
  const auto isInList = [](char byte) {
    return isWordByte(byte) || llvm::isSpace(byte) || byte == ',';
  };
  const StringRef opened = earlier.drop_back(takeBackWhile(earlier, isInList).size());
  const bool isInBrackets = opened.ends_with("{") || opened.ends_with("(");
  const StringRef upToList = isInBrackets ? opened : earlier;
  const StringRef line = upToList.substr(upToList.find_last_of("\r\n;") + 1).ltrim();
  // In JavaScript, a name outside the braces is the importer's own choice.
  if (isOneOf(language, "javascript typescript"))
    return isInBrackets && line.starts_with("import ");
  return line.starts_with("from ") || line.starts_with("import ") || line.starts_with("use ") ||
         line.starts_with("pub use ");
}

} // namespace spelld::change
