#pragma once

#include <span>
#include <string>
#include <vector>

#include "numeric/result.hpp"

namespace lab {

/// The interval after one more outcome.
struct NarrowedInterval {
  /// The part of the interval before it that this outcome keeps, from 0 to 1.
  double from = 0;
  double to = 1;
  double low = 0;
  double high = 1;
  /// The likelihood of the outcomes so far. It keeps its digits where high − low would not.
  double width = 1;
  /// −log₂ width
  double bits = 0;
};

struct Narrowing {
  std::vector<NarrowedInterval> steps;
  /// The fewest binary digits that, however they go on, are a fraction inside the last interval.
  /// Empty past 40 bits, where the rounding of its ends would begin to choose them.
  std::string word;
};

/// Arithmetic coding as on paper: each outcome keeps its own share of the interval, which starts as [0, 1).
Result<Narrowing> narrowInterval(std::span<const double> p, std::span<const double> outcomes);

}  // namespace lab
