// Byte classes and small scanning helpers. Only ASCII bytes are letters or digits here.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace spelld::bytes {

constexpr uint8_t kLower = 1;
constexpr uint8_t kUpper = 2;
constexpr uint8_t kDigit = 4;
constexpr uint8_t kUnderscore = 8;
constexpr uint8_t kNonAscii = 16;
constexpr uint8_t kBlank = 32;
constexpr uint8_t kHex = 64;
constexpr uint8_t kLetter = kLower | kUpper;
constexpr uint8_t kAlnum = kLetter | kDigit;
constexpr uint8_t kName = kAlnum | kUnderscore | kNonAscii;

inline constexpr std::array<uint8_t, 256> kClasses = [] {
  std::array<uint8_t, 256> table{};
  const auto mark = [&](int first, int last, uint8_t bit) {
    for (int byte = first; byte <= last; ++byte)
      table[byte] |= bit;
  };
  mark('a', 'z', kLower);
  mark('A', 'Z', kUpper);
  mark('0', '9', kDigit | kHex);
  mark('a', 'f', kHex);
  mark('A', 'F', kHex);
  mark(0x80, 0xFF, kNonAscii);
  table['_'] = kUnderscore;
  table[' '] = table['\t'] = table['\f'] = kBlank;
  return table;
}();

constexpr uint8_t classOf(char byte) { return kClasses[static_cast<uint8_t>(byte)]; }
constexpr bool is(char byte, uint8_t classes) { return (classOf(byte) & classes) != 0; }
constexpr char lowered(char byte) { return is(byte, kUpper) ? char(byte - 'A' + 'a') : byte; }

/// A set of bytes that is built at compile time and tested with one load.
class Set {
public:
  constexpr Set(std::string_view members, uint8_t classes = 0) {
    for (size_t byte = 0; byte < table_.size(); ++byte)
      table_[byte] = (kClasses[byte] & classes) != 0;
    for (const char member : members)
      add(member);
  }
  constexpr void add(char byte) { table_[static_cast<uint8_t>(byte)] = true; }
  constexpr bool has(char byte) const { return table_[static_cast<uint8_t>(byte)]; }

private:
  std::array<bool, 256> table_{};
};

constexpr bool isOneOf(char byte, std::string_view members) {
  for (const char member : members)
    if (member == byte)
      return true;
  return false;
}

/// The byte at `index`, or NUL outside the text; `at(text, 0 - 1)` is outside too.
constexpr char at(std::string_view text, size_t index) {
  return index < text.size() ? text[index] : '\0';
}

/// The first index from `index` on whose byte is not in `classes`.
constexpr size_t skip(std::string_view text, size_t index, uint8_t classes) {
  while (index < text.size() && is(text[index], classes))
    ++index;
  return index;
}

constexpr size_t skip(std::string_view text, size_t index, const Set &set) {
  while (index < text.size() && set.has(text[index]))
    ++index;
  return index;
}

/// The first index from `index` on whose byte is in `set`, or the end.
constexpr size_t skipTo(std::string_view text, size_t index, const Set &set) {
  while (index < text.size() && !set.has(text[index]))
    ++index;
  return index;
}

/// How often `byte` repeats from `index` on.
constexpr size_t runLength(std::string_view text, size_t index, char byte) {
  size_t end = index;
  while (end < text.size() && text[end] == byte)
    ++end;
  return end - index;
}

constexpr bool hasAt(std::string_view text, size_t index, std::string_view wanted) {
  for (const char byte : wanted)
    if (index < text.size() && text[index] == byte)
      ++index;
    else
      return false;
  return true;
}

constexpr std::string_view slice(std::string_view text, size_t begin, size_t end) {
  return text.substr(begin, end - begin);
}

constexpr std::string_view trimmed(std::string_view text) {
  text.remove_prefix(skip(text, 0, kBlank));
  while (!text.empty() && is(text.back(), kBlank))
    text.remove_suffix(1);
  return text;
}

constexpr bool contains(std::string_view text, std::string_view wanted) {
  return text.find(wanted) != std::string_view::npos;
}

constexpr bool equalIgnoringCase(std::string_view left, std::string_view right) {
  return std::ranges::equal(left, right, {}, lowered, lowered);
}

/// Unrolled, so that a list of literals becomes a few comparisons and is never built in memory.
template <size_t Count, typename Test>
[[gnu::always_inline]] constexpr bool anyOf(const std::string_view (&names)[Count], Test test) {
#pragma GCC unroll 64
  for (const std::string_view name : names)
    if (test(name))
      return true;
  return false;
}

template <size_t Count>
[[gnu::always_inline]] constexpr bool isAnyOf(std::string_view text,
                                              const std::string_view (&names)[Count]) {
  return anyOf(names,
               [&](auto name) { return name.size() == text.size() && hasAt(text, 0, name); });
}

template <size_t Count>
[[gnu::always_inline]] constexpr bool isAnyOfIgnoringCase(std::string_view text,
                                                          const std::string_view (&names)[Count]) {
  return anyOf(names, [&](auto name) {
    return name.size() == text.size() && equalIgnoringCase(text, name);
  });
}

/// No prefix is empty.
template <size_t Count>
[[gnu::always_inline]] constexpr bool startsWithAny(std::string_view text,
                                                    const std::string_view (&prefixes)[Count]) {
  return anyOf(prefixes, [&, first = at(text, 0)](auto prefix) {
    return first == prefix[0] && hasAt(text, 0, prefix);
  });
}

/// Where `wanted` next stands, looking at no more than `reach` bytes so that a scan which asks at
/// every byte stays linear; otherwise npos.
constexpr size_t findNear(std::string_view text, size_t index, std::string_view wanted,
                          size_t reach) {
  return text.substr(0, index + reach).find(wanted, index);
}

} // namespace spelld::bytes
