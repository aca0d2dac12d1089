#include "server/change/searched_file.h"

#include "server/change/notebook.h"
#include "support/line_table.h"

#include <llvm/ADT/StringRef.h>

#include <algorithm>
#include <set>

namespace spelld::change {
namespace {

using llvm::StringRef;

/// How much of a line an example shows on each side of the name's start.
constexpr size_t kExampleBytesBefore = 40;
constexpr size_t kExampleBytesAfter = 60;
/// Bounds the work in a minified file.
constexpr size_t kMaxContextBytes = 2048;

bool isContinuationByte(char byte) { return (byte & 0xC0) == 0x80; }

std::string excerptOf(StringRef line, size_t column) {
  size_t begin = column - std::min(column, kExampleBytesBefore);
  size_t end = std::min(line.size(), column + kExampleBytesAfter);
  while (begin > 0 && isContinuationByte(line[begin]))
    --begin;
  while (end < line.size() && isContinuationByte(line[end]))
    ++end;
  return (line.take_front(begin).trim().empty() ? "" : "...") +
         line.slice(begin, end).trim().str() + (line.substr(end).trim().empty() ? "" : "...");
}

/// In PHP or CMake, where the case of a variable counts.
bool isVariable(const spell::Language &language, StringRef before, StringRef after) {
  const bool isCall = after.ltrim().starts_with("(");
  if (isOneOf(language, "php"))
    return before.ends_with("$") || (before.ends_with("->") && !isCall);
  return !isCall && !before.ends_with("function(") && !before.ends_with("macro(");
}

} // namespace

std::vector<NameUse> SearchedFile::find(std::string_view text, std::string_view word) const {
  if (isSavedNotebook)
    return findUsesInNotebook(text, word);
  const CaseRule rule = caseRuleOf(*language, path.string());
  std::vector<NameUse> found =
      UseClassifier(text, *language)
          .classifyAll(rule == CaseRule::Exact ? findName(text, word)
                                               : findNameIgnoringCase(text, word),
                       word.size());
  // In a language without a lexer, code cannot be told from the rest.
  if (kindOf(*language) != LanguageKind::Unknown)
    std::erase_if(found, [&](const NameUse &use) {
      return text.substr(use.offset, word.size()) != word &&
             (use.kind != NameUse::Kind::Identifier ||
              (rule == CaseRule::PartlyIgnored &&
               isVariable(*language, text.substr(0, use.offset),
                          text.substr(use.offset + word.size()))));
    });
  return found;
}

std::string_view SearchedFile::before(const NameUse &use) const {
  const StringRef near = StringRef(content.text).take_front(use.offset).take_back(kMaxContextBytes);
  return near.substr(near.find_last_of("\r\n") + 1);
}

std::string_view SearchedFile::after(const NameUse &use, size_t length) const {
  const StringRef near = StringRef(content.text).substr(use.offset + length, kMaxContextBytes);
  return near.take_front(near.find_first_of("\r\n"));
}

std::string SearchedFile::placeOf(const NameUse &use) const {
  return name + ":" + std::to_string(LineTable(content.text).lineAt(use.offset) + 1);
}

void addLines(Doubt &doubt, const SearchedFile &file, const std::vector<NameUse> &uses) {
  if (uses.empty())
    return;
  const LineTable lines(file.content.text);
  std::set<uint32_t> added;
  for (const NameUse &use : uses)
    if (const uint32_t line = lines.lineAt(use.offset); added.insert(line).second)
      doubt.add({file.name, line + 1,
                 excerptOf(lines.lineText(line), use.offset - lines.lineStart(line))});
}

} // namespace spelld::change
