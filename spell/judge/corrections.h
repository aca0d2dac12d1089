// The words that a suspect may have been meant as. Words are lower-case ASCII.
#pragma once

#include "spell/judge/features.h"
#include "spell/lexicon/vocabulary.h"

#include <string>
#include <vector>

namespace spelld::spell {

struct Correction {
  /// One word, or two with a space.
  std::string text;
  /// The ids of its first and its last word, and the key of the last.
  WordId first;
  WordId last;
  WordKey key;
  CorrectionFeatures features;
  float score = 0;

  /// Whether it can stand inside a name, or in any string literal.
  bool isLettersOnly() const { return text.find_first_of(" '") == std::string::npos; }
};

/// The logarithm of one more than a count.
float logCount(int count);

int mostEditsIn(std::string_view word);

/// The corrections that need no project: the nearest of `similarWords`, a missing space, and what
/// public projects corrected the word to.
std::vector<Correction> dictionaryCorrections(std::string_view word, WordId id,
                                              std::span<const WordId> similarWords,
                                              const TwoWordSplits &splits);

/// Adds the project's own words, and how often the project uses each correction.
void addProjectEvidence(std::string_view word, const ProjectView &project,
                        std::vector<Correction> &corrections);

/// Adds how well the correction fits between the two words, either of which may be `kNoWord`.
void addNeighbourEvidence(WordId before, WordId after, Correction &correction);

} // namespace spelld::spell
