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

HiddenLayer Weights::hiddenUnits(const WordFeatures &features) const {
  auto values = std::bit_cast<FeatureArray<WordFeatures>>(features);
  HiddenLayer units = hiddenBias;
  for (size_t feature = 0; feature < values.size(); ++feature)
    for (size_t unit = 0; unit < kHiddenUnits; ++unit)
      units[unit] += values[feature] * hidden[feature][unit];
  for (float &unit : units)
    unit = std::max(unit, 0.0F);
  return units;
}

float Weights::chanceFrom(const HiddenLayer &units) const {
  float logOdds = std::inner_product(units.begin(), units.end(), output.begin(), outputBias);
  return 1 / (1 + std::exp(-logOdds));
}

const Weights &fittedWeights() {
  static constexpr Weights kWeights = {
#include "spell/data/weights.inc"
  };
  return kWeights;
}

} // namespace spelld::spell
