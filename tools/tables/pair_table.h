// The word pairs while the grammar table is being put together.
#pragma once

#include "spell/lexicon/grammar_table.h"

#include <vector>

namespace spelld::tables {

struct PairTable {
  spell::GrammarHeader header{};
  /// By id.
  std::vector<spell::WordGrammar> words =
      std::vector<spell::WordGrammar>(spell::tableHeader().trustedWords);
  std::vector<spell::PairSlot> slots = std::vector<spell::PairSlot>(spell::kPairSlots);
  std::vector<std::pair<spell::WordId, spell::WordId>> known;

  /// As `pairUses` and `pairFit` will answer.
  float logUsesOf(spell::WordId first, spell::WordId second) const {
    return slots[spell::slotOfPair(slots.data(), spell::hashPair(first, second))].steps /
           spell::kFrequencySteps;
  }
  float fitOf(spell::WordId first, spell::WordId second) const {
    return spell::fitOfPair(header, words[first], words[second], logUsesOf(first, second));
  }
};

} // namespace spelld::tables
