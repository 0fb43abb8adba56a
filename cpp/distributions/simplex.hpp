#pragma once

#include <span>
#include <vector>

#include "numeric/result.hpp"

namespace lab {

/// Sets p[index] to `value`. The others keep their proportions and fill what is left, or split it
/// evenly if they were all 0.
Result<std::vector<double>> withProbability(std::span<const double> p, double index, double value);

}  // namespace lab
