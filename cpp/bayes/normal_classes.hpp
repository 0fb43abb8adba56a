#pragma once

#include <span>
#include <vector>

#include "numeric/result.hpp"
#include "numeric/span.hpp"

namespace lab {

/// The terms of Bayes' rule for one class h, at each x.
struct ClassCurves {
  /// p(x | h)
  std::vector<double> likelihood;
  /// p(h, x) = P(h) p(x | h)
  std::vector<double> joint;
  /// P(h | x) = p(h, x) / p(x)
  std::vector<double> posterior;
};

struct PosteriorCurves {
  std::vector<double> x;
  /// p(x) = Σ P(h) p(x | h)
  std::vector<double> evidence;
  std::vector<ClassCurves> classes;
};

/// Bayes' rule along x, for classes that each have a normal distribution. The posterior comes from logs, so it is
/// still right where every density has underflowed to 0.
Result<PosteriorCurves> posteriorCurves(std::span<const double> prior, std::span<const double> mu,
                                        std::span<const double> sigma, const Span& x);

}  // namespace lab
