#include "inference/logistic.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

#include "distributions/flips.hpp"
#include "inference/profile.hpp"
#include "numeric/mapped.hpp"
#include "numeric/root.hpp"
#include "numeric/sigmoid.hpp"
#include "numeric/sum.hpp"

namespace lab {
namespace {

Problem checkOutcomes(std::span<const double> x, std::span<const double> y) {
  if (auto problem = checkPairs(x, y)) return problem;
  for (std::size_t i = 0; i < y.size(); ++i) {
    // A product has no branch for 0s and 1s to keep mispredicting.
    if (y[i] * (1 - y[i]) != 0) return Error{Code::notBinary, "y", y[i], i};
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

/// ℓ near a line, to second order.
struct Quadratic {
  Line gradient;
  /// The observed information: Σ w, Σ w x and Σ w x², for w = q(1 − q).
  double total = 0;
  double first = 0;
  double second = 0;

  double information(const Line& a, const Line& b) const {
    return a.slope * b.slope * second + (a.slope * b.intercept + a.intercept * b.slope) * first +
           a.intercept * b.intercept * total;
  }

  Line stepToPeak() const {
    const double determinant = second * total - first * first;
    return {(total * gradient.slope - first * gradient.intercept) / determinant,
            (second * gradient.intercept - first * gradient.slope) / determinant};
  }
};

/// A search must start inside its bracket.
double guessOr(double guess, double fallback) { return guess != 0 && std::abs(guess) < far ? guess : fallback; }

struct Flipped {
  std::span<const double> x;
  std::span<const double> y;
  /// `best` maximises ℓ − (decay/2) slope².
  double decay = 0;

  /// Under a weak prior, separable classes leave so little to gain that a search has to look closer.
  double negligible() const { return decay > 0 ? decay * negligibleGain : negligibleGain; }

  /// ℓ and its slope in a direction, from one exponential for each point.
  Tangent logLikelihoodAlong(const Line& line, const Line& direction) const {
    Sum sum;
    double slope = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
      const Sigmoid at(line.at(x[i]));
      sum += -at.crossEntropy(y[i]);
      slope -= at.error(y[i]) * direction.at(x[i]);
    }
    return {sum.value(), slope};
  }

  double logLikelihood(const Line& line) const { return logLikelihoodAlong(line, {}).value; }

  /// ∂ℓ/∂z = y − q and −∂²ℓ/∂z² = q(1 − q), for point i.
  [[gnu::always_inline]] std::pair<double, double> missAndWeight(const Line& line, std::size_t i) const {
    const Sigmoid at(line.at(x[i]));
    return {-at.error(y[i]), at.q * at.notQ};
  }

  /// The slope of ℓ as the line moves in a direction, and the slope of that.
  Tangent score(const Line& line, const Line& direction) const {
    Sum first;
    double second = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
      const auto [miss, weight] = missAndWeight(line, i);
      const double change = direction.at(x[i]);
      first += miss * change;
      second -= weight * change * change;
    }
    return {first.value(), second};
  }

  /// How far in a direction ℓ is greatest. ℓ is concave, so its slope falls through 0 just once.
  double bestMove(const Line& line, const Line& direction, double start) const {
    const auto scoreAt = [&](double by) { return score(moved(line, by, direction), direction); };
    return fallingRoot(start, -far, far, scoreAt, negligible());
  }

  Quadratic near(const Line& line) const {
    Quadratic sums{.gradient = {-decay * line.slope, 0}, .second = decay};
    for (std::size_t i = 0; i < x.size(); ++i) {
      const auto [miss, weight] = missAndWeight(line, i);
      sums = {moved(sums.gradient, miss, {x[i], 1}), sums.total + weight, sums.first + weight * x[i],
              sums.second + weight * x[i] * x[i]};
    }
    return sums;
  }

  /// Plain Newton's method is quick on most data, but may not settle, so it gives only a place to start from.
  Line guess() const {
    Line line;
    for (int steps = 0; steps < 25; ++steps) {
      const Line step = near(line).stepToPeak();
      line = moved(line, 1, step);
      if (std::abs(step.slope) + std::abs(step.intercept) < 1e-6) return line;
    }
    return {};
  }

  /// The best slope, when each slope is given its own best height.
  Line best() const {
    const Line start = guess();
    const auto atSlope = [&](double slope) { return Line{slope, bestMove({slope, 0}, {0, 1}, start.intercept)}; };
    const auto scoreAt = [&](double slope) {
      // Tilting about the weighted mean of x is the move that leaves the height at its best.
      const Line line = atSlope(slope);
      const Quadratic sums = near(line);
      const Tangent tilt = score(line, {1, -xOverY(sums.first, sums.total)});
      return Tangent{tilt.value - decay * slope, tilt.slope - decay};
    };
    return atSlope(fallingRoot(start.slope, -far, far, scoreAt, negligible()));
  }
};

/// The MAP estimate under a normal prior on the slope, of variance 1/decay.
Result<LineFit> withDecay(std::span<const double> xs, std::span<const double> y, double decay) {
  const auto unbounded = withoutOverlap(xs, y);
  // The intercept has no prior, so nothing holds it back if every y is the same.
  if (unbounded && std::ranges::count(y, y[0]) == std::ssize(y)) return *unbounded;

  // In units of at least √decay, the decay is at most 1 and cannot overflow.
  auto x = Standardised::byMedian(xs);
  x.scale = std::max(x.scale, std::sqrt(decay));
  for (std::size_t i = 0; i < xs.size(); ++i) x.values[i] = (xs[i] - x.centre) / x.scale;
  const Flipped data{x.values, y, decay / x.scale / x.scale};
  // The misses that would balance a weaker prior than this underflow.
  if (unbounded && data.decay < 1e-280) return Error{Code::tooSteep, "decay", decay};
  const Line peak = data.best();
  return LineFit{Status::ok, restored(peak, x, 0, 1), 0, data.logLikelihood(peak), {}};
}

}  // namespace

Result<LineFit> fitLogistic(std::span<const double> xs, std::span<const double> y, double decay) {
  if (auto problem = checkOutcomes(xs, y)) return *problem;
  if (auto problem = checkDecay(decay)) return *problem;
  if (decay > 0) return withDecay(xs, y, decay);
  if (auto fit = withoutOverlap(xs, y)) return *fit;

  const auto x = Standardised::byMedian(xs);
  const Flipped data{x.values, y};
  const Line peak = data.best();
  LineFit fit{Status::ok, restored(peak, x, 0, 1), 0, data.logLikelihood(peak), {}};
  const Quadratic bowl = data.near(peak);
  fit.intervals = lineIntervals(fit.line, x, 1, [&](const Direction& direction) {
    const auto reach = [&](const Line& along) {
      // The searches start where they would end if ℓ were quadratic, which is Wald's interval.
      const Line& across = direction.across;
      double drift = -bowl.information(along, across) / bowl.information(across, across);
      const Line ridge = moved(along, drift, across);
      const double wald = std::sqrt(2 * intervalDrop() / bowl.information(ridge, ridge));
      return fallingRoot(guessOr(wald, 1), 0, far, [&](double move) {
        const Line start = moved(peak, move, along);
        const double aside = data.bestMove(start, across, guessOr(move * drift, 0));
        // The ridge bends little between one move and the next.
        drift = aside / move;
        const auto [log, slope] = data.logLikelihoodAlong(moved(start, aside, across), along);
        return Tangent{log - fit.logLikelihood + intervalDrop(), slope};
      });
    };
    return Interval{-reach(moved({}, -1, direction.along)), reach(direction.along)};
  });
  // A point that the curve is sure of says next to nothing, so the sample's size is Σ p (1 − p).
  if (bowl.total >= 10) fit.confidenceIntervals = fit.intervals;
  return fit;
}

Result<LogisticLosses> logisticLosses(std::span<const double> x, std::span<const double> y, const Line& line) {
  if (auto problem = checkOutcomes(x, y)) return *problem;
  if (auto problem = checkLine(line)) return *problem;
  LogisticLosses result;
  result.losses.resize(x.size());
  Sum sum;
  double right = 0;
  for (std::size_t i = 0; i < x.size(); ++i) {
    const double z = line.at(x[i]);
    result.losses[i] = Sigmoid(z).crossEntropy(y[i]);
    sum += result.losses[i];
    right += static_cast<double>((z >= 0) == (y[i] == 1));
  }
  result.loss = sum.value() / static_cast<double>(x.size());
  result.accuracy = right / static_cast<double>(x.size());
  return result;
}

Result<std::vector<double>> sigmoid(std::span<const double> x, const Line& line) {
  if (auto problem = checkValues("x", x)) return *problem;
  if (auto problem = checkLine(line)) return *problem;
  return mapped(x, [&](double at) { return Sigmoid(line.at(at)).q; });
}

}  // namespace lab
