#include "spell/rules/evidence/misfit.h"

#include "spell/lexicon/word_pairs.h"
#include "spell/rules/evidence/context_model.h"

namespace spelld::spell {

MaybeFinding findMisfit(const Cursor &cursor) {
  using namespace confusion;
  // What the word meant gains on one side, it may not lose on the other.
  constexpr float kMostLoss = 1;
  const WordId typed = cursor.token().id, before = cursor.previousId(), after = cursor.nextId();
  const float typedBefore = pairFit(before, typed), typedAfter = pairFit(typed, after);
  if (before == kNoWord || after == kNoWord ||
      std::min(typedBefore, typedAfter) > kPairFitOfMisfit || TaggedCursor(cursor).is(tag::kName) ||
      cursor.isInColumns())
    return std::nullopt;

  std::optional<ContextPrediction> prediction;
  std::optional<std::pair<float, WordId>> best;
  for (const Alternative &alternative : alternativesOf(typed)) {
    if (alternative.fixes == 0)
      continue;
    const float gainBefore = pairFit(before, alternative.id) - typedBefore;
    const float gainAfter = pairFit(alternative.id, after) - typedAfter;
    if (!mayMendMisfit(typed, alternative, std::max(gainBefore, gainAfter)) ||
        std::min(gainBefore, gainAfter) < -kMostLoss)
      continue;
    if (!prediction)
      prediction.emplace(cursor);
    const std::pair candidate(logShareOfFixes(typed, alternative) +
                                  prediction->fitOf(alternative.id) - prediction->fitOf(typed),
                              alternative.id);
    best = std::max(best.value_or(candidate), candidate);
  }
  if (!best)
    return std::nullopt;
  return graded(cursor.finding({cursor.inSameStyle(textOf(best->second))}), best->first,
                {0.4F, -0.3F});
}

} // namespace spelld::spell
