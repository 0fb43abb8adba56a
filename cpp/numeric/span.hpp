#pragma once

#include <vector>

#include "numeric/result.hpp"

namespace lab {

/// Evenly spaced points along an axis, both ends included.
struct Span {
  double from = 0;
  double to = 0;
  double points = 0;
};

Result<std::vector<double>> pointsOf(const Span& span);

}  // namespace lab
