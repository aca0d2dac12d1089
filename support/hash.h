// Quick hashes of short words. The tables that the build writes are keyed by them too.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace spelld {

constexpr uint64_t kHashSeed = 0xcbf29ce484222325;
constexpr uint64_t extendHash(uint64_t hash, unsigned char byte) {
  return (hash ^ byte) * 0x100000001b3;
}
constexpr uint64_t finishHash(uint64_t hash) {
  hash = (hash ^ (hash >> 29)) * 0x9e3779b97f4a7c15;
  return hash ^ (hash >> 32);
}

constexpr size_t kHashBlockSize = 16;

/// Folds the first `length` bytes into `hash`, with `caseBits` set in each. `text` has 16 or more.
inline uint64_t hashBlock(uint64_t hash, std::string_view text, size_t length, uint64_t caseBits) {
  static constexpr auto kMasks = [] {
    std::array<uint8_t, 2 * kHashBlockSize> masks{};
    std::fill_n(masks.begin(), kHashBlockSize, 0xff);
    return masks;
  }();
  auto half = [&](size_t offset) {
    uint64_t letters, mask;
    std::memcpy(&letters, &text[offset], sizeof letters);
    std::memcpy(&mask, &kMasks[kHashBlockSize - length + offset], sizeof mask);
    return (letters & mask) | caseBits;
  };
  auto product =
      static_cast<unsigned __int128>(half(0) ^ hash) * (half(sizeof hash) ^ 0x9e3779b97f4a7c15);
  return static_cast<uint64_t>(product) ^ static_cast<uint64_t>(product >> 64);
}

[[gnu::noinline]] inline uint64_t hashBlocks(std::string_view text, size_t length,
                                             uint64_t caseBits) {
  uint64_t hash = kHashSeed;
  for (; length > kHashBlockSize; length -= kHashBlockSize, text.remove_prefix(kHashBlockSize))
    hash = hashBlock(hash, text, kHashBlockSize, caseBits);
  if (text.size() >= kHashBlockSize)
    return hashBlock(hash, text, length, caseBits);
  std::array<char, kHashBlockSize> padded{};
  text.copy(padded.data(), length);
  return hashBlock(hash, {padded.data(), padded.size()}, length, caseBits);
}

/// Hashes the first `length` bytes of `text`. If `text` has 16 bytes or more, a short word takes
/// one masked load and no loop, which is several times as quick.
[[gnu::always_inline]] inline uint64_t hashPrefix(std::string_view text, size_t length,
                                                  uint64_t caseBits) {
  return finishHash(length <= kHashBlockSize && text.size() >= kHashBlockSize
                        ? hashBlock(kHashSeed, text, length, caseBits)
                        : hashBlocks(text, length, caseBits));
}

/// The same for any case of ASCII letters.
inline uint64_t hashWord(std::string_view text, size_t length) {
  return hashPrefix(text, length, 0x2020202020202020);
}
inline uint64_t hashWord(std::string_view word) { return hashWord(word, word.size()); }

inline uint64_t hashExactly(std::string_view text, size_t length) {
  return hashPrefix(text, length, 0);
}
inline uint64_t hashExactly(std::string_view text) { return hashExactly(text, text.size()); }

/// The text from `begin` to its end. Passing this, and not the word alone, makes hashing quicker.
inline std::string_view textFrom(std::string_view text, uint32_t begin) {
  return {text.data() + begin, text.size() - begin};
}

} // namespace spelld
