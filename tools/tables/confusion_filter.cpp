// The pairs at which the confusion and spacing rules take a look.
#include "tools/tables/confusion_filter.h"

#include "spell/lexicon/confusion_screen.h"

namespace spelld::tables {
namespace {

using namespace spell;
using Cells = std::vector<uint64_t>;

void suspect(WordId first, WordId second, PairSide side, Cells &cells) {
  uint64_t hash = hashPair(first, second);
  for (int place : filterBitsOf(hash))
    cells[hash % kConfusionFilterCells] |= std::rotl(uint64_t{bitOf(side)}, place);
}

/// Whether the `pairFit` of both words on one side is enough to pass the screen.
bool isSuspicious(WordId typed, const Alternative &alternative, float fitOfTyped, float fitOfMeant,
                  bool afterAuxiliary) {
  using namespace confusion;
  const float gain = fitOfMeant - fitOfTyped;
  if (fitOfTyped <= kPairFitOfMisfit && mayMendMisfit(typed, alternative, gain))
    return true;
  float odds = alternative.roughOdds + kPairGain * gain +
               (alternative.isParticiple && afterAuxiliary ? kParticipleAfterAuxiliary : 0);
  return gain >= alternative.leastGain() && odds >= kLeastRoughOdds;
}

/// Whether the slip is made often enough in a pair with these `logUses` to earn room in the filter.
/// The fuller the filter, the more ordinary words it passes by chance.
bool isWorthRoom(const Alternative &alternative, float logUses) {
  constexpr float kUnseenFixes = 0.5;
  constexpr float kLeastLogFixesInPair = -6;
  float logShareOfPair = logUses - entryOf(alternative.id).textFrequency();
  return std::log(alternative.fixes + kUnseenFixes) + logShareOfPair >= kLeastLogFixesInPair;
}

/// Puts each word that may be typed for another in its place in each known pair.
void suspectSlipsInKnownPairs(const PairTable &pairs, const AlternativesByTyped &alternatives,
                              Cells &cells) {
  std::vector<std::vector<std::pair<WordId, Alternative>>> typedFor(pairs.words.size());
  for (const auto &[typed, ofTyped] : alternatives)
    for (const Alternative &alternative : ofTyped)
      typedFor[alternative.id].emplace_back(typed, alternative);

  for (auto [first, second] : pairs.known) {
    float fit = pairs.fitOf(first, second);
    float logUses = pairs.logUsesOf(first, second);
    for (const auto &[typed, alternative] : typedFor[first])
      if (isWorthRoom(alternative, logUses) &&
          isSuspicious(typed, alternative, pairs.fitOf(typed, second), fit, false))
        suspect(typed, second, PairSide::First, cells);
    WordClass wordClass = pairs.words[first].wordClass;
    bool afterAuxiliary = wordClass == WordClass::Auxiliary || wordClass == WordClass::Adverb;
    for (const auto &[typed, alternative] : typedFor[second])
      if (isWorthRoom(alternative, logUses) &&
          isSuspicious(typed, alternative, pairs.fitOf(first, typed), fit, afterAuxiliary))
        suspect(first, typed, PairSide::Second, cells);
  }
}

/// These are suspect even if the corpus never has their participles in the same place.
void suspectVerbsAfterAuxiliaries(std::span<const WordGrammar> words, Cells &cells) {
  constexpr float kFrequencyOfCommonAdverb = 7.5;
  std::vector<WordId> verbs;
  for (WordId id = 0; id < words.size(); ++id)
    if (words[id].wordClass == WordClass::OnlyVerb)
      verbs.push_back(id);
  for (WordId id = 0; id < words.size(); ++id) {
    bool isCommonAdverb = words[id].wordClass == WordClass::Adverb &&
                          entryOf(id).textFrequency() >= kFrequencyOfCommonAdverb;
    if (words[id].wordClass == WordClass::Auxiliary || isCommonAdverb)
      for (WordId verb : verbs)
        suspect(id, verb, PairSide::Second, cells);
  }
}

void suspectBrokenWords(const PairTable &pairs, Cells &cells) {
  for (WordId id = 0; id < pairs.words.size(); ++id) {
    if (!mayBeBrokenInto(id, 0))
      continue;
    const TwoWordSplits splits(textOf(id));
    for (size_t cut = 1; cut < entryOf(id).length; ++cut)
      if (const WordId head = splits.heads[cut], tail = splits.tails[cut];
          isTrusted(head) && isTrusted(tail) && mayBeBrokenInto(id, pairs.logUsesOf(head, tail)))
        suspect(head, tail, PairSide::First, cells);
  }
}

} // namespace

std::vector<uint64_t> buildConfusionFilter(const PairTable &pairs,
                                           const AlternativesByTyped &alternatives) {
  Cells cells(kConfusionFilterCells);
  suspectSlipsInKnownPairs(pairs, alternatives, cells);
  suspectVerbsAfterAuxiliaries(pairs.words, cells);
  suspectBrokenWords(pairs, cells);
  return cells;
}

} // namespace spelld::tables
