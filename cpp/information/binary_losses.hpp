#pragma once

#include <span>
#include <vector>

#include "numeric/result.hpp"

/// One prediction q = sigmoid(z), scored against one label y. The label may be soft: anywhere from 0 to 1.
namespace lab {

/// z = ln(q / (1 − q)), which undoes the sigmoid. It is −∞ at 0 and ∞ at 1.
Result<double> logit(double q);

/// (1 − ε) y + ε/K, for one of K classes. This is PyTorch's convention: the right class also gets its part of ε.
Result<double> smoothLabel(double label, double smoothing, double classes);

/// Each list has one value for each logit. The slopes are along the logit.
struct BinaryLosses {
  std::vector<double> q;
  /// −y ln q − (1 − y) ln(1 − q)
  std::vector<double> crossEntropy;
  std::vector<double> crossEntropySlope;
  /// (q − y)²
  std::vector<double> squaredError;
  std::vector<double> squaredErrorSlope;
};

Result<BinaryLosses> binaryLosses(std::span<const double> logits, double label);

/// The logits that gradient descent visits on each loss, beginning with the start.
struct LogitPaths {
  std::vector<double> crossEntropy;
  std::vector<double> squaredError;
};

Result<LogitPaths> descendLogit(double start, double label, double stepSize, double steps);

}  // namespace lab
