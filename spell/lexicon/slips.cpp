#include "spell/lexicon/slips.h"

#include <bit>

namespace spelld::spell {

EditCounter::EditCounter(std::string_view word)
    : allPositions_(~uint64_t{0} >> (64 - word.size())) {
  for (size_t i = 0; i < word.size(); ++i)
    positions_[symbolOf(word[i])] |= uint64_t{1} << i;
}

// Hyyrö's bit-parallel algorithm: each mask holds the differences down one column of the usual
// edit-distance table.
int EditCounter::editsTo(std::string_view other) const {
  uint64_t rises = ~uint64_t{0};
  uint64_t falls = 0;
  uint64_t level = 0;
  uint64_t previousMatches = 0;
  for (char letter : other) {
    uint64_t matches = positions_[symbolOf(letter)];
    uint64_t swaps = ((~level & matches) << 1) & previousMatches;
    level = (((matches & rises) + rises) ^ rises) | matches | falls | swaps;
    uint64_t risesAcross = (falls | ~(level | rises)) << 1 | 1;
    rises = (level & rises) << 1 | ~(level | risesAcross);
    falls = level & risesAcross;
    previousMatches = matches;
  }
  return other.size() + std::popcount(rises & allPositions_) - std::popcount(falls & allPositions_);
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
  using Symbols = std::array<uint8_t, kLongestTableWord + 1>;
  auto symbolsOf = [&](std::string_view word) {
    Symbols symbols{static_cast<uint8_t>(before)};
    std::ranges::transform(word, symbols.begin() + 1, symbolOf);
    return symbols;
  };
  const Symbols typedAt = symbolsOf(typed), meantAt = symbolsOf(meant);

  using Row = std::array<float, kLongestTableWord + 1>;
  Row added;
  std::array<Row, kLongestTableWord + 1> best;
  best[0][0] = 0;
  for (size_t t = 1; t <= typed.size(); ++t) {
    added[t] = costs.added[typedAt[t - 1]][typedAt[t]];
    best[0][t] = best[0][t - 1] + added[t];
  }
  for (size_t m = 1; m <= meant.size(); ++m) {
    const int letter = meantAt[m];
    const float dropped = costs.dropped[meantAt[m - 1]][letter];
    float cost = best[m][0] = best[m - 1][0] + dropped;
    for (size_t t = 1; t <= typed.size(); ++t) {
      float replaced = letter == typedAt[t] ? 0 : costs.replaced[letter][typedAt[t]];
      cost = std::min({best[m - 1][t - 1] + replaced, best[m - 1][t] + dropped, cost + added[t]});
      if (letter == typedAt[t - 1] && meantAt[m - 1] == typedAt[t] && m > 1 && t > 1)
        cost = std::min(cost, best[m - 2][t - 2] + costs.swapped[typedAt[t]][letter]);
      best[m][t] = cost;
    }
  }
  return best[meant.size()][typed.size()];
}

} // namespace spelld::spell
