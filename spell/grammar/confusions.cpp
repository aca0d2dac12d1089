// A word that was written for one like it, and a bare verb where a participle belongs.
#include "spell/grammar/confusion_weights.h"
#include "spell/grammar/context_model.h"
#include "spell/grammar/rules.h"
#include "spell/grammar/word_pairs.h"

namespace spelld::spell {
namespace {

using namespace confusion;

struct Candidate {
  WordId id = kNoWord;
  float odds = -INFINITY;
  bool missingParticiple = false;
};

/// The auxiliary that needs a participle at the spot, or `kNoWord`.
WordId auxiliaryBefore(Spot spot) {
  constexpr int kMostAdverbs = 3;
  for (int i = 0; i < kMostAdverbs && grammarOf(spot.previousId()).role == WordRole::Adverb; ++i)
    spot = spot.movedTo(*spot.previous());
  bool found = grammarOf(spot.previousId()).role == WordRole::Auxiliary &&
               isWordOfSentence(*spot.previous());
  return found ? spot.previousId() : kNoWord;
}

bool isFormOfHave(WordId auxiliary) {
  return textOf(auxiliary).starts_with("ha") || textOf(auxiliary).ends_with("'ve");
}

/// As in `has execute permission` and `has uses`.
bool mayBeThingPossessed(const Spot &spot, WordId auxiliary) {
  constexpr float kPairFitOfNoun = -1.5;
  bool beforeNoun = spot.next() && pairFit(grammarHeader().the, spot.nextId()) > kPairFitOfNoun;
  bool isPlural = spot.written().ends_with('s') && !spot.written().ends_with("ss");
  return isFormOfHave(auxiliary) && (beforeNoun || isPlural);
}

/// `odds` are those of any other confusion.
float oddsOfMissingParticiple(const Spot &spot, WordId auxiliary, float odds) {
  if (mayBeThingPossessed(spot, auxiliary))
    return -INFINITY;
  // After `is` or `are`, a bare verb may be right or a name: `all it does is copy`, `mode is deny`.
  bool afterBe = textOf(auxiliary).starts_with("be");
  if (!afterBe && !isFormOfHave(auxiliary))
    return odds + (spot.next() ? kParticipleAfterAuxiliary : 0);
  odds += kParticipleAfterAuxiliary;
  WordRole role = grammarOf(spot.token().id).role;
  if (role == WordRole::OnlyVerb)
    return std::max(odds + kOnlyVerb, kLeastOddsOfOnlyVerb);
  bool takesObject = grammarOf(spot.nextId()).role == WordRole::Article;
  return odds + (role == WordRole::VerbOrNoun && (afterBe || takesObject) ? kVerbOrNoun : 0);
}

/// The rivals that the pair counts favour enough. The rest of the array has no word.
std::array<Candidate, kMostRivals> weighByCounts(const Spot &spot) {
  WordId typed = spot.token().id;
  WordId before = spot.previousId();
  WordId after = spot.nextId();
  float fitBefore = pairFit(before, typed);
  float fitAfter = pairFit(typed, after);
  std::array<Candidate, kMostRivals> candidates;
  size_t count = 0;
  for (const Rival &rival : rivalsOf(typed)) {
    float gainBefore = pairFit(before, rival.id) - fitBefore;
    float gainAfter = pairFit(rival.id, after) - fitAfter;
    WordId auxiliary = rival.isParticiple ? auxiliaryBefore(spot) : kNoWord;
    bool missingParticiple = auxiliary != kNoWord;
    float odds = rival.odds + kPairGain * (gainBefore + gainAfter);
    if (missingParticiple)
      odds = oddsOfMissingParticiple(spot, auxiliary, odds);
    bool countsTell = std::max(gainBefore, gainAfter) >= kLeastGainOnOneSide ||
                      (missingParticiple && grammarOf(typed).role == WordRole::OnlyVerb);
    if (countsTell && odds >= kLeastOddsByCounts)
      candidates[count++] = {rival.id, odds, missingParticiple};
  }
  return candidates;
}

} // namespace

std::optional<Finding> findConfusion(const Spot &spot) {
  auto candidates = weighByCounts(spot);
  if (candidates[0].id == kNoWord || !spot.hasOrdinaryCase() || spot.isInColumns())
    return std::nullopt;

  Expectation expectation(spot);
  float fitOfTyped = expectation.fitOf(spot.token().id);
  for (Candidate &candidate : candidates) {
    if (candidate.id == kNoWord)
      break;
    float fit = expectation.fitOf(candidate.id);
    candidate.odds += kModelGain * (fit - fitOfTyped) + kModelFit * std::min(fit, kHighestModelFit);
  }
  std::ranges::sort(candidates, std::greater(), &Candidate::odds);
  if (candidates[0].odds < kOddsToReport)
    return std::nullopt;

  Finding finding =
      spot.finding(candidates[0].missingParticiple ? Rule::Participle : Rule::Confusion);
  for (const Candidate &candidate : candidates)
    if (candidate.odds > 0)
      finding.suggestions.push_back(spot.inSameStyle(textOf(candidate.id)));
  return finding;
}

} // namespace spelld::spell
