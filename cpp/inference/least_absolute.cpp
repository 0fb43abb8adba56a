#include "inference/least_absolute.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

#include "numeric/bisect.hpp"
#include "numeric/mapped.hpp"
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

/// The points that may be on either side of the best line. As its slope is narrowed down, most of them settle on one
/// side, and then only their sum matters.
class Points {
 public:
  Points(std::span<const double> x, std::span<const double> y) : x_(x.begin(), x.end()), y_(y.begin(), y.end()) {}

  std::size_t size() const { return x_.size(); }

  Split splitAt(double slope) const {
    std::vector<double> heights(size());
    for (std::size_t i = 0; i < size(); ++i) heights[i] = y_[i] - slope * x_[i];
    const double median = medianOf(heights);
    Sum derivative = settled_;
    double next = infinity;
    std::ptrdiff_t excess = 0;
    std::vector<double> tied;
    for (std::size_t i = 0; i < size(); ++i) {
      const int side = static_cast<int>(heights[i] > median) - static_cast<int>(heights[i] < median);
      if (side == 0) tied.push_back(x_[i]);
      derivative += -side * x_[i];
      excess += side;
      next = std::min(next, side > 0 ? heights[i] : infinity);
    }
    // Points on the line are shared out to even the halves. That leaves one over if the count is odd.
    const auto wanted = [&](std::ptrdiff_t more) { return static_cast<std::size_t>(std::ssize(tied) + more) / 2; };
    for (std::size_t i = 0; i < wanted(excess); ++i) derivative += tied[i];
    for (std::size_t i = 1; i <= wanted(-excess); ++i) derivative += -tied[tied.size() - i];
    return {{median, wanted(excess) == tied.size() ? next : median}, derivative.value()};
  }

  /// Sets aside points that are below the medians at all of these slopes, and as many that are above them.
  void settle(Interval slopes) {
    std::vector<double> lowest(size());
    std::vector<double> highest(size());
    for (std::size_t i = 0; i < size(); ++i) {
      const double first = y_[i] - slopes.low * x_[i];
      const double second = y_[i] - slopes.high * x_[i];
      lowest[i] = std::min(first, second);
      highest[i] = std::max(first, second);
    }
    const double floor = medianOf(lowest);
    const double ceiling = -medianOf(mapped(highest, std::negate()));
    auto below = std::min(std::ranges::count_if(highest, [&](double height) { return height < floor; }),
                          std::ranges::count_if(lowest, [&](double height) { return height > ceiling; }));
    auto above = below;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < size(); ++i) {
      if (highest[i] < floor && below-- > 0) {
        settled_ += x_[i];
      } else if (lowest[i] > ceiling && above-- > 0) {
        settled_ += -x_[i];
      } else {
        x_[kept] = x_[i];
        y_[kept++] = y_[i];
      }
    }
    x_.resize(kept);
    y_.resize(kept);
  }

 private:
  std::vector<double> x_;
  std::vector<double> y_;
  /// The derivative's terms for the points that have been set aside.
  Sum settled_;
};

/// A median of rᵢ/zᵢ, weighted by |zᵢ|. Close to the best line it is near 0, so only the ratios near 0 are sorted.
double weightedMedian(std::span<const double> r, std::span<const double> z) {
  for (double window = 4 / std::sqrt(static_cast<double>(r.size()));; window *= std::max(8.0, window)) {
    std::vector<std::pair<double, double>> near;
    double nearWeight = 0;
    // The weight above the window, less that below it.
    double excess = 0;
    for (std::size_t i = 0; i < r.size(); ++i) {
      if (z[i] == 0) continue;
      const double ratio = r[i] / z[i];
      if (std::abs(ratio) > window) {
        excess += std::copysign(z[i], ratio);
      } else {
        near.emplace_back(ratio, std::abs(z[i]));
        nearWeight += std::abs(z[i]);
      }
    }
    if (std::abs(excess) > nearWeight) continue;
    std::ranges::sort(near);
    double remaining = (nearWeight + excess) / 2;
    for (const auto& [ratio, weight] : near) {
      remaining -= weight;
      if (remaining <= 0) return ratio;
    }
    return near.empty() ? 0 : near.back().first;
  }
}

/// The least Σ|rᵢ − t zᵢ| over t, which lies at that median.
double leastAlong(std::span<const double> r, std::span<const double> z) {
  const double t = weightedMedian(r, z);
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
  Points points(x, y);
  const auto descends = [&](double a) { return points.splitAt(a).derivative < -tie; };
  const auto ascends = [&](double a) { return points.splitAt(a).derivative > tie; };
  Interval slopes{-2, 2};
  while (slopes.low > -far && !descends(slopes.low)) slopes.low = std::max(-far, -slopes.low * slopes.low);
  while (slopes.high < far && !ascends(slopes.high)) slopes.high = std::min(far, slopes.high * slopes.high);
  // Each halving of the slopes settles about half of the points, which leaves few for the search to the last bit.
  for (std::size_t wanted = x.size(); wanted > 1; wanted /= 2) {
    const double middle = std::midpoint(slopes.low, slopes.high);
    const double derivative = points.splitAt(middle).derivative;
    if (std::abs(derivative) <= tie) break;
    (derivative < 0 ? slopes.low : slopes.high) = middle;
    points.settle(slopes);
  }
  const double low = lastTrue(slopes.low, slopes.high, descends);
  const double high = lastTrue(slopes.high, slopes.low, ascends);
  const double slope = std::midpoint(low, high);
  const Interval medians = points.splitAt(slope).medians;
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
  const double roomAtBest = roomAt(0);
  const auto reach = [&](double sign) {
    // The sum has corners, so its slope is taken from the last point tried.
    std::pair last{0.0, roomAtBest};
    return sign * fallingRoot(1 / std::sqrt(static_cast<double>(x.size())), 0, far, [&](double move) {
             const double room = roomAt(sign * move);
             const auto [before, roomBefore] = std::exchange(last, {move, room});
             return Tangent{room, std::min(-0.0, (room - roomBefore) / (move - before))};
           });
  };
  return {reach(-1), reach(1)};
}

}  // namespace lab
