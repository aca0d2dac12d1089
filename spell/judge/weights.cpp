#include "spell/judge/weights.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <numeric>

namespace spelld::spell {

float Weights::score(const CorrectionFeatures &features) const {
  auto values = std::bit_cast<FeatureArray<CorrectionFeatures>>(features);
  return std::inner_product(values.begin(), values.end(), correction.begin(), 0.0F);
}

HiddenLayer Weights::hiddenUnits(const WordFeatures &features) const {
  auto values = std::bit_cast<FeatureArray<WordFeatures>>(features);
  // Four at a time and unrolled, so that the sums stay in registers.
  using Four [[gnu::vector_size(4 * sizeof(float))]] = float;
  Four sums[kHiddenUnits / 4];
  std::memcpy(sums, hiddenBias.data(), sizeof sums);
  for (size_t feature = 0; feature < values.size(); ++feature)
#pragma GCC unroll 8
    for (size_t group = 0; group < std::size(sums); ++group) {
      Four weights;
      std::memcpy(&weights, &hidden[feature][4 * group], sizeof weights);
      sums[group] += values[feature] * weights;
    }
  auto units = std::bit_cast<HiddenLayer>(sums);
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
