#pragma once

#include <vector>

#include "numeric/moments.hpp"
#include "numeric/observations.hpp"

namespace lab {

/// The sums that a derivation by hand works with.
struct Description {
  double count = 0;
  double sum = 0;
  double mean = 0;
  /// Σ(xᵢ − x̄)²
  double sumOfSquares = 0;
  /// Divided by n, as the MLE is.
  double variance = 0;
  /// Divided by n − 1; NaN for a single observation.
  double unbiasedVariance = 0;
};

Description descriptionOf(const Moments& moments);
Result<Description> describe(const Observations& data);

struct Histogram {
  std::vector<double> centres;
  std::vector<double> counts;
  /// Each bin's share of all the data, per unit of x: the scale of a probability density.
  std::vector<double> density;
  /// The weight of the data that falls outside the bins.
  double below = 0;
  double above = 0;
};

/// Equal bins, each holding its lower edge; the last also holds `to`.
Result<Histogram> histogram(const Observations& data, double from, double to, double bins);

}  // namespace lab
