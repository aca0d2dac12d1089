// The judge's arithmetic: a weighted sum ranks corrections, and one small hidden layer says how
// likely a word is to be a slip.
#pragma once

#include "spell/judge/features.h"

namespace spelld::spell {

constexpr size_t kHiddenUnits = 32;
using HiddenLayer = std::array<float, kHiddenUnits>;

struct Weights {
  FeatureArray<CorrectionFeatures> correction;
  /// The score of "none of these corrections".
  float noCorrection;

  std::array<HiddenLayer, kFeatureCount<WordFeatures>> hidden;
  HiddenLayer hiddenBias;
  HiddenLayer output;
  float outputBias;

  float score(const CorrectionFeatures &features) const;
  float chanceOfSlip(const WordFeatures &features) const {
    return chanceFrom(hiddenUnits(features));
  }
  HiddenLayer hiddenUnits(const WordFeatures &features) const;
  float chanceFrom(const HiddenLayer &units) const;
};

const Weights &fittedWeights();

} // namespace spelld::spell
