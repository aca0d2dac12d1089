#include "tools/judge/fitting.h"

#include <bit>
#include <cmath>
#include <random>

namespace spelld::fitting {
namespace {

using namespace spell;
using Flat = std::array<float, sizeof(Weights) / sizeof(float)>;
using WordValues = FeatureArray<WordFeatures>;

/// Adam, with weight decay. Weights whose gradient is always zero stay as they are at zero.
class Optimizer {
public:
  void step(Weights &weights, const Weights &gradient, float rate, float decay) {
    auto values = std::bit_cast<Flat>(weights);
    auto slopes = std::bit_cast<Flat>(gradient);
    ++steps_;
    float meanScale = 1 / (1 - std::pow(0.9F, steps_));
    float squareScale = 1 / (1 - std::pow(0.99F, steps_));
    for (size_t i = 0; i < values.size(); ++i) {
      mean_[i] += 0.1F * (slopes[i] + 1e-12F - mean_[i]);
      square_[i] += 0.01F * (slopes[i] * slopes[i] + 1e-12F - square_[i]);
      values[i] -=
          rate * (mean_[i] * meanScale / std::sqrt(square_[i] * squareScale) + decay * values[i]);
    }
    weights = std::bit_cast<Weights>(values);
  }

private:
  Flat mean_{};
  Flat square_{};
  float steps_ = 0;
};

struct Choice {
  std::vector<CorrectionFeatures> options;
  std::vector<bool> right;
};

/// The gradient of minus the logarithm of the chance given to the right corrections.
void addChoiceGradient(const Choice &choice, const Weights &weights, Weights &gradient) {
  bool noneIsRight = std::ranges::count(choice.right, true) == 0;
  double none = std::exp(weights.noCorrection);
  double total = none;
  double right = noneIsRight ? none : 0;
  std::vector<double> odds;
  for (size_t i = 0; i < choice.options.size(); ++i) {
    total += odds.emplace_back(std::exp(double{weights.score(choice.options[i])}));
    right += choice.right[i] ? odds[i] : 0;
  }
  gradient.noCorrection += none / total - noneIsRight;
  for (size_t i = 0; i < odds.size(); ++i) {
    auto values = std::bit_cast<FeatureArray<CorrectionFeatures>>(choice.options[i]);
    double slope = odds[i] / total - (choice.right[i] ? odds[i] / right : 0);
    for (size_t feature = 0; feature < values.size(); ++feature)
      gradient.correction[feature] += slope * values[feature];
  }
}

/// Fitting needs features of like size; the weights are turned back to raw features afterwards.
struct Standardizer {
  WordValues mean{};
  WordValues scale{};

  explicit Standardizer(const std::vector<const Example *> &examples) {
    // Keeps a rare yes-or-no feature from being blown up.
    constexpr double kLeastVariance = 0.1;
    for (size_t i = 0; i < mean.size(); ++i) {
      double sum = 0, squares = 0;
      for (const Example *example : examples) {
        double value = std::bit_cast<WordValues>(example->features)[i];
        sum += value / examples.size();
        squares += value * value / examples.size();
      }
      mean[i] = sum;
      scale[i] = 1 / std::sqrt(std::max(squares - sum * sum, kLeastVariance));
    }
  }

  WordValues apply(const WordFeatures &features) const {
    auto values = std::bit_cast<WordValues>(features);
    for (size_t i = 0; i < values.size(); ++i)
      values[i] = (values[i] - mean[i]) * scale[i];
    return values;
  }

  void undo(Weights &weights) const {
    for (size_t i = 0; i < mean.size(); ++i)
      for (size_t unit = 0; unit < kHiddenUnits; ++unit) {
        weights.hidden[i][unit] *= scale[i];
        weights.hiddenBias[unit] -= weights.hidden[i][unit] * mean[i];
      }
  }
};

void addWordGradient(const WordValues &values, bool isTypo, const Weights &weights,
                     Weights &gradient) {
  HiddenLayer units = weights.hiddenUnits(std::bit_cast<WordFeatures>(values));
  float slope = weights.chanceFrom(units) - static_cast<float>(isTypo);
  gradient.outputBias += slope;
  HiddenLayer slopes;
  for (size_t unit = 0; unit < kHiddenUnits; ++unit) {
    gradient.output[unit] += slope * units[unit];
    slopes[unit] = units[unit] > 0 ? slope * weights.output[unit] : 0;
    gradient.hiddenBias[unit] += slopes[unit];
  }
  for (size_t i = 0; i < values.size(); ++i)
    for (size_t unit = 0; unit < kHiddenUnits; ++unit)
      gradient.hidden[i][unit] += slopes[unit] * values[i];
}

} // namespace

void fitRanking(const std::vector<Example> &examples, Weights &weights) {
  std::vector<Choice> choices;
  for (const Example &example : examples) {
    if (!example.isTypo || (example.scale != Scale::Tree && example.scale != Scale::Snippet))
      continue;
    Choice &choice = choices.emplace_back();
    for (Correction correction : example.corrections) {
      addNeighbourEvidence(example.place.before, example.place.after, correction);
      choice.options.push_back(correction.features);
      choice.right.push_back(example.isFixedBy(correction));
    }
  }

  constexpr int kSteps = 600;
  constexpr float kPullToZero = 0.5;
  Weights fitted{};
  Optimizer optimizer;
  for (int step = 0; step < kSteps; ++step) {
    Weights gradient{};
    for (const Choice &choice : choices)
      addChoiceGradient(choice, fitted, gradient);
    for (size_t i = 0; i < fitted.correction.size(); ++i)
      gradient.correction[i] += kPullToZero * fitted.correction[i];
    optimizer.step(fitted, gradient, 0.1F * (kSteps - step) / kSteps, 0);
  }
  weights.correction = fitted.correction;
  weights.noCorrection = fitted.noCorrection;
}

void fitDetection(std::vector<const Example *> examples, Weights &weights) {
  constexpr size_t kSteps = 24'000;
  constexpr size_t kBatch = 128;
  constexpr float kRate = 0.005F;
  constexpr float kDecay = 0.15F;
  // Unlike the distributions of <random>, the engine gives the same numbers with every library.
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
  auto small = [&] { return (static_cast<float>(random() % 2001) - 1000) / 5000; };

  Standardizer standardizer(examples);
  Weights fitted{};
  for (HiddenLayer &row : fitted.hidden)
    std::ranges::generate(row, small);
  std::ranges::generate(fitted.output, small);
  Optimizer optimizer;
  for (size_t step = 0; step < kSteps; ++step) {
    Weights gradient{};
    for (size_t i = 0; i < kBatch; ++i) {
      const Example &example = *examples[random() % examples.size()];
      addWordGradient(standardizer.apply(example.features), example.isTypo, fitted, gradient);
    }
    optimizer.step(fitted, gradient, kRate * (kSteps - step) / kSteps, kDecay);
  }
  standardizer.undo(fitted);
  fitted.correction = weights.correction;
  fitted.noCorrection = weights.noCorrection;
  weights = fitted;
}

} // namespace spelld::fitting
