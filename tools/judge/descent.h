// The parts of gradient descent that the judge and the confusion rule share. Their `Weights` are
// all floats, and have the members `hidden`, `hiddenBias`, `output` and `outputBias`.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <random>

namespace spelld::fitting {

/// Adam, with weight decay. Weights whose gradient is always zero stay as they are at zero.
template <typename Weights> class Optimizer {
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
  using Flat = std::array<float, sizeof(Weights) / sizeof(float)>;
  Flat mean_{};
  Flat square_{};
  float steps_ = 0;
};

/// Fitting needs features of like size; the weights are turned back to raw features afterwards.
template <typename Features> class Standardizer {
public:
  using Values = std::array<float, sizeof(Features) / sizeof(float)>;

  /// Each of `examples` points to something with `features`.
  explicit Standardizer(const auto &examples) {
    // Keeps a rare yes-or-no feature from being blown up.
    constexpr double kLeastVariance = 0.1;
    for (size_t i = 0; i < mean_.size(); ++i) {
      double sum = 0, squares = 0;
      for (const auto *example : examples) {
        double value = std::bit_cast<Values>(example->features)[i];
        sum += value / examples.size();
        squares += value * value / examples.size();
      }
      mean_[i] = sum;
      scale_[i] = 1 / std::sqrt(std::max(squares - sum * sum, kLeastVariance));
    }
  }

  Values apply(const Features &features) const {
    auto values = std::bit_cast<Values>(features);
    for (size_t i = 0; i < values.size(); ++i)
      values[i] = (values[i] - mean_[i]) * scale_[i];
    return values;
  }

  void undo(auto &weights) const {
    for (size_t i = 0; i < mean_.size(); ++i)
      for (size_t unit = 0; unit < weights.hiddenBias.size(); ++unit) {
        weights.hidden[i][unit] *= scale_[i];
        weights.hiddenBias[unit] -= weights.hidden[i][unit] * mean_[i];
      }
  }

private:
  Values mean_{};
  Values scale_{};
};

/// Unlike the distributions of <random>, the engine gives the same numbers with every library.
template <typename Weights> Weights startingWeights(std::mt19937 &random) {
  auto small = [&] { return (static_cast<float>(random() % 2001) - 1000) / 5000; };
  Weights weights{};
  for (auto &row : weights.hidden)
    std::ranges::generate(row, small);
  std::ranges::generate(weights.output, small);
  return weights;
}

/// `units` are the hidden layer's for `values`, and `slope` is the loss's against the log odds.
template <typename Weights, typename Layer>
void addGradient(const auto &values, const Layer &units, float slope, const Weights &weights,
                 Weights &gradient) {
  gradient.outputBias += slope;
  Layer slopes;
  for (size_t unit = 0; unit < units.size(); ++unit) {
    gradient.output[unit] += slope * units[unit];
    slopes[unit] = units[unit] > 0 ? slope * weights.output[unit] : 0;
    gradient.hiddenBias[unit] += slopes[unit];
  }
  for (size_t i = 0; i < values.size(); ++i)
    for (size_t unit = 0; unit < units.size(); ++unit)
      gradient.hidden[i][unit] += slopes[unit] * values[i];
}

} // namespace spelld::fitting
