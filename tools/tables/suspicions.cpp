// The pairs at which the confusion rule takes a look.
#include "tools/tables/suspicions.h"

#include "spell/grammar/confusion_screen.h"

namespace spelld::tables {
namespace {

using namespace spell;
using Cells = std::vector<uint64_t>;

void suspect(WordId first, WordId second, PairSide side, Cells &cells) {
  uint64_t hash = hashPair(first, second);
  for (int place : suspicionPlacesOf(hash))
    cells[hash % kSuspicionCells] |= std::rotl(uint64_t{bitOf(side)}, place);
}

/// Whether the gain on one side is enough to pass the screen.
bool isSuspicious(const Rival &rival, float gain, bool afterAuxiliary) {
  using namespace confusion;
  float odds = rival.roughOdds + kPairGain * gain +
               (rival.isParticiple && afterAuxiliary ? kParticipleAfterAuxiliary : 0);
  return gain >= rival.leastGain() && odds >= kLeastRoughOdds;
}

/// Whether the slip is made often enough in a pair with these `logUses` to earn room in the filter.
/// The fuller the filter, the more ordinary words it passes by chance.
bool isWorthRoom(const Rival &rival, float logUses) {
  constexpr float kUnseenFixes = 0.5;
  constexpr float kLeastLogFixesInPair = -6;
  float logShareOfPair = logUses - entryOf(rival.id).textFrequency();
  return std::log(rival.fixes + kUnseenFixes) + logShareOfPair >= kLeastLogFixesInPair;
}

/// Puts each word that may be typed for another in its place in each known pair.
void suspectSlipsInKnownPairs(const PairTable &pairs, const RivalsByTyped &rivals, Cells &cells) {
  std::vector<std::vector<std::pair<WordId, Rival>>> typedFor(pairs.words.size());
  for (const auto &[typed, ofTyped] : rivals)
    for (const Rival &rival : ofTyped)
      typedFor[rival.id].emplace_back(typed, rival);

  for (auto [first, second] : pairs.known) {
    float fit = pairs.fitOf(first, second);
    float logUses = pairs.logUsesOf(first, second);
    for (const auto &[typed, rival] : typedFor[first])
      if (isWorthRoom(rival, logUses) &&
          isSuspicious(rival, fit - pairs.fitOf(typed, second), false))
        suspect(typed, second, PairSide::First, cells);
    WordRole role = pairs.words[first].role;
    bool afterAuxiliary = role == WordRole::Auxiliary || role == WordRole::Adverb;
    for (const auto &[typed, rival] : typedFor[second])
      if (isWorthRoom(rival, logUses) &&
          isSuspicious(rival, fit - pairs.fitOf(first, typed), afterAuxiliary))
        suspect(first, typed, PairSide::Second, cells);
  }
}

/// These are suspect even if the corpus never has their participles in the same place.
void suspectVerbsAfterAuxiliaries(std::span<const WordGrammar> words, Cells &cells) {
  constexpr float kFrequencyOfCommonAdverb = 7.5;
  std::vector<WordId> verbs;
  for (WordId id = 0; id < words.size(); ++id)
    if (words[id].role == WordRole::OnlyVerb)
      verbs.push_back(id);
  for (WordId id = 0; id < words.size(); ++id) {
    bool isCommonAdverb = words[id].role == WordRole::Adverb &&
                          entryOf(id).textFrequency() >= kFrequencyOfCommonAdverb;
    if (words[id].role == WordRole::Auxiliary || isCommonAdverb)
      for (WordId verb : verbs)
        suspect(id, verb, PairSide::Second, cells);
  }
}

} // namespace

std::vector<uint64_t> findSuspicions(const PairTable &pairs, const RivalsByTyped &rivals) {
  Cells cells(kSuspicionCells);
  suspectSlipsInKnownPairs(pairs, rivals, cells);
  suspectVerbsAfterAuxiliaries(pairs.words, cells);
  return cells;
}

} // namespace spelld::tables
