// How a word could have been built on purpose, from words that the table knows.
#pragma once

#include "spell/lexicon/word_table.h"

#include <string>
#include <string_view>

namespace spelld::spell {

/// The first five members are ways to read the word as two parts. Each holds the
/// `WordEntry::frequency` of the rarer part, or 0 if the word cannot be read that way.
struct Formation {
  float twoWords = 0;      ///< `bufsize`
  float twoLongWords = 0;  ///< `hashtable`
  float letterAndWord = 0; ///< `nbytes`
  float wordAndLetter = 0; ///< `valuex`
  float pairAndWord = 0;   ///< `fdtable`, `tableid`
  size_t splitAt = 0;      ///< Where the second of `twoWords` starts.
  /// How unlikely its best reading as a run of known words and abbreviations is, in nats.
  float piecesCost = 0;
  int pieces = 0;

  /// The word left when regular affixes are taken off: `park` for `unparks`.
  WordId root = kNoWord;
  int affixes = 0;
  bool prefixed = false;
};

/// `word` is lower-case ASCII of at most `kLongestTableWord` letters.
Formation formationOf(std::string_view word, const TwoWordSplits &splits);
bool hasKnownRoot(std::string_view word);
/// The word without a plural or verb ending, whether that is known or not; may be empty.
std::string uninflectedOf(std::string_view word);

} // namespace spelld::spell
