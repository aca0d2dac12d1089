#pragma once

#include "spell/lexicon/summary.h"
#include "spell/scan/suspects.h"
#include "support/keyed_table.h"

#include <array>
#include <span>
#include <string>
#include <vector>

namespace spelld::spell {

/// Counts the words of one text, for the project's vocabulary. It knows nothing of the options.
class WordCounter {
public:
  /// Counts a passage that stands `times` times in the text. `suspects` are the passage's own.
  void count(Passage passage, std::span<const Suspect> suspects, int32_t times);
  /// Counts a declared name that holds no suspect, so that a slip for it can be recognized.
  void countDeclaration(std::string_view name, int32_t times);

  Summary summary() const;

private:
  void countTrusted(WordId id, int32_t times);

  struct CountedSuspect {
    std::string word;
    Usage usage{};
  };

  /// Trusted words by id. An array is quicker than a table, and holds most of a text's words.
  std::array<int32_t, kCommonWords> commonWords_{};
  /// The ids whose counts in that array are not zero.
  std::vector<WordId> usedCommonWords_;
  KeyedTable<int32_t> otherTrustedWords_;
  KeyedTable<CountedSuspect> suspects_;
  KeyedTable<NameUsage> names_;
};

} // namespace spelld::spell
