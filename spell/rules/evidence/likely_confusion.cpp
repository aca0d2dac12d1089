#include "spell/rules/evidence/likely_confusion.h"

#include "spell/lexicon/grammar_table.h"
#include "spell/rules/evidence/confusion_weights.h"

namespace spelld::spell {
namespace {

constexpr ConfusionWeights kWeights = {
#include "spell/data/confusion_weights.inc"
};

bool filterFlags(const Token &first, const Token &second, PairSide side) {
  return second.word.afterBlank && !second.code && isTrusted(second.id) &&
         (flaggedSidesOf(hashPair(first.id, second.id)) & bitOf(side)) != 0;
}

} // namespace

bool mayBeConfused(const Cursor &cursor) {
  const auto &[text, passage, index] = cursor;
  return (index > 0 && filterFlags(passage[index - 1], passage[index], PairSide::Second)) ||
         (index + 1 < passage.size() &&
          filterFlags(passage[index], passage[index + 1], PairSide::First));
}

std::optional<LikelyConfusion> likeliestConfusion(const Cursor &cursor) {
  const std::vector<Confusion> confusions = possibleConfusions(cursor);
  std::vector<std::pair<float, const Confusion *>> ranked;
  for (const Confusion &confusion : confusions)
    if (const float odds = kWeights.oddsOf(confusion.features); odds > 0)
      ranked.emplace_back(odds, &confusion);
  if (ranked.empty())
    return std::nullopt;

  std::ranges::sort(ranked, std::greater());
  LikelyConfusion likeliest{ranked.front().first, ranked.front().second->lacksParticiple};
  for (const auto &[odds, confusion] : ranked)
    likeliest.suggestions.push_back(cursor.inSameStyle(textOf(confusion->meant)));
  return likeliest;
}

} // namespace spelld::spell
