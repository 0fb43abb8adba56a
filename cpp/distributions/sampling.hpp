#pragma once

#include <vector>

#include "distributions/model.hpp"

namespace lab {

/// A stretch of the endless sequence of draws that a seed stands for.
struct Draws {
  double count = 0;
  double seed = 0;
  /// How many draws to pass over first.
  double skip = 0;
};

Result<std::vector<double>> sample(const Model& model, const Draws& draws);

/// How often each outcome 0, 1, 2… comes up in that same sample.
Result<std::vector<double>> sampleCounts(const Model& model, const Draws& draws);

}  // namespace lab
