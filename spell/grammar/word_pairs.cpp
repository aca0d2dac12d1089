#include "spell/grammar/word_pairs.h"

#include "spell/grammar/grammar_table.h"

namespace spelld::spell {

float pairUses(WordId first, WordId second) {
  if (grammarOf(first).firstSteps == 0 || grammarOf(second).secondSteps == 0)
    return 0;
  uint64_t hash = hashPair(first, second);
  const auto *slots = grammarSection<PairSlot>(grammarHeader().pairs);
  for (uint32_t at = hash;; ++at) {
    PairSlot slot = slots[at % kPairSlots];
    if (slot.check == pairCheckOf(hash) || slot.check == 0)
      return slot.steps / kFrequencySteps;
  }
}

float pairFit(WordId first, WordId second) {
  if (!isTrusted(first) || !isTrusted(second))
    return 0;
  return fitOfPair(grammarHeader(), grammarOf(first), grammarOf(second),
                   std::exp(pairUses(first, second)) - 1);
}

} // namespace spelld::spell
