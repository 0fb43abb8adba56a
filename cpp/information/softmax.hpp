#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "numeric/result.hpp"

namespace lab {

/// A logit may be −∞, which rules its class out, so long as one is finite.
Result<std::vector<double>> logSoftmax(std::span<const double> logits);

struct SoftmaxLoss {
  double loss = 0;
  /// ∂loss/∂logits = softmax − target
  std::vector<double> gradient;
};

Result<SoftmaxLoss> softmaxCrossEntropy(std::span<const double> logits, std::span<const double> target);

/// The logits after one step of gradient descent on that loss.
Result<std::vector<double>> softmaxStep(std::span<const double> logits, std::span<const double> target,
                                        double stepSize);

/// Each stage on the way from logits to a loss.
struct SoftmaxStages {
  std::vector<double> probabilities;
  /// What the label picks from. It should be the log of the probabilities.
  std::vector<double> scores;
  double loss = 0;
};

/// `recipe` is "stable", or one of three common mistakes, made faithfully: "naive" exponentiates
/// the logits as they are, "twice" applies softmax twice, and "no-log" leaves out the log.
Result<SoftmaxStages> softmaxStages(std::span<const double> logits, double label, std::string_view recipe);

}  // namespace lab
