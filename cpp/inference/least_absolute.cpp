#include "inference/least_absolute.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

#include "numeric/bisect.hpp"
#include "numeric/root.hpp"
#include "numeric/sum.hpp"

namespace lab {
namespace {

/// Two lines that differ by less than this share are one line, seen through rounding.
constexpr double same = 1e-9;

/// For a given slope, the best intercept is a median of y − a x.
struct Split {
  Interval medians;
  /// How fast Σ|residual| then changes with the slope: Σx below the line minus Σx above it.
  double derivative;
};

Split splitAt(std::span<const double> x, std::span<const double> y, double slope) {
  std::vector<std::pair<double, double>> points(x.size());
  for (std::size_t i = 0; i < x.size(); ++i) points[i] = {y[i] - slope * x[i], x[i]};
  const auto half = static_cast<std::ptrdiff_t>(points.size() / 2);
  const auto upper = points.begin() + half;
  std::ranges::nth_element(points, upper);
  Sum derivative;
  for (std::ptrdiff_t i = 0; i < half; ++i) derivative += points.begin()[i].second - points.rbegin()[i].second;
  const double lower = points.size() % 2 == 0 ? std::max_element(points.begin(), upper)->first : upper->first;
  return {{lower, upper->first}, derivative.value()};
}

/// The least Σ|rᵢ − t zᵢ| over t, which lies at a median of rᵢ/zᵢ weighted by |zᵢ|.
double leastAlong(std::span<const double> r, std::span<const double> z) {
  std::vector<std::pair<double, double>> ratios;
  double remaining = 0;
  for (std::size_t i = 0; i < r.size(); ++i) {
    if (z[i] != 0) ratios.emplace_back(r[i] / z[i], std::abs(z[i]));
    remaining += std::abs(z[i]) / 2;
  }
  std::ranges::sort(ratios);
  double t = 0;
  for (auto next = ratios.begin(); next != ratios.end() && remaining > 0; ++next) {
    t = next->first;
    remaining -= next->second;
  }
  Sum sum;
  for (std::size_t i = 0; i < r.size(); ++i) sum += std::abs(r[i] - t * z[i]);
  return sum.value();
}

}  // namespace

BestLine leastAbsolute(const Standardised& standardised, std::span<const double> y) {
  const auto& x = standardised.values;
  // A derivative that should be exactly 0 comes out as the rounding in its terms.
  double tie = 0;
  double reach = 1;
  for (const double value : x) {
    tie += 4 * (standardised.rounding + std::numeric_limits<double>::epsilon() * std::abs(value));
    reach = std::max(reach, std::abs(value));
  }
  // Σ|residual| is convex in the slope, so its floor lies between the last descent and the first ascent.
  const double low = lastTrue(-far, far, [&](double a) { return splitAt(x, y, a).derivative < -tie; });
  const double high = lastTrue(far, -far, [&](double a) { return splitAt(x, y, a).derivative > tie; });
  const double slope = std::midpoint(low, high);
  const Interval medians = splitAt(x, y, slope).medians;
  const bool unique =
      high - low < same * (std::abs(slope) + 1 / reach) && medians.high - medians.low < same * (1 + std::abs(slope));
  return {{slope, std::midpoint(medians.low, medians.high)}, unique};
}

Interval absoluteReach(std::span<const double> x, std::span<const double> residuals, const Direction& direction,
                       double limit) {
  std::vector<double> across(x.size());
  std::ranges::transform(x, across.begin(), [&](double at) { return direction.across.at(at); });
  std::vector<double> moved(x.size());
  const auto roomAt = [&](double move) {
    for (std::size_t i = 0; i < x.size(); ++i) moved[i] = residuals[i] - move * direction.along.at(x[i]);
    return 1 - leastAlong(moved, across) / limit;
  };
  const auto reach = [&](double sign) {
    // The sum has corners, so its slope is taken from the last point tried.
    std::pair last{0.0, roomAt(0)};
    return sign * fallingRoot(1 / std::sqrt(static_cast<double>(x.size())), 0, far, [&](double move) {
             const double room = roomAt(sign * move);
             const auto [before, roomBefore] = std::exchange(last, {move, room});
             return Tangent{room, std::min(-0.0, (room - roomBefore) / (move - before))};
           });
  };
  return {reach(-1), reach(1)};
}

}  // namespace lab
