// What is known about words before any project is seen: Hunspell's English, the code dictionary
// and mined misspellings. The table is part of the program, so it costs nothing to load.
#pragma once

#include "spell/lexicon/table_format.h"

#include <span>
#include <string_view>

extern "C" const char spelld_word_table[];

namespace spelld::spell {

inline const TableHeader &tableHeader() {
  return *reinterpret_cast<const TableHeader *>(spelld_word_table);
}

template <typename Item> const Item *tableSection(uint32_t offset) {
  return reinterpret_cast<const Item *>(spelld_word_table + offset);
}

/// Looks in a small table, which holds most of the few thousand commonest words. `hash` is a
/// `hashWord`.
inline WordId findCommon(uint64_t hash) {
  const auto &pair = tableHeader().commonSlots[hash % kCommonSlots];
  // Indexing picks the slot, because the processor could not predict a branch here.
  const WordSlot &slot = pair[pair[0].check != hash >> 32];
  return slot.check == hash >> 32 ? slot.id : kNoWord;
}

/// Looks in the table of all words, which is too large for the processor's cache.
inline WordId findRare(uint64_t hash) {
  const auto *slots = tableSection<WordSlot>(tableHeader().slots);
  for (uint32_t at = hash;; ++at) {
    const WordSlot &slot = slots[at % kWordSlots];
    if (slot.check == hash >> 32 || slot.id == kNoWord)
      return slot.id;
  }
}

inline WordId findHashed(uint64_t hash) {
  WordId id = findCommon(hash);
  return id != kNoWord ? id : findRare(hash);
}

/// Starts to fetch the memory that `findRare` will read.
inline void prefetchRare(uint64_t hash) {
  __builtin_prefetch(tableSection<WordSlot>(tableHeader().slots) + hash % kWordSlots);
}

/// `word` is ASCII, in any case. Being in the table does not make a word right.
inline WordId findWord(std::string_view word) { return findHashed(hashWord(word)); }

/// A word of at most `kLongestTableWord` letters, with room after it, to hash its parts quickly.
class PaddedWord {
public:
  explicit PaddedWord(std::string_view start, std::string_view rest = {}) {
    std::ranges::copy(rest, std::ranges::copy(start, letters_.begin()).out);
  }
  uint64_t hash(size_t begin, size_t end) const {
    return hashWord({letters_.data() + begin, letters_.size() - begin}, end - begin);
  }

private:
  std::array<char, 2 * (kLongestTableWord + 1)> letters_{};
};

/// Each way to cut a word in two. `heads[i]` is the word made of its first `i` letters, and
/// `tails[i]` the word made of the rest.
struct TwoWordSplits {
  /// `word` has at most `kLongestTableWord` letters.
  explicit TwoWordSplits(std::string_view word);

  std::array<WordId, kLongestTableWord> heads;
  std::array<WordId, kLongestTableWord> tails;
};

/// A trusted word is never a misspelling. False for `kNoWord`.
inline bool isTrusted(WordId id) { return id < tableHeader().trustedWords; }

/// All zero for `kNoWord`.
inline const WordEntry &entryOf(WordId id) {
  static constexpr WordEntry kUnknown{};
  return id == kNoWord ? kUnknown : tableSection<WordEntry>(tableHeader().entries)[id];
}

inline uint32_t letterSetOf(WordId id) {
  return tableSection<uint32_t>(tableHeader().letterSets)[id];
}

/// In lower case.
inline std::string_view textOf(WordId id) {
  const WordEntry &entry = entryOf(id);
  return {tableSection<char>(tableHeader().text) + entry.textOffset, entry.length};
}

inline std::string_view textOf(const Replacement &replacement) {
  return {tableSection<char>(tableHeader().text) + replacement.textOffset, replacement.length};
}

/// What public projects corrected the word to. A correction may be two words.
std::span<const Replacement> knownCorrections(WordId id);

/// The British spelling of an American word, or the reverse; otherwise empty.
std::string_view otherEnglishSpelling(WordId id);

/// `phrase` is words with spaces or hyphens between them.
bool holdsOffensiveWord(std::string_view phrase);

/// How unlike English the letters of a lower-case word are, in nats.
struct LetterCost {
  float total = 0;
  float worst = 0;
};
LetterCost letterCost(std::string_view word);

} // namespace spelld::spell
