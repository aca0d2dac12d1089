#include "spell/rules/evidence/cursor.h"

#include "spell/rules/evidence/marks.h"
#include "support/bytes.h"

namespace spelld::spell {

bool Cursor::hasOrdinaryCase() const {
  if (!isUpper(written().front()))
    return true;
  return !isInCapitals(written()) &&
         std::ranges::any_of(marksBefore(text, passage, index), [](Mark mark) {
           return mark == Mark::Edge || mark == Mark::StringEdge || mark == Mark::Stop;
         });
}

bool Cursor::startsLine() const {
  return index > 0 && token().startsSpan &&
         bytes::slice(text, passage[index - 1].word.end, token().word.begin)
                 .find_first_of("\r\n") != std::string_view::npos;
}

/// Between two spans there may be inline code without a word, or the bullet of a list.
bool Cursor::joinsSpans(size_t first) const {
  return passage[first].word.endsSpan &&
         std::ranges::all_of(marksBefore(text, passage, first + 1), [](Mark mark) {
           return mark == Mark::Capital || mark == Mark::CapitalOnNewLine;
         });
}

bool Cursor::isNearVariableB() const {
  constexpr size_t kNear = 4;
  size_t first = index - std::min(index, kNear);
  Passage near = passage.subspan(first, std::min(passage.size(), index + kNear + 1) - first);
  return std::ranges::any_of(near, [&](const Token &other) {
    return other.isPlain() && bytes::equalIgnoringCase(other.textIn(text), "b");
  });
}

bool Cursor::isInColumns() const {
  const Word &word = token().word;
  auto isWide = [](std::string_view gap) {
    return gap.starts_with("  ") || bytes::contains(gap, "\t");
  };
  return (!word.endsSpan && isWide(text.substr(word.end, 2))) ||
         (!token().startsSpan && previous() && isWide(text.substr(previous()->word.end, 2)));
}

Finding Cursor::finding(std::vector<std::string> suggestions) const {
  const Word &word = token().word;
  return {.begin = word.begin,
          .end = word.end,
          .nameBegin = word.begin,
          .nameEnd = word.end,
          .context = token().context,
          .suggestions = std::move(suggestions)};
}

std::string Cursor::inSameStyle(std::string_view word) const {
  std::string styled =
      withCasing(word, isUpper(written().front()) ? Casing::Capitalized : Casing::Lower);
  size_t apostrophe = styled.find('\'');
  if (apostrophe != std::string::npos && bytes::contains(written(), "’"))
    styled.replace(apostrophe, 1, "’");
  return styled;
}

} // namespace spelld::spell
