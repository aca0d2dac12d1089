// How far a typed word is from the one that was meant. Words are lower-case ASCII.
#pragma once

#include "spell/lexicon/table_format.h"

#include <string_view>

namespace spelld::spell {

/// Whether two `letterSet`s differ in three letters at most, as those of real slips do.
constexpr bool lettersAreNear(uint32_t first, uint32_t second) {
  uint32_t different = first ^ second;
  for (int i = 0; i < 3; ++i)
    different &= different - 1;
  return different == 0;
}

/// Counts replaced, dropped, added and swapped letters between one word and many others.
class EditCounter {
public:
  /// `word` has 1 to 64 letters.
  explicit EditCounter(std::string_view word);
  int editsTo(std::string_view other) const;

private:
  std::array<uint64_t, kSymbols> positions_{};
  uint64_t allPositions_;
};

/// The cost of the likeliest slips that turn `meant` into `typed`. Both have at most
/// `kLongestTableWord` letters.
float slipCost(std::string_view typed, std::string_view meant, const SlipCosts &costs);

} // namespace spelld::spell
