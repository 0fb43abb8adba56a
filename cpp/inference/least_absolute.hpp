#pragma once

#include <span>

#include "inference/line.hpp"

/// The line with the least Σ|residual|, for standardised data.
namespace lab {

struct BestLine {
  Line line;
  /// False when a range of lines do equally well. `line` is then in the middle of it.
  bool unique;
};

BestLine leastAbsolute(const Standardised& x, std::span<const double> y);

/// How far the best line may move each way before Σ|residual| must exceed `limit`.
Interval absoluteReach(std::span<const double> x, std::span<const double> residuals, const Direction& direction,
                       double limit);

}  // namespace lab
