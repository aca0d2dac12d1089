#pragma once

#include "spell/lexicon/word_table.h"

#include <vector>

namespace spelld::spell {

/// Finds the words worth suggesting that share a search key with a word and could be within
/// `maxEdits` of it. Nearly every step is a cache miss, so each only asks for the next one's
/// memory.
class NeighbourSearch {
public:
  /// `word` is lower-case ASCII of at most `kLongestTableWord` letters.
  NeighbourSearch(std::string_view word, int maxEdits);
  void fetchPostings();
  /// After `fetchPostings`. A few words may come twice.
  std::vector<WordId> finish() const;

private:
  std::span<const uint64_t> keys() const { return {keys_.data(), keyCount_}; }

  uint32_t letters_;
  uint32_t shortest_;
  uint32_t lengthSpread_;
  std::array<uint64_t, 32> keys_;
  size_t keyCount_ = 0;
  size_t postingCount_ = 0;
};

} // namespace spelld::spell
