#pragma once

#include "spell/lexicon/summary.h"
#include "spell/scan/token.h"

#include <vector>

namespace spelld::spell {

/// Counts trusted words, which are nearly all the words of a file. It borrows its tables from the
/// thread, so a thread uses one counter at a time.
class TrustedCounter {
public:
  TrustedCounter();
  TrustedCounter(const TrustedCounter &) = delete;
  ~TrustedCounter();

  void count(WordId id, int32_t times = 1) {
    // Without a branch, which would be wrongly predicted for each new word.
    seen_[seenCount_] = id;
    seenCount_ += counts_[id] == 0;
    counts_[id] += times;
  }

  void prefetchWord(WordId id) const { __builtin_prefetch(counts_ + (isTrusted(id) ? id : 0)); }

  /// Code repeats its names, so those made of trusted words are split and looked up only once.
  /// Returns whether this is such a name.
  bool remember(uint64_t nameKey, Passage name);
  void prefetchName(uint64_t nameKey) const { __builtin_prefetch(&names_[nameKey % kNames]); }
  /// Returns whether the name was remembered, and so has been counted.
  bool countRemembered(uint64_t nameKey) {
    Name &name = names_[nameKey % kNames];
    if (name.key != nameKey)
      return false;
    usedNames_[usedNameCount_] = nameKey % kNames;
    usedNameCount_ += name.uses++ == 0;
    if (usedNameCount_ == kNames)
      countUsedNames();
    return true;
  }

  std::vector<TrustedRecord> records();

private:
  struct alignas(32) Name {
    uint64_t key;
    /// Those that have yet to be added to the counts of its words.
    int32_t uses;
    /// `kNoWord` after the last.
    std::array<WordId, 5> words;
  };
  static constexpr size_t kNames = 4096;

  void countWordsOf(Name &name);
  void countUsedNames();

  int32_t *counts_; ///< By word id; all zero again once the counter is gone.
  WordId *seen_;
  size_t seenCount_ = 0;
  Name *names_;
  std::array<uint16_t, kNames> usedNames_;
  size_t usedNameCount_ = 0;
};

} // namespace spelld::spell
