#include "inference/logistic.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

#include "distributions/flips.hpp"
#include "inference/profile.hpp"
#include "numeric/sum.hpp"

namespace lab {
namespace {

double sigmoidOf(double z) { return 1 / (1 + std::exp(-z)); }

/// −[y ln q + (1 − y) ln(1 − q)] for q = sigmoid(z), in a form that cannot overflow.
double lossOf(double z, double y) {
  const double against = y == 1 ? -z : z;
  return std::max(against, 0.0) + std::log1p(std::exp(-std::abs(against)));
}

Problem checkOutcomes(std::span<const double> x, std::span<const double> y) {
  if (auto problem = checkPairs(x, y)) return problem;
  for (std::size_t i = 0; i < y.size(); ++i) {
    if (y[i] != 0 && y[i] != 1) return mustBe(element("y", i), "0 or 1", y[i]);
  }
  return {};
}

/// The fit when the two outcomes do not overlap in x, or only at one value.
std::optional<LineFit> withoutOverlap(std::span<const double> x, std::span<const double> y) {
  std::array ranges{Interval{infinity, -infinity}, Interval{infinity, -infinity}};
  for (std::size_t i = 0; i < x.size(); ++i) {
    Interval& range = ranges[y[i] == 1 ? 1 : 0];
    range = {std::min(range.low, x[i]), std::max(range.high, x[i])};
  }
  const auto [zeros, ones] = ranges;
  if (zeros.low == infinity || ones.low == infinity) {
    return LineFit{Status::noMaximum, {0, y[0] == 1 ? infinity : -infinity}, 0, 0, {}};
  }
  const bool rising = zeros.high <= ones.low;
  const bool falling = ones.high <= zeros.low;
  if (!rising && !falling) return {};

  // Only flips right on the threshold stay in doubt, and they are one ordinary coin.
  const double threshold = rising ? std::midpoint(zeros.high, ones.low) : std::midpoint(ones.high, zeros.low);
  Flips tied;
  for (std::size_t i = 0; i < x.size(); ++i) {
    if (x[i] == threshold) ++(y[i] == 1 ? tied.heads : tied.tails);
  }
  const double log = tied.logLikelihood(tied.estimate({}).theta[0]);
  const double logOdds = tied.heads == tied.tails ? 0 : std::log(tied.heads / tied.tails);
  if (rising && falling)
    return LineFit{Status::notUnique, {0, logOdds}, 0, log, {{-infinity, infinity}, {-infinity, infinity}}};
  const double slope = rising ? infinity : -infinity;
  return LineFit{Status::noMaximum, {slope, threshold == 0 ? logOdds : -slope * threshold}, 0, log, {}};
}

Line moved(const Line& line, double by, const Line& direction) {
  return {line.slope + by * direction.slope, line.intercept + by * direction.intercept};
}

struct Flipped {
  std::span<const double> x;
  std::span<const double> y;

  double logLikelihood(const Line& line) const {
    Sum sum;
    for (std::size_t i = 0; i < x.size(); ++i) sum += -lossOf(line.at(x[i]), y[i]);
    return sum.value();
  }

  /// Newton's step: over all lines, or only along one direction.
  Line newtonStep(const Line& line, const std::optional<Line>& only) const {
    // ∂ℓ/∂z = y − q and ∂²ℓ/∂z² = −q(1 − q). About the weighted mean of x, slope and height separate.
    std::vector<double> misses(x.size());
    std::vector<double> weights(x.size());
    double total = 0;
    double centre = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
      const double z = line.at(x[i]);
      const auto [q, notQ] = std::pair(sigmoidOf(z), sigmoidOf(-z));
      misses[i] = y[i] == 1 ? notQ : -q;
      weights[i] = q * notQ;
      total += weights[i];
      centre += weights[i] * x[i];
    }
    const auto stepAlong = [&](const Line& direction) {
      Sum slope;
      double curvature = 0;
      for (std::size_t i = 0; i < x.size(); ++i) {
        slope += misses[i] * direction.at(x[i]);
        curvature += weights[i] * direction.at(x[i]) * direction.at(x[i]);
      }
      // Where every q is 0 or 1 the curvature is lost. Halving then finds the length.
      return std::clamp(xOverY(slope.value(), curvature), -1e15, 1e15);
    };
    if (only) return moved({}, stepAlong(*only), *only);
    const Line tilt{1, -xOverY(centre, total)};
    return moved({0, stepAlong({0, 1})}, stepAlong(tilt), tilt);
  }

  struct Peak {
    Line line;
    double logLikelihood;
    bool converged;
  };

  Peak climb(Line line, const std::optional<Line>& only = {}) const {
    double log = logLikelihood(line);
    for (int iteration = 0; iteration < 200; ++iteration) {
      const Line step = newtonStep(line, only);
      const double size = std::hypot(step.slope, step.intercept) / (1 + std::hypot(line.slope, line.intercept));
      // So near the peak ℓ is too flat to judge a step by, and Newton's method needs no judging.
      double share = 1;
      while (share * size > 1e-6 && logLikelihood(moved(line, share, step)) < log) share /= 2;
      line = moved(line, share, step);
      log = logLikelihood(line);
      if (size < 1e-9) return {line, log, true};
    }
    return {line, log, false};
  }
};

}  // namespace

Result<LineFit> fitLogistic(std::span<const double> xs, std::span<const double> y) {
  if (auto problem = checkOutcomes(xs, y)) return *problem;
  if (auto fit = withoutOverlap(xs, y)) return *fit;

  const Standardised x(xs);
  const Flipped data{x.values, y};
  const Flipped::Peak peak = data.climb({});
  LineFit fit{
      peak.converged ? Status::ok : Status::notConverged, restored(peak.line, x, 0, 1), 0, peak.logLikelihood, {}};
  if (!peak.converged) return fit;

  fit.intervals = lineIntervals(fit.line, x, 1, [&](const Direction& direction) {
    const auto fallAt = [&](double move) {
      return peak.logLikelihood - data.climb(moved(peak.line, move, direction.along), direction.across).logLikelihood;
    };
    // Doubling out to the ends first keeps the climbs away from absurd lines.
    const auto beyond = [&](double move) {
      while (std::abs(move) < 1e100 && fallAt(move) <= intervalDrop()) move *= 2;
      return move;
    };
    return profileInterval(0, {beyond(-1), beyond(1)}, fallAt);
  });
  return fit;
}

Result<LogisticLosses> logisticLosses(std::span<const double> x, std::span<const double> y, const Line& line) {
  if (auto problem = checkOutcomes(x, y)) return *problem;
  if (auto problem = checkLine(line)) return *problem;
  LogisticLosses result;
  Sum sum;
  double right = 0;
  for (std::size_t i = 0; i < x.size(); ++i) {
    const double z = line.at(x[i]);
    result.losses.push_back(lossOf(z, y[i]));
    sum += result.losses.back();
    if ((z >= 0) == (y[i] == 1)) ++right;
  }
  result.loss = sum.value() / static_cast<double>(x.size());
  result.accuracy = right / static_cast<double>(x.size());
  return result;
}

Result<std::vector<double>> sigmoid(std::span<const double> x, const Line& line) {
  if (auto problem = checkValues("x", x)) return *problem;
  if (auto problem = checkLine(line)) return *problem;
  std::vector<double> probabilities;
  for (const double at : x) probabilities.push_back(sigmoidOf(line.at(at)));
  return probabilities;
}

}  // namespace lab
