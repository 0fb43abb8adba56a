#pragma once

#include <span>
#include <vector>

#include "numeric/result.hpp"

namespace lab {

/// Sets p[index] to `value`. The others keep their proportions and fill what is left, or split it
/// evenly if they were all 0. Those listed in `keep` do not move, unless there is no other way.
Result<std::vector<double>> withProbability(std::span<const double> p, double index, double value,
                                            std::span<const double> keep = {});

}  // namespace lab
