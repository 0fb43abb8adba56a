#include "inference/linear.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "distributions/pivots.hpp"
#include "inference/least_absolute.hpp"
#include "inference/profile.hpp"
#include "numeric/sum.hpp"
#include "numeric/wide.hpp"

namespace lab {
namespace {

template <class Term>
double meanOf(std::size_t count, Term term) {
  Sum sum;
  for (std::size_t i = 0; i < count; ++i) sum += term(i);
  return sum.value() / static_cast<double>(count);
}

/// In standardised terms the least-squares line passes through 0, and its slope is the correlation.
Line leastSquares(std::span<const double> u, std::span<const double> v) {
  const double products = meanOf(u.size(), [&](std::size_t i) { return u[i] * v[i]; });
  return {xOverY(products, meanOf(u.size(), [&](std::size_t i) { return u[i] * u[i]; })), 0};
}

/// A small intercept is the difference of two large numbers. Fitting the exact residuals wins back its digits.
Line refined(const Line& line, std::span<const double> xs, std::span<const double> ys, const Standardised& x) {
  std::vector<double> residuals(xs.size());
  for (std::size_t i = 0; i < xs.size(); ++i) {
    const Wide rise = exactProduct(line.slope, xs[i]);
    // WASM's std::fma is slow, so it is kept for a slope that is too large to be cut in halves.
    const double height = std::isnan(rise.low) ? std::fma(-line.slope, xs[i], ys[i]) : ys[i] - rise.high - rise.low;
    residuals[i] = height - line.intercept;
  }
  const double lift = meanOf(xs.size(), [&](std::size_t i) { return residuals[i]; });
  const Line change = restored(leastSquares(x.values, residuals), x, lift, 1);
  return {line.slope + change.slope, line.intercept + change.intercept};
}

}  // namespace

Result<Noise> noiseNamed(std::string_view name) {
  if (name == "normal") return Noise::normal;
  if (name == "laplace") return Noise::laplace;
  return unknown(Code::unknownChoice, "noise", name, {"normal", "laplace"});
}

Result<LineFit> fitLinear(std::span<const double> xs, std::span<const double> ys, Noise noise) {
  if (auto problem = checkPairs(xs, ys)) return *problem;
  const auto n = static_cast<double>(xs.size());
  const bool normal = noise == Noise::normal;
  const auto standardise = normal ? Standardised::byMean : Standardised::byMedian;
  const Standardised x = standardise(xs);
  const Standardised y = standardise(ys);

  const auto [line, unique] = normal ? BestLine{leastSquares(x.values, y.values), true} : leastAbsolute(x, y.values);
  std::vector<double> residuals = y.values;
  for (std::size_t i = 0; i < residuals.size(); ++i) residuals[i] -= line.at(x.values[i]);
  // Both densities are exp(−|r/s|^k / k) / (c s). The best s is the k-th root of the mean |r|^k.
  const double k = normal ? 2 : 1;
  const double c = normal ? std::sqrt(2 * std::numbers::pi) : 2;
  const auto powerAt = [&](std::size_t i) { return normal ? residuals[i] * residuals[i] : std::abs(residuals[i]); };
  const double spread = std::pow(meanOf(xs.size(), powerAt), 1 / k);

  LineFit fit{.status = Status::noMaximum,
              .line = restored(line, x, y.centre, y.scale),
              .spread = 0,
              .logLikelihood = infinity,
              .intervals = {}};
  if (!std::isfinite(fit.line.slope) || !std::isfinite(fit.line.intercept)) return Error{Code::tooSteep};
  // On a line that is perfect but for rounding, less noise is always better.
  if (spread <= 4 * (y.rounding + std::abs(line.slope) * x.rounding)) return fit;

  if (normal && std::abs(fit.line.intercept) < y.scale) fit.line = refined(fit.line, xs, ys, x);
  fit.status = unique && x.scale > 0 ? Status::ok : Status::notUnique;
  fit.spread = spread * y.scale;
  fit.logLikelihood = -n * (std::log(c * fit.spread) + 1 / k);

  // With the spread at its best, ℓ falls by n ln(s / ŝ). So the line may move until s has grown this much.
  const double growth = std::expm1(k * intervalDrop() / n);
  fit.intervals = lineIntervals(fit.line, x, y.scale, [&](const Direction& direction) {
    if (!normal) return absoluteReach(x.values, residuals, direction, n * spread * (1 + growth));
    const double reach = spread * std::sqrt(growth);
    return Interval{-reach, reach};
  });
  fit.intervals.push_back(profileInterval(fit.spread, boundsOf(Domain::positive), [&](double s) {
    return n * (std::log(s) - std::log(fit.spread) + (std::pow(fit.spread / s, k) - 1) / k);
  }));
  if (!normal) {
    if (n >= 60 && x.scale > 0) fit.confidenceIntervals = fit.intervals;
  } else if (x.scale > 0) {
    // In standardised x, the slope and the height both have the standard error σ / √n.
    fit.confidenceIntervals = lineIntervals(
        fit.line, x, y.scale, [&](const Direction&) { return tInterval(0, spread / std::sqrt(n), n, n - 2); });
    fit.confidenceIntervals.push_back(sigmaInterval(fit.spread, n, n - 2));
  }
  return fit;
}

}  // namespace lab
