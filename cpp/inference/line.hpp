#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "distributions/family.hpp"
#include "numeric/median.hpp"

/// What linear and logistic regression share: the line a x + b.
namespace lab {

struct Line {
  double slope = 0;
  double intercept = 0;

  double at(double x) const { return slope * x + intercept; }
};

struct LineFit {
  Status status = Status::ok;
  Line line;
  /// The noise's σ, or its Laplace scale. Logistic regression has neither.
  double spread = 0;
  double logLikelihood = 0;
  /// Of the slope, the intercept and any spread. There are none without a maximum.
  std::vector<Interval> intervals;
  /// Those that can be called 95%: exact ones, or else the profile's if the sample is large enough.
  std::vector<Interval> confidenceIntervals = {};  // NOLINT(readability-redundant-member-init): for -Wextra
};

/// Equally many finite values of x and y, and at least one.
Problem checkPairs(std::span<const double> x, std::span<const double> y);
Problem checkLine(const Line& line);
/// The strength of a normal prior on weights: finite, and 0 for none.
Problem checkDecay(double decay);

/// Values as distances from a centre, in units of their own spread. A fit to these does not depend
/// on the data's units or origin, and loses no digits when x is something like a timestamp.
struct Standardised {
  /// By the mean and the standard deviation.
  static Standardised byMean(std::span<const double> original);
  /// By a median and a typical distance from it, which one wild value cannot drag away from the rest.
  static Standardised byMedian(std::span<const double> original);

  double centre;
  /// 0 if the values are all equal; `values` are then all 0.
  double scale;
  std::vector<double> values;
  /// How far a value near the centre may be from the decimal that it was read from, in these units.
  double rounding;
};

/// Far beyond any slope or move in standardised units, and far short of overflow.
inline constexpr double far = 1e100;

/// A line in standardised x, with heights in units of `yUnit` from `yOrigin`, in the data's own terms.
Line restored(const Line& line, const Standardised& x, double yOrigin, double yUnit);

/// A parameter's profile, seen in standardised x. Moving the line by `along` changes the parameter,
/// and moving it by `across` does not.
struct Direction {
  Line along;
  Line across;
};

/// The intervals of the slope and the intercept. `reach` gives how many times `along` the line may
/// move each way, while ℓ, at its best over `across`, stays near enough to its peak.
template <class Reach>
std::vector<Interval> lineIntervals(const Line& best, const Standardised& x, double yUnit, Reach reach) {
  if (x.scale == 0) return {{-infinity, infinity}, {-infinity, infinity}};
  const auto interval = [&](double value, double perSlope, double perIntercept) {
    const double length = std::hypot(perSlope, perIntercept);
    const Line along{perSlope / length, perIntercept / length};
    const Interval moves = reach(Direction{along, {-along.intercept, along.slope}});
    return Interval{value + moves.low * length * yUnit, value + moves.high * length * yUnit};
  };
  return {interval(best.slope, 1 / x.scale, 0), interval(best.intercept, -x.centre / x.scale, 1)};
}

}  // namespace lab
