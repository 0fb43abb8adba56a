#pragma once

#include <span>

#include "numeric/observations.hpp"

namespace lab {

struct Moments {
  double count = 0;
  double sum = 0;
  double mean = 0;
  /// What rounding took from `mean`. It matters when the data lie close together, far from 0.
  double meanRemainder = 0;
  /// The root of the mean squared distance from the mean; the divisor is n.
  double deviation = 0;

  /// x̄ − centre
  double offsetFrom(double centre) const { return (mean - centre) + meanRemainder; }
};

/// All zero for empty data.
Moments momentsOf(const Observations& data);
/// For a stretch of values that have been checked already.
Moments momentsOf(std::span<const double> values);

}  // namespace lab
