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

  void count(WordId id) {
    // Without a branch, which would be wrongly predicted for each new word.
    seen_[seenCount_] = id;
    seenCount_ += counts_[id]++ == 0;
  }

  /// Code repeats its names, so those made of trusted words are split and looked up only once.
  void remember(uint64_t nameKey, Passage name);
  /// Returns whether the name was remembered, and so has been counted.
  bool countRemembered(uint64_t nameKey) {
    const Name &name = names_[nameKey % kNames];
    if (name.key != nameKey)
      return false;
    for (uint32_t i = 0; i < name.length; ++i)
      count(name.words[i]);
    return true;
  }

  void writeTo(Summary &summary) const;

private:
  struct Name {
    uint64_t key;
    uint32_t length;
    std::array<WordId, 5> words;
  };
  static constexpr size_t kNames = 4096;

  int32_t *counts_; ///< By word id; all zero again once the counter is gone.
  WordId *seen_;
  size_t seenCount_ = 0;
  Name *names_;
};

} // namespace spelld::spell
