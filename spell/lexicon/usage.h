// What is counted about words and names. All counts add up over lines and over files.
#pragma once

#include "spell/lexicon/word_table.h"

#include <array>
#include <cstdint>

namespace spelld::spell {

/// A trusted word's id, or the hash of a suspect: a word that is not trusted.
using WordKey = uint64_t;
inline WordKey suspectKey(std::string_view word) { return hashWord(word) | uint64_t{1} << 63; }
inline WordKey keyOf(std::string_view word, WordId id) {
  return isTrusted(id) ? id : suspectKey(word);
}
constexpr bool isSuspectKey(WordKey key) { return key >> 63; }

/// The ids below this, of the commonest trusted words, are counted in plain arrays.
constexpr WordId kCommonWords = 4096;

enum class Use : uint8_t {
  Files,
  Anywhere,
  // Each use is one of these six.
  InText,          ///< Alone in a comment or prose.
  InString,        ///< Alone in a string.
  AsSymbol,        ///< Alone in text, but marked as code.
  InMentionedName, ///< Part of a name in text.
  AsIdentifier,
  InIdentifier,
  // And any of these.
  BesideEnglish,  ///< Its neighbour across a blank is a common English word.
  BetweenEnglish, ///< The same on both sides.
  InWordyName,    ///< The rest of its name is whole English words.
  Declared,
  AllCapitals,
  LikeProperNoun, ///< Capitalized in the middle of a sentence.
  BesideName,     ///< Capitalized, beside another word that looks like a name.
  BesideDigit,
  Hyphenated,
  Fragment, ///< Joined to its neighbour, it would be a word.
  Foreign,  ///< Among words that are not English, among authors' names, or in a list.
  Kinds,
};

struct Usage {
  std::array<int32_t, static_cast<size_t>(Use::Kinds)> counts;

  int32_t &operator[](Use use) { return counts[static_cast<size_t>(use)]; }
  int32_t operator[](Use use) const { return counts[static_cast<size_t>(use)]; }
  void add(const Usage &other, int sign) {
    for (size_t i = 0; i < counts.size(); ++i)
      counts[i] += sign * other.counts[i];
  }
};

/// The counts for a whole name that holds a suspect, such as `maxLenght`, in its exact case. Of
/// other names, only declarations are counted.
struct NameUsage {
  int32_t files;
  int32_t inCode;
  int32_t declared;

  void add(const NameUsage &other, int sign) {
    files += sign * other.files;
    inCode += sign * other.inCode;
    declared += sign * other.declared;
  }
};

} // namespace spelld::spell
