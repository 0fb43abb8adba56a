#include "information/binary_losses.hpp"

#include <cmath>

#include "numeric/checks.hpp"
#include "numeric/special.hpp"

namespace lab {
namespace {

/// 1 − q is found from z as well, since subtracting would lose its digits when q is near 1.
struct Prediction {
  explicit Prediction(double logit) : z(logit), q(1 / (1 + std::exp(-z))), notQ(1 / (1 + std::exp(z))) {}

  /// q − y
  double error(double y) const { return (1 - y) * q - y * notQ; }

  /// −ln q = ln(1 + e⁻ᶻ), and −ln(1 − q) = ln(1 + eᶻ).
  double crossEntropy(double y) const { return y * logSumExp(0, -z) + (1 - y) * logSumExp(0, z); }
  double squaredError(double y) const { return error(y) * error(y); }

  /// The chain rule brings in the sigmoid's slope, q(1 − q). The log cancels it, and the square does not.
  double crossEntropySlope(double y) const { return error(y); }
  double squaredErrorSlope(double y) const { return 2 * error(y) * q * notQ; }

  double z;
  double q;
  double notQ;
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
  BinaryLosses losses;
  for (const double z : logits) {
    const Prediction prediction(z);
    losses.q.push_back(prediction.q);
    losses.crossEntropy.push_back(prediction.crossEntropy(label));
    losses.crossEntropySlope.push_back(prediction.crossEntropySlope(label));
    losses.squaredError.push_back(prediction.squaredError(label));
    losses.squaredErrorSlope.push_back(prediction.squaredErrorSlope(label));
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
