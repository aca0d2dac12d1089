// The layout of the word table. tools/tables writes it during the build and the program reads it in
// place, so both sides share the keys here.
#pragma once

#include "support/hash.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace spelld::spell {

/// A word's index in the table: trusted words first, and the most frequent first among them.
using WordId = uint32_t;
constexpr WordId kNoWord = UINT32_MAX;

/// Frequencies are stored in a byte, as this many steps for each factor of e.
constexpr float kFrequencySteps = 16;

struct WordEntry {
  uint32_t textOffset;
  uint8_t length;
  bool english : 1;    ///< Hunspell accepts it in lower case, or it is the British form of such.
  bool properNoun : 1; ///< Hunspell accepts it only with capitals.
  bool american : 1;   ///< British English spells it another way.
  bool british : 1;    ///< American English spells it another way.
  bool offensive : 1;
  bool misinflected : 1; ///< A regular ending on an irregular word, such as `splitted`.
  uint8_t projects;      ///< Public projects that hold the word.
  uint8_t established;   ///< Those that use it again and again.
  uint8_t fixes;         ///< Those that corrected it.
  uint8_t textSteps;
  uint8_t codeSteps;
  uint8_t capitalizedPercent;

  /// Natural logarithms of one more than its uses in text, and in identifiers.
  float textFrequency() const { return textSteps / kFrequencySteps; }
  float codeFrequency() const { return codeSteps / kFrequencySteps; }
  float frequency() const { return std::max(textSteps, codeSteps) / kFrequencySteps; }
};

/// Open addressing. Comparing 32 more bits of the hash stands in for comparing the text.
struct WordSlot {
  uint32_t check;
  WordId id;
};
constexpr uint32_t kWordSlots = 1U << 19;
/// A second, small table of pairs of slots holds the commonest words, and is searched first.
constexpr uint32_t kCommonSlots = 1U << 13;

/// What a word was corrected to, or how the other English spells it. Sorted by `word`.
struct Replacement {
  WordId word;
  uint32_t textOffset;
  uint8_t length;
  uint8_t projects;
  bool isInflection; ///< The irregular form that the word tried to be.
};

/// a to z, the apostrophe, and the edge of a word.
constexpr int kSymbols = 28;
constexpr int kEdgeSymbol = 27;
constexpr int symbolOf(char letter) { return std::min<uint8_t>(letter - 'a', 26); }

/// Negative natural logarithms of how often each slip happens where it could.
struct SlipCosts {
  using BySymbols = std::array<std::array<float, kSymbols>, kSymbols>;
  BySymbols replaced; ///< [meant][typed]
  BySymbols dropped;  ///< [the letter before][meant]
  BySymbols added;    ///< [the letter before][typed]
  BySymbols swapped;  ///< [first meant][second meant]
};

/// A word filed under one of its search keys.
struct Posting {
  uint32_t id : 19;
  uint32_t length : 5;
  uint32_t check : 8;
};
constexpr uint32_t kPostingBuckets = 1U << 19;
constexpr uint32_t kLongestTableWord = 31;

struct TableHeader {
  uint64_t fingerprint;
  uint32_t trustedWords;
  /// Byte offsets of the sections.
  uint32_t entries;
  /// The `letterSet` of each word, apart from its entry because a search reads so many.
  uint32_t letterSets;
  uint32_t slots;
  uint32_t text;
  uint32_t corrections;
  uint32_t correctionCount;
  uint32_t variants;
  uint32_t variantCount;
  uint32_t bucketStarts;
  uint32_t postings;
  alignas(16) std::array<std::array<WordSlot, 2>, kCommonSlots> commonSlots;
  SlipCosts slips;
  /// The cost of each letter after the two before it, in steps.
  std::array<uint8_t, kSymbols * kSymbols * kSymbols> letterSteps;
};

/// One bit for each symbol in a lower-case word: a quick test for being far apart.
constexpr uint32_t letterSet(std::string_view word) {
  uint32_t letters = 0;
  for (char letter : word)
    letters |= 1U << symbolOf(letter);
  return letters;
}

constexpr bool isVowel(char letter) {
  constexpr uint32_t kVowels = letterSet("aeiouy");
  return (kVowels >> symbolOf(letter) & 1) != 0;
}

/// Calls `use` with the hashes under which similar words meet: those of the word's first seven
/// letters with up to `deletions` of them left out, and that of its consonants alone. Using only a
/// prefix keeps the index small, and also finds words that have further slips after the prefix.
template <typename Use> void forEachSearchKey(std::string_view word, int deletions, Use use) {
  constexpr size_t kPrefix = 7;
  const size_t length = std::min(word.size(), kPrefix);
  uint64_t prefix = 0;
  for (unsigned char letter : word.substr(0, length))
    prefix = prefix << 8 | letter;
  auto without = [](uint64_t letters, size_t fromEnd) {
    uint64_t after = (uint64_t{1} << 8 * fromEnd) - 1;
    return (letters >> 8 & ~after) | (letters & after);
  };
  auto useLetters = [&](uint64_t letters) { use(finishHash(letters * 0x9e3779b97f4a7c15)); };
  useLetters(prefix);
  for (size_t first = 0; first < length; ++first) {
    useLetters(without(prefix, first));
    for (size_t second = 0; deletions > 1 && second < first; ++second)
      useLetters(without(without(prefix, first), second));
  }
  if (word.size() < kPrefix)
    return;
  uint64_t consonants = kHashSeed;
  for (size_t i = 0; i < word.size(); ++i)
    if (i == 0 || (!isVowel(word[i]) && word[i] != word[i - 1]))
      consonants = extendHash(consonants, word[i] == 'z' || word[i] == 'c' ? 's' : word[i]);
  use(finishHash(consonants));
}

constexpr uint32_t bucketOf(uint64_t searchKey) { return searchKey % kPostingBuckets; }
constexpr uint32_t checkOf(uint64_t searchKey) { return searchKey >> 56; }

} // namespace spelld::spell
