#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "distributions/family.hpp"
#include "numeric/softmax.hpp"

namespace lab {

/// ln softmax(z / T). The largest logit is taken from them all first, so that no T can make one overflow upwards.
inline void logSoftmaxAt(double temperature, std::span<double> logits) {
  const double largest = std::ranges::max(logits);
  for (double& z : logits) z = (z - largest) / temperature;
  logSoftmaxInPlace(logits);
}

/// One list of logits for each example.
using Logits = std::span<const std::vector<double>>;

/// The mean of −ln softmax(z / T)[label], at each of `temperatures`.
Result<std::vector<double>> temperatureLosses(Logits logits, std::span<const double> labels,
                                              std::span<const double> temperatures);

struct TemperatureFit {
  Status status = Status::ok;
  /// With no maximum, 0 or ∞: where the likelihood keeps rising. If every T is as good, 1.
  double temperature = 1;
};

/// The T that makes the labels likeliest.
Result<TemperatureFit> fitTemperature(Logits logits, std::span<const double> labels);

}  // namespace lab
