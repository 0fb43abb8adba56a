#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "distributions/model.hpp"

namespace lab {

struct AscentOptions {
  /// η
  double stepSize = 0;
  /// The most steps to take.
  double steps = 0;
  /// The climb has converged once every slope of ℓ/n is smaller than this.
  double tolerance = 0;
};

enum class Ending : std::uint8_t { converged, outOfSteps, leftDomain };

struct AscentPoint {
  Theta theta;
  double logLikelihood = 0;
  /// The step to here passed the highest point along its line.
  bool overshot = false;
  /// It passed by so much that ℓ went down.
  bool fell = false;
};

struct Ascent {
  /// The start, then one point for each step. A step that would leave the domain is not taken.
  std::vector<AscentPoint> path;
  Ending ending = Ending::outOfSteps;
};

std::string_view nameOf(Ending ending);

/// Gradient ascent on the mean log-likelihood: θ ← θ + η ∇ℓ / n.
Result<Ascent> ascend(const Model& start, const Observations& data, const AscentOptions& options);

}  // namespace lab
