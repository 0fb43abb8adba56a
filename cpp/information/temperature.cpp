#include "information/temperature.hpp"

#include <cmath>
#include <limits>

#include "numeric/checks.hpp"
#include "numeric/mapped.hpp"
#include "numeric/root.hpp"
#include "numeric/special.hpp"
#include "numeric/sum.hpp"

namespace lab {
namespace {

Problem checkExamples(Logits logits, std::span<const double> labels) {
  if (logits.empty()) return Error{Code::empty, "logits"};
  if (auto problem = checkSameLength("labels", labels.size(), "logits", logits.size())) return problem;
  for (std::size_t i = 0; i < logits.size(); ++i) {
    Problem problem = logits[i].empty() ? Error{Code::empty, "logits"} : checkValues("logits", logits[i]);
    if (!problem) problem = checkWhole("labels", labels[i], 0, static_cast<double>(logits[i].size() - 1));
    if (problem) {
      problem->index = i;
      return problem;
    }
  }
  return {};
}

/// With β = 1/T, ℓ = Σ ln softmax(β z)[label]. Its slope is Σ (z[label] − E z) and its curvature is −Σ Var z,
/// both under that softmax. So the slope only falls, and ℓ has at most one peak.
Tangent slopeAt(double beta, Logits logits, std::span<const double> labels) {
  Sum slope;
  Sum curvature;
  std::vector<double> q;
  for (std::size_t i = 0; i < logits.size(); ++i) {
    const std::vector<double>& z = logits[i];
    q = z;
    logSoftmaxAt(1 / beta, q);
    for (double& each : q) each = std::exp(each);
    double mean = 0;
    for (std::size_t k = 0; k < z.size(); ++k) mean += q[k] * z[k];
    double variance = 0;
    for (std::size_t k = 0; k < z.size(); ++k) variance += q[k] * (z[k] - mean) * (z[k] - mean);
    slope += z[static_cast<std::size_t>(labels[i])] - mean;
    curvature += -variance;
  }
  return {slope.value(), curvature.value()};
}

}  // namespace

Result<std::vector<double>> temperatureLosses(Logits logits, std::span<const double> labels,
                                              std::span<const double> temperatures) {
  if (auto problem = checkExamples(logits, labels)) return *problem;
  std::vector<double> losses;
  std::vector<double> logs;
  for (const double temperature : temperatures) {
    if (auto problem = checkPositive("temperatures", temperature)) {
      problem->index = losses.size();
      return *problem;
    }
    double total = 0;
    for (std::size_t i = 0; i < logits.size(); ++i) {
      logs = logits[i];
      logSoftmaxAt(temperature, logs);
      total -= logs[static_cast<std::size_t>(labels[i])];
    }
    losses.push_back(total / static_cast<double>(logits.size()));
  }
  return losses;
}

Result<TemperatureFit> fitTemperature(Logits logits, std::span<const double> labels) {
  if (auto problem = checkExamples(logits, labels)) return *problem;

  double spread = 0;
  bool allRight = true;
  for (std::size_t i = 0; i < logits.size(); ++i) {
    const auto [least, largest] = std::ranges::minmax(logits[i]);
    spread = std::max(spread, largest - least);
    allRight = allRight && logits[i][static_cast<std::size_t>(labels[i])] == largest;
  }
  if (spread == 0) return TemperatureFit{Status::notUnique, 1};
  // With no mistake to pay for, more certainty is always better.
  if (allRight) return TemperatureFit{Status::noMaximum, 0};

  // From −1 to 0, so that the search does not depend on the logits' size.
  std::vector<std::vector<double>> scaled(logits.size());
  for (std::size_t i = 0; i < logits.size(); ++i) {
    const double largest = std::ranges::max(logits[i]);
    scaled[i] = mapped(logits[i], [&](double z) { return (z - largest) / spread; });
  }
  const auto tangentAt = [&](double beta) { return slopeAt(beta, scaled, labels); };
  // If the labels' logits are no higher than the average one, nothing beats guessing. Rounding must not decide that.
  const double rounding = 4 * std::numeric_limits<double>::epsilon() * static_cast<double>(logits.size());
  if (tangentAt(0).value <= rounding) return TemperatureFit{Status::noMaximum, infinity};
  return TemperatureFit{Status::ok, spread / fallingRoot(1, 0, std::numeric_limits<double>::max(), tangentAt, 0)};
}

}  // namespace lab
