#pragma once

#include "spell/syntax/bytes.h"

#include <bit>
#include <cstring>

namespace spelld::spell::bytes {

using Block [[gnu::vector_size(16)]] = uint8_t;

inline auto isBetween(Block block, uint8_t first, uint8_t last) {
  return block - first <= static_cast<uint8_t>(last - first);
}

/// The same as `skip(text, index, Classes)`, for the runs that most time goes to: names, words and
/// indentation. It tests 16 bytes at once, since a loop over single bytes loses more to the wrongly
/// predicted branch at the end of each run than to the bytes. So `text` should be the whole file.
template <uint8_t Classes> inline size_t skipRun(std::string_view text, size_t index) {

  using Halves = std::array<uint64_t, 2>;
  static_assert((Classes & kHex) == 0);
  for (; std::endian::native == std::endian::little && index + sizeof(Block) <= text.size();
       index += sizeof(Block)) {
    Block block;
    std::memcpy(&block, text.data() + index, sizeof block);
    decltype(block == 0) inside{};
    if constexpr ((Classes & kLower) != 0)
      inside |= isBetween(block, 'a', 'z');
    if constexpr ((Classes & kUpper) != 0)
      inside |= isBetween(block, 'A', 'Z');
    if constexpr ((Classes & kDigit) != 0)
      inside |= isBetween(block, '0', '9');
    if constexpr ((Classes & kUnderscore) != 0)
      inside |= block == '_';
    if constexpr ((Classes & kNonAscii) != 0)
      inside |= isBetween(block, 0x80, 0xFF);
    if constexpr ((Classes & kBlank) != 0)
      inside |= (block == ' ') | (block == '\t') | (block == '\f');
    const auto [low, high] = std::bit_cast<Halves>(~inside);
    if ((low | high) != 0) {
      const size_t highBits = std::countr_zero(high) & -size_t{low == 0};
      return index + (std::countr_zero(low) + highBits) / 8;
    }
  }
  return skip(text, index, Classes);
}

} // namespace spelld::spell::bytes
