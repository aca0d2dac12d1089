// A word as it is written, and as it is looked up.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

namespace spelld::spell {

enum class Casing : uint8_t { Lower, Capitalized, Upper };

constexpr bool isUpper(char letter) { return letter >= 'A' && letter <= 'Z'; }

inline bool isAscii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

/// `word` is UTF-8 and not empty.
Casing casingOf(std::string_view word);
/// Raises letters of `word`, and never lowers any.
std::string withCasing(std::string_view word, Casing casing);
std::string asciiLowered(std::string_view word);

/// With plain apostrophes in place of `’` and `\'`, and accents composed.
std::string normalized(std::string_view word);
std::string withoutAccents(std::string_view word);

} // namespace spelld::spell
