#include "spell/scan/suspects.h"

#include "spell/lexicon/word_text.h"

namespace spelld::spell {
namespace {

bool isWorthJudging(std::string_view word, const Token &token) {
  constexpr size_t kLongestAbbreviation = 4;
  return word.size() <= kLongestTableWord &&
         (word.size() > kLongestAbbreviation || token.isPlain() || entryOf(token.id).fixes > 0);
}

} // namespace

void findSuspects(std::string_view text, Passage passage, std::vector<Suspect> &suspects) {
  suspects.clear();
  PassageKind kind = PassageKind::Ordinary;
  for (const Token &token : passage) {
    if (isTrusted(token.id))
      continue;
    if (suspects.empty())
      kind = kindOf(text, passage);
    const Word &at = token.word;
    Suspect &suspect = suspects.emplace_back();
    suspect.token = &token;
    suspect.word = token.textIn(text);
    if (at.unusualBytes)
      suspect.word = normalized(suspect.word);
    suspect.isAscii = !at.unusualBytes || isAscii(suspect.word);
    suspect.isWorthJudging = suspect.isAscii && isWorthJudging(suspect.word, token);
    suspect.wordHash = suspect.isAscii ? hashWord(suspect.word) : hashExactly(suspect.word);
    suspect.nameHash = hashExactly(textFrom(text, at.nameBegin), at.nameEnd - at.nameBegin);
    suspect.surroundings = surroundingsOf(text, passage, kind, &token - passage.data());
  }
}

} // namespace spelld::spell
