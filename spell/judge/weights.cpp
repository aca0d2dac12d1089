#include "spell/judge/weights.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace spelld::spell {

float Weights::score(const CorrectionFeatures &features) const {
  auto values = std::bit_cast<FeatureArray<CorrectionFeatures>>(features);
  return std::inner_product(values.begin(), values.end(), correction.begin(), 0.0F);
}

float Weights::chanceOfSlip(const WordFeatures &features) const {
  auto values = std::bit_cast<FeatureArray<WordFeatures>>(features);
  HiddenLayer units = hiddenBias;
  for (size_t feature = 0; feature < values.size(); ++feature)
    for (size_t unit = 0; unit < kHiddenUnits; ++unit)
      units[unit] += values[feature] * hidden[feature][unit];
  float logOdds = outputBias;
  for (size_t unit = 0; unit < kHiddenUnits; ++unit)
    logOdds += std::max(units[unit], 0.0F) * output[unit];
  return 1 / (1 + std::exp(-logOdds));
}

const Weights &fittedWeights() {
  static constexpr Weights kWeights = {
#include "spell/data/weights.inc"
  };
  return kWeights;
}

} // namespace spelld::spell
