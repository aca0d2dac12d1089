#include "spell/lexicon/slips.h"

namespace spelld::spell {

EditCounter::EditCounter(std::string_view word) : length_(word.size()) {
  for (int i = 0; i < length_; ++i)
    positions_[symbolOf(word[i])] |= uint64_t{1} << i;
}

// Hyyrö's bit-parallel algorithm: each mask holds the differences down one column of the usual
// edit-distance table.
int EditCounter::editsTo(std::string_view other) const {
  uint64_t rises = ~uint64_t{0};
  uint64_t falls = 0;
  uint64_t level = 0;
  uint64_t previousMatches = 0;
  int edits = length_;
  for (char letter : other) {
    uint64_t matches = positions_[symbolOf(letter)];
    uint64_t swaps = ((~level & matches) << 1) & previousMatches;
    level = (((matches & rises) + rises) ^ rises) | matches | falls | swaps;
    uint64_t risesAcross = falls | ~(level | rises);
    uint64_t fallsAcross = level & rises;
    edits += static_cast<int>((risesAcross >> (length_ - 1)) & 1);
    edits -= static_cast<int>((fallsAcross >> (length_ - 1)) & 1);
    risesAcross = risesAcross << 1 | 1;
    rises = fallsAcross << 1 | ~(level | risesAcross);
    falls = level & risesAcross;
    previousMatches = matches;
  }
  return edits;
}

float slipCost(std::string_view typed, std::string_view meant, const SlipCosts &costs) {
  // Only the middle differs. One shared letter stays on each side, so that a doubled letter can be
  // seen as one.
  int before = kEdgeSymbol;
  while (typed.size() > 1 && meant.size() > 1 && typed[0] == meant[0] && typed[1] == meant[1]) {
    before = symbolOf(typed[0]);
    typed.remove_prefix(1);
    meant.remove_prefix(1);
  }
  while (typed.size() > 2 && meant.size() > 2 && typed.ends_with(meant.substr(meant.size() - 2))) {
    typed.remove_suffix(1);
    meant.remove_suffix(1);
  }
  auto symbolAt = [&](std::string_view word, size_t end) {
    return end == 0 ? before : symbolOf(word[end - 1]);
  };

  constexpr float kImpossible = 1e6;
  std::array<std::array<float, kLongestTableWord + 1>, kLongestTableWord + 1> best;
  for (size_t m = 0; m <= meant.size(); ++m) {
    for (size_t t = 0; t <= typed.size(); ++t) {
      int meantHere = symbolAt(meant, m);
      int typedHere = symbolAt(typed, t);
      float cost = m + t == 0 ? 0 : kImpossible;
      if (m > 0 && t > 0)
        cost = best[m - 1][t - 1] +
               (meantHere == typedHere ? 0 : costs.replaced[meantHere][typedHere]);
      if (m > 0)
        cost = std::min(cost, best[m - 1][t] + costs.dropped[symbolAt(meant, m - 1)][meantHere]);
      if (t > 0)
        cost = std::min(cost, best[m][t - 1] + costs.added[symbolAt(typed, t - 1)][typedHere]);
      if (m > 1 && t > 1 && meant[m - 1] == typed[t - 2] && meant[m - 2] == typed[t - 1])
        cost = std::min(cost, best[m - 2][t - 2] + costs.swapped[typedHere][meantHere]);
      best[m][t] = cost;
    }
  }
  return best[meant.size()][typed.size()];
}

} // namespace spelld::spell
