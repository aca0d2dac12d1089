#pragma once

#include "spell/lexicon/context_shape.h"
#include "spell/rules/evidence/cursor.h"

#include <array>

namespace spelld::spell {

/// What the context model expects between a cursor's neighbours. Making one takes a few
/// microseconds, so the rules ask only once counts have made them suspicious.
class ContextPrediction {
public:
  /// Predicts one word in place of the `width` tokens that start at the cursor.
  explicit ContextPrediction(const Cursor &cursor, size_t width = 1);

  /// The logarithm of how much likelier the word is here than anywhere; 0 for a rare word.
  float fitOf(WordId id) const;
  /// How many of the neighbours are words that the model knows.
  int knownNeighbours() const { return knownNeighbours_; }

private:
  std::array<float, kVectorSize> expected_{};
  int knownNeighbours_ = 0;
};

} // namespace spelld::spell
