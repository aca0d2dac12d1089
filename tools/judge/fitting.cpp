#include "tools/judge/fitting.h"

#include "tools/judge/descent.h"

namespace spelld::fitting {
namespace {

using namespace spell;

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

} // namespace

void fitRanking(const std::vector<Example> &examples, Weights &weights) {
  std::vector<Choice> choices;
  for (const Example &example : examples) {
    if (!example.isTypo || (example.scale != Scale::Tree && example.scale != Scale::Snippet))
      continue;
    Choice &choice = choices.emplace_back();
    for (Correction correction : example.corrections) {
      addNeighbourEvidence(example.occurrence.before, example.occurrence.after, correction);
      choice.options.push_back(correction.features);
      choice.right.push_back(example.isFixedBy(correction));
    }
  }

  constexpr int kSteps = 600;
  constexpr float kPullToZero = 0.5;
  Weights fitted{};
  Optimizer<Weights> optimizer;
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
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)

  // `dont` is never reported outside a sentence. Its labels there would teach that it is no slip.
  std::erase_if(examples, [](const Example *example) {
    return example->features.onlyApostrophe > 0 && example->features.besideEnglish == 0;
  });
  Standardizer<WordFeatures> standardizer(examples);
  auto fitted = startingWeights<Weights>(random);
  Optimizer<Weights> optimizer;
  for (size_t step = 0; step < kSteps; ++step) {
    Weights gradient{};
    for (size_t i = 0; i < kBatch; ++i) {
      const Example &example = *examples[random() % examples.size()];
      auto values = standardizer.apply(example.features);
      HiddenLayer units = fitted.hiddenUnits(std::bit_cast<WordFeatures>(values));
      float slope = fitted.chanceFrom(units) - static_cast<float>(example.isTypo);
      addGradient(values, units, slope, fitted, gradient);
    }
    optimizer.step(fitted, gradient, kRate * (kSteps - step) / kSteps, kDecay);
  }
  standardizer.undo(fitted);
  fitted.correction = weights.correction;
  fitted.noCorrection = weights.noCorrection;
  weights = fitted;
}

} // namespace spelld::fitting
