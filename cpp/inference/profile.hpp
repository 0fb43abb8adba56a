#pragma once

#include "distributions/parameters.hpp"
#include "numeric/bisect.hpp"
#include "numeric/special.hpp"

namespace lab {

/// How far ℓ falls at the ends of a 95% interval: 1.92, which is half the 95% point of χ² with one
/// degree of freedom (Wilks' theorem).
inline double intervalDrop() {
  const double z = normalQuantile(0.975);
  return z * z / 2;
}

/// The values around `best` at which ℓ is within that of its peak. `fallAt` gives how far it is
/// below the peak at a value, with the other parameters at their best.
template <class FallAt>
Interval profileInterval(double best, Interval bounds, FallAt fallAt) {
  const auto plausible = [&, drop = intervalDrop()](double value) { return fallAt(value) <= drop; };
  return {lastTrue(best, bounds.low, plausible), lastTrue(best, bounds.high, plausible)};
}

}  // namespace lab
