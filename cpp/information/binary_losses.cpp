#include "information/binary_losses.hpp"

#include <cmath>

#include "numeric/checks.hpp"
#include "numeric/sigmoid.hpp"

namespace lab {
namespace {

struct Prediction : Sigmoid {
  using Sigmoid::Sigmoid;

  double squaredError(double y) const { return error(y) * error(y); }

  /// The chain rule brings in the sigmoid's slope, q(1 − q). The log cancels it, and the square does not.
  double crossEntropySlope(double y) const { return error(y); }
  double squaredErrorSlope(double y) const { return 2 * error(y) * q * notQ; }
};

}  // namespace

Result<double> logit(double q) {
  if (auto problem = checkProbability("q", q)) return *problem;
  return std::log(q / (1 - q));
}

Result<double> smoothLabel(double label, double smoothing, double classes) {
  if (auto problem = checkProbability("label", label)) return *problem;
  if (auto problem = checkProbability("smoothing", smoothing)) return *problem;
  if (auto problem = checkWhole("classes", classes, 2, maxValues)) return *problem;
  return (1 - smoothing) * label + smoothing / classes;
}

Result<BinaryLosses> binaryLosses(std::span<const double> logits, double label) {
  if (auto problem = checkValues("logits", logits)) return *problem;
  if (auto problem = checkProbability("label", label)) return *problem;
  const std::vector<double> blank(logits.size());
  BinaryLosses losses{blank, blank, blank, blank, blank};
  for (std::size_t i = 0; i < logits.size(); ++i) {
    const Prediction prediction(logits[i]);
    losses.q[i] = prediction.q;
    losses.crossEntropy[i] = prediction.crossEntropy(label);
    losses.crossEntropySlope[i] = prediction.crossEntropySlope(label);
    losses.squaredError[i] = prediction.squaredError(label);
    losses.squaredErrorSlope[i] = prediction.squaredErrorSlope(label);
  }
  return losses;
}

Result<LogitPaths> descendLogit(double start, double label, double stepSize, double steps) {
  constexpr double maxSteps = 10000;
  if (auto problem = checkFinite("start", start)) return *problem;
  if (auto problem = checkProbability("label", label)) return *problem;
  if (auto problem = checkPositive("stepSize", stepSize)) return *problem;
  if (auto problem = checkWhole("steps", steps, 0, maxSteps)) return *problem;
  LogitPaths paths;
  double onLog = start;
  double onSquare = start;
  for (int step = 0; step <= static_cast<int>(steps); ++step) {
    paths.crossEntropy.push_back(onLog);
    paths.squaredError.push_back(onSquare);
    onLog -= stepSize * Prediction(onLog).crossEntropySlope(label);
    onSquare -= stepSize * Prediction(onSquare).squaredErrorSlope(label);
  }
  return paths;
}

}  // namespace lab
