// What is known about how words go together. tools/tables writes the table during the build and
// the program reads it in place, so both sides share the layout and the hashes here.
#pragma once

#include "spell/lexicon/confusion_screen.h"
#include "spell/lexicon/context_shape.h"
#include "spell/lexicon/word_table.h"

#include <bit>
#include <cmath>

extern "C" const char spelld_grammar_table[];

namespace spelld::spell {

enum class WordClass : uint8_t {
  Other,
  Article,
  Auxiliary, ///< A form of `be` or `have`.
  Adverb,    ///< It often stands between an auxiliary and its participle.
  /// Bare verbs that are no adjectives.
  OnlyVerb,
  VerbOrNoun,
};

/// One for each trusted word.
struct WordGrammar {
  uint32_t firstAlternative;
  /// Its row in the context model, or 0 if the model does not know the word.
  uint16_t row;
  uint8_t alternativeCount;
  WordClass wordClass;
  /// Logarithms of its uses as the first and the second of any pair, in `kFrequencySteps`.
  uint8_t firstSteps;
  uint8_t secondSteps;
};

/// A word that may have been meant in place of another correct word, as `than` for `then`.
struct Alternative {
  WordId id;
  /// The terms of confusion_screen.h that depend on the two words alone.
  float roughOdds;
  /// The projects that made this correction, and those that made the opposite one.
  uint8_t fixes;
  uint8_t fixesBack;
  bool isParticiple;
  bool isUsualSlip;

  float leastGain() const {
    return isUsualSlip ? confusion::kLeastGainOfUsualSlip : confusion::kLeastGain;
  }
};
constexpr size_t kMostAlternatives = 12;

/// The logarithm of the fixes that projects made, for each use of the word typed.
inline float logShareOfFixes(WordId typed, const Alternative &alternative) {
  return std::log(static_cast<float>(alternative.fixes)) - entryOf(typed).textFrequency();
}

/// `gain` is how much more `pairFit` the alternative has on one side.
inline bool mayMendMisfit(WordId typed, const Alternative &alternative, float gain) {
  return alternative.fixes > 0 && gain >= confusion::kLeastGainOverMisfit &&
         gain + logShareOfFixes(typed, alternative) >= confusion::kLeastOddsOfMisfit;
}

/// Open addressing. `check` holds more bits of the hash, and is 0 in a free slot.
struct PairSlot {
  uint32_t check : 24;
  uint32_t steps : 8;
};
constexpr uint32_t kPairSlots = 1U << 19;
constexpr uint64_t hashPair(WordId first, WordId second) {
  return finishHash((uint64_t{first} << 32 | second) * 0x9e3779b97f4a7c15);
}
constexpr uint32_t pairCheckOf(uint64_t hash) { return hash >> 40 | 1; }

/// A Bloom filter of the pairs in which an alternative of one word would fit much better beside the
/// other. All of a pair's bits lie in one cell, so that asking costs one read.
constexpr uint32_t kConfusionFilterCells = 1U << 16;
enum class PairSide : uint8_t { First, Second };
constexpr unsigned bitOf(PairSide side) { return 1U << static_cast<int>(side); }
/// Where in its cell each of a pair's bits lies. Those of the second side are one further on.
constexpr std::array<int, 4> filterBitsOf(uint64_t hash) {
  auto at = [&](int shift) { return static_cast<int>(hash >> shift & 63); };
  return {at(40), at(46), at(52), at(58)};
}

/// Whether the word is so much commoner than a pair of its parts, with these `pairUses`, that the
/// pair may be the word with a stray space. The filter flags the first side of such a pair too.
inline bool mayBeBrokenInto(WordId whole, float logUsesOfParts) {
  constexpr float kLeastFrequency = 4.5F, kLeastLead = 2.5F;
  const WordEntry &entry = entryOf(whole);
  return entry.english && !entry.offensive && entry.textFrequency() >= kLeastFrequency &&
         entry.textFrequency() - logUsesOfParts >= kLeastLead;
}

/// How many projects put each article before a word. Sorted by `key`, the word's `hashExactly`.
struct ArticleUses {
  uint64_t key;
  uint32_t a;
  uint32_t an;
};
// Padding would differ from one build of the table to the next.
static_assert(std::has_unique_object_representations_v<ArticleUses>);

struct ModelRow {
  std::array<int8_t, kVectorSize> asNeighbour;
  std::array<int8_t, kVectorSize> own;
};

struct HiddenUnit {
  std::array<int16_t, kInputSize> input;
  std::array<int16_t, kVectorSize> output;
};

struct GrammarHeader {
  std::array<HiddenUnit, kHiddenSize> units;
  /// The logarithm of the uses of all pairs, and the fewest uses of any pair that was kept.
  float logPairUses;
  float fewestPairUses;
  WordId a;
  WordId an;
  WordId the;
  /// Byte offsets of the sections.
  uint32_t words;
  uint32_t taggedWords;
  uint32_t alternatives;
  uint32_t pairs;
  uint32_t confusionFilter;
  uint32_t rows;
  uint32_t articles;
  uint32_t articleCount;
};

/// The slot that holds the pair, or else the free one where it belongs.
inline uint32_t slotOfPair(const PairSlot *slots, uint64_t hash) {
  uint32_t at = hash % kPairSlots;
  while (slots[at].check != pairCheckOf(hash) && slots[at].check != 0)
    at = (at + 1) % kPairSlots;
  return at;
}

/// See `pairFit`. `logUses` is as `pairUses` gives it.
inline float fitOfPair(const GrammarHeader &header, const WordGrammar &first,
                       const WordGrammar &second, float logUses) {
  float byChance =
      std::exp((first.firstSteps + second.secondSteps) / kFrequencySteps - header.logPairUses);
  if (logUses > 0)
    return logUses - std::log(byChance + 1);
  // The pair may have been just too rare to keep.
  float likelyUses = header.fewestPairUses / 4;
  return byChance <= likelyUses ? 0 : std::log((likelyUses + 1) / (byChance + 1));
}

inline const GrammarHeader &grammarHeader() {
  return *reinterpret_cast<const GrammarHeader *>(spelld_grammar_table);
}

template <typename Item> const Item *grammarSection(uint32_t offset) {
  return reinterpret_cast<const Item *>(spelld_grammar_table + offset);
}

inline const uint64_t &filterCellOf(uint64_t hash) {
  return grammarSection<uint64_t>(grammarHeader().confusionFilter)[hash % kConfusionFilterCells];
}

/// The `bitOf` each side of the pair that may be the wrong word. `hash` is a `hashPair`.
inline unsigned flaggedSidesOf(uint64_t hash) {
  const uint64_t cell = filterCellOf(hash);
  uint64_t sides = bitOf(PairSide::First) | bitOf(PairSide::Second);
#pragma GCC unroll 4
  for (int place : filterBitsOf(hash))
    sides &= std::rotr(cell, place);
  return sides;
}

/// All zero for a word that is not trusted.
inline const WordGrammar &grammarOf(WordId id) {
  static constexpr WordGrammar kUnknown{};
  return isTrusted(id) ? grammarSection<WordGrammar>(grammarHeader().words)[id] : kUnknown;
}

inline std::span<const Alternative> alternativesOf(WordId id) {
  const WordGrammar &word = grammarOf(id);
  return {grammarSection<Alternative>(grammarHeader().alternatives) + word.firstAlternative,
          word.alternativeCount};
}

} // namespace spelld::spell
