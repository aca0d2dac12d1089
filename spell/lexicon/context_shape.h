// The shape of the context model, which the data builder fits and the checker runs. It reads the
// vectors of a word's neighbours, passes them through one hidden layer, and gives a vector of what
// it expects there. That vector's product with a word's own says how well the word fits.
#pragma once

#include <cstddef>

namespace spelld::spell {

/// Words and marks on each side.
constexpr size_t kReach = 4;
constexpr size_t kVectorSize = 32;
constexpr size_t kInputSize = 2 * kReach * kVectorSize;
constexpr size_t kHiddenSize = 128;

/// Weights are stored as whole numbers, in steps of one over these.
constexpr int kVectorSteps = 12;
constexpr int kLayerSteps = 256;

} // namespace spelld::spell
