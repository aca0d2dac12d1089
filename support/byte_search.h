// Searches that test 16 bytes at once, each in one "lane" of a vector. They beat a loop over single
// bytes even on short runs, because the processor cannot predict where such a loop ends. They are
// quickest when the text goes on past the byte that they find.
#pragma once

#include "support/bytes.h"

#include <bit>
#include <cstring>

namespace spelld::bytes {

using Lanes [[gnu::vector_size(16)]] = signed char;

inline Lanes lanesAt(const char *bytes) {
  Lanes lanes;
  std::memcpy(&lanes, bytes, sizeof lanes);
  return lanes;
}

/// One bit for each lane that is negative, as a comparison leaves those for which it holds.
inline uint32_t bitsOf(Lanes lanes) {
#ifdef __SSE2__
  using Chars [[gnu::vector_size(16)]] = char;
  return __builtin_ia32_pmovmskb128(std::bit_cast<Chars>(lanes));
#else
  uint32_t bits = 0;
  for (size_t lane = 0; lane < sizeof lanes; ++lane)
    bits |= uint32_t{lanes[lane] < 0} << lane;
  return bits;
#endif
}

/// Moves `first` to the lowest value, so that one signed comparison tests both ends.
inline Lanes isBetween(Lanes lanes, char first, char last) {
  using Unsigned [[gnu::vector_size(16)]] = unsigned char;
  const Unsigned moved = std::bit_cast<Unsigned>(lanes) + static_cast<uint8_t>(0x80 - first);
  return std::bit_cast<Lanes>(moved) < static_cast<signed char>(INT8_MIN + last - first + 1);
}

/// Negative in each lane whose byte is in `Classes`.
template <uint8_t Classes> inline Lanes isIn(Lanes lanes) {
  static_assert((Classes & kHex) == 0);
  Lanes inside = (Classes & kNonAscii) != 0 ? lanes : Lanes{};
  if constexpr ((Classes & kLetter) == kLetter)
    inside |= isBetween(lanes | ' ', 'a', 'z');
  else if constexpr ((Classes & kLower) != 0)
    inside |= isBetween(lanes, 'a', 'z');
  else if constexpr ((Classes & kUpper) != 0)
    inside |= isBetween(lanes, 'A', 'Z');
  if constexpr ((Classes & kDigit) != 0)
    inside |= isBetween(lanes, '0', '9');
  if constexpr ((Classes & kUnderscore) != 0)
    inside |= lanes == '_';
  if constexpr ((Classes & kBlank) != 0)
    inside |= (lanes == ' ') | (lanes == '\t') | (lanes == '\f');
  return inside;
}

inline Lanes isLineEnd(Lanes lanes) { return (lanes == '\n') | (lanes == '\r'); }

/// The last 16 bytes of `text`, with zeros in front if it is shorter.
inline Lanes lastLanesOf(std::string_view text) {
  if (text.size() >= sizeof(Lanes))
    return lanesAt(text.data() + text.size() - sizeof(Lanes));
  std::array<char, sizeof(Lanes)> padded{};
  std::ranges::copy(text, padded.end() - text.size());
  return lanesAt(padded.data());
}

/// 64 bytes of a text, with zeros past its end. Most lines fit, and so need no loop.
class Window {
public:
  static constexpr size_t kSize = 64;

  [[gnu::always_inline]] Window(std::string_view text, size_t index) {
    const char *start = text.data() + index;
    std::array<char, kSize> padded;
    if (index + kSize > text.size()) [[unlikely]] {
      padded.fill('\0');
      text.copy(padded.data(), kSize, index);
      start = padded.data();
    }
#pragma GCC unroll 4
    for (size_t i = 0; i < lanes_.size(); ++i)
      lanes_[i] = lanesAt(start + i * sizeof(Lanes));
  }

  /// One bit for each byte whose lane `test` makes negative.
  template <typename Test> [[gnu::always_inline]] uint64_t bitsOf(Test test) const {
    uint64_t bits = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < lanes_.size(); ++i)
      bits |= uint64_t{bytes::bitsOf(test(lanes_[i]))} << i * sizeof(Lanes);
    return bits;
  }

private:
  std::array<Lanes, kSize / sizeof(Lanes)> lanes_;
};

/// The first index from `index` on whose lane `test` makes negative, or the end.
template <typename Test>
[[gnu::always_inline]] inline size_t findLane(std::string_view text, size_t index, Test test) {
  for (; index + sizeof(Lanes) <= text.size(); index += sizeof(Lanes))
    if (const uint32_t found = bitsOf(test(lanesAt(text.data() + index))))
      return index + std::countr_zero(found);
  if (index >= text.size())
    return index;
  const uint32_t foundOrEnd = bitsOf(test(lastLanesOf(text))) | 1U << sizeof(Lanes);
  return index + std::countr_zero(foundOrEnd >> (index + sizeof(Lanes) - text.size()));
}

/// The same up to `end`. It may look a little further, which saves the work at the end of a text.
template <typename Test>
[[gnu::always_inline]] inline size_t findLaneBefore(std::string_view text, size_t index, size_t end,
                                                    Test test) {
  return std::min(findLane(text.substr(0, end + sizeof(Lanes)), index, test), end);
}

/// The same as `skip(text, index, Classes)`.
template <uint8_t Classes>
[[gnu::always_inline]] inline size_t skipRun(std::string_view text, size_t index) {
  return findLane(text, index, [](Lanes lanes) { return ~isIn<Classes>(lanes); });
}

/// The same for text in which a byte outside `Classes`, and then 15 more bytes, are sure to come.
template <uint8_t Classes>
[[gnu::always_inline]] inline size_t skipRun(const char *padded, size_t index) {
  for (;; index += sizeof(Lanes))
    if (const uint16_t outside = ~bitsOf(isIn<Classes>(lanesAt(padded + index))))
      return index + std::countr_zero(outside);
}

/// For the blanks between tokens, of which there is nearly always one or none. `padded` holds a
/// byte that is no blank.
[[gnu::always_inline]] inline size_t skipGap(const char *padded, size_t index) {
  index += int{padded[index] == ' '};
  return is(padded[index], kBlank) ? skipRun<kBlank>(padded, index) : index;
}

/// The first index from `index` on whose byte is one of `wanted`, or the end.
template <std::same_as<char>... Bytes>
[[gnu::always_inline]] inline size_t skipToAny(std::string_view text, size_t index,
                                               Bytes... wanted) {
  return findLane(text, index,
                  [=](Lanes lanes) { return ((lanes == static_cast<signed char>(wanted)) | ...); });
}

/// The same for text after whose end 15 more bytes can be read.
template <std::same_as<char>... Bytes>
[[gnu::always_inline]] inline size_t skipPaddedToAny(std::string_view text, size_t index,
                                                     Bytes... wanted) {
  for (; index < text.size(); index += sizeof(Lanes)) {
    const Lanes lanes = lanesAt(text.data() + index);
    if (const uint32_t found = bitsOf(((lanes == static_cast<signed char>(wanted)) | ...)))
      return std::min(index + std::countr_zero(found), text.size());
  }
  return text.size();
}

} // namespace spelld::bytes
