// Gradient descent for both parts of the judge. It is seeded, so it gives the same weights again.
#pragma once

#include "tools/judge/examples.h"

namespace spelld::fitting {

/// Fits the ranking of corrections, on the typos.
void fitRanking(const std::vector<Example> &examples, spell::Weights &weights);

/// Fits the chance of being a slip. The examples' features are complete.
void fitDetection(std::vector<const Example *> examples, spell::Weights &weights);

} // namespace spelld::fitting
