#include "spell/lexicon/word_pairs.h"

#include "spell/lexicon/grammar_table.h"

namespace spelld::spell {

float pairUses(WordId first, WordId second) {
  if (grammarOf(first).firstSteps == 0 || grammarOf(second).secondSteps == 0)
    return 0;
  const auto *slots = grammarSection<PairSlot>(grammarHeader().pairs);
  return slots[slotOfPair(slots, hashPair(first, second))].steps / kFrequencySteps;
}

float pairFit(WordId first, WordId second) {
  if (!isTrusted(first) || !isTrusted(second))
    return 0;
  return fitOfPair(grammarHeader(), grammarOf(first), grammarOf(second), pairUses(first, second));
}

void prefetchPair(WordId first, WordId second) {
  if (!isTrusted(first) || !isTrusted(second))
    return;
  __builtin_prefetch(&grammarOf(first));
  __builtin_prefetch(&grammarOf(second));
  __builtin_prefetch(grammarSection<PairSlot>(grammarHeader().pairs) +
                     hashPair(first, second) % kPairSlots);
}

} // namespace spelld::spell
