// What is known about words before any project is seen: Hunspell's English, the code dictionary
// and mined misspellings. The table is part of the program, so it costs nothing to load.
#pragma once

#include "spell/lexicon/table_format.h"

#include <span>
#include <string_view>
#include <vector>

extern "C" const char spelld_word_table[];

namespace spelld::spell {

inline const TableHeader &tableHeader() {
  return *reinterpret_cast<const TableHeader *>(spelld_word_table);
}

template <typename Item> const Item *tableSection(uint32_t offset) {
  return reinterpret_cast<const Item *>(spelld_word_table + offset);
}

/// `hash` is a `hashWord`. Finds most of the few thousand commonest words, and no others.
inline WordId findCommon(uint64_t hash) {
  const auto &[first, second] = tableHeader().commonSlots[hash % kCommonSlots];
  return first.check == hash >> 32 ? first.id : second.check == hash >> 32 ? second.id : kNoWord;
}

inline WordId findHashed(uint64_t hash) {
  if (WordId id = findCommon(hash); id != kNoWord)
    return id;
  const auto *slots = tableSection<WordSlot>(tableHeader().slots);
  for (uint32_t at = hash;; ++at) {
    const WordSlot &slot = slots[at % kWordSlots];
    if (slot.check == hash >> 32 || slot.id == kNoWord)
      return slot.id;
  }
}

/// `word` is ASCII, in any case. Being in the table does not make a word right.
inline WordId findWord(std::string_view word) { return findHashed(hashWord(word)); }

/// A word of at most `kLongestTableWord` letters, with room after it, to look up its parts quickly.
class PaddedWord {
public:
  explicit PaddedWord(std::string_view start, std::string_view rest = {}) {
    std::ranges::copy(rest, std::ranges::copy(start, letters_.begin()).out);
  }
  WordId find(size_t begin, size_t end) const { return findHashed(hash(begin, end)); }
  WordId findIfCommon(size_t begin, size_t end) const { return findCommon(hash(begin, end)); }

private:
  uint64_t hash(size_t begin, size_t end) const {
    return hashWord({letters_.data() + begin, letters_.size() - begin}, end - begin);
  }

  std::array<char, 2 * (kLongestTableWord + 1)> letters_{};
};

/// A trusted word is never a misspelling. False for `kNoWord`.
inline bool isTrusted(WordId id) { return id < tableHeader().trustedWords; }

/// All zero for `kNoWord`.
inline const WordEntry &entryOf(WordId id) {
  static constexpr WordEntry kUnknown{};
  return id == kNoWord ? kUnknown : tableSection<WordEntry>(tableHeader().entries)[id];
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

/// Appends the words worth suggesting that share a search key with `word` and could be within
/// `maxEdits` of it, each once.
void findNeighbours(std::string_view word, int maxEdits, std::vector<WordId> &neighbours);

} // namespace spelld::spell
