// One small hidden layer turns the evidence for a confusion into its log odds.
#pragma once

#include "spell/rules/evidence/confusion_evidence.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace spelld::spell {

struct ConfusionWeights {
  using Values = std::array<float, sizeof(ConfusionFeatures) / sizeof(float)>;
  using Layer = std::array<float, 16>;

  std::array<Layer, std::tuple_size_v<Values>> hidden;
  Layer hiddenBias;
  Layer output;
  float outputBias;

  float oddsOf(const ConfusionFeatures &features) const {
    return oddsFrom(hiddenUnits(std::bit_cast<Values>(features)));
  }

  Layer hiddenUnits(const Values &values) const {
    Layer units = hiddenBias;
    for (size_t feature = 0; feature < values.size(); ++feature)
      for (size_t unit = 0; unit < units.size(); ++unit)
        units[unit] += values[feature] * hidden[feature][unit];
    for (float &unit : units)
      unit = std::max(unit, 0.0F);
    return units;
  }

  float oddsFrom(const Layer &units) const {
    return std::inner_product(units.begin(), units.end(), output.begin(), outputBias);
  }
};

} // namespace spelld::spell
