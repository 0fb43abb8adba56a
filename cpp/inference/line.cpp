#include "inference/line.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "numeric/mapped.hpp"
#include "numeric/moments.hpp"
#include "numeric/vector_loops.hpp"

namespace lab {
namespace {

double roundingOf(std::span<const double> original, double centre, double scale) {
  // Whole numbers, such as timestamps, are read exactly.
  const bool exact =
      scale == 0 || std::ranges::all_of(original, [](double x) { return isWhole(x) && std::abs(x) <= maxWhole; });
  return std::numeric_limits<double>::epsilon() * (1 + (exact ? 0 : std::abs(centre) / scale));
}

}  // namespace

Problem checkPairs(std::span<const double> x, std::span<const double> y) {
  if (auto problem = checkValues("x", x)) return problem;
  if (auto problem = checkValues("y", y)) return problem;
  if (auto problem = checkSameLength("y", y.size(), "x", x.size())) return problem;
  if (x.empty()) return Error{Code::noPairs, "x"};
  return {};
}

Problem checkLine(const Line& line) {
  if (auto problem = checkFinite("slope", line.slope)) return problem;
  return checkFinite("intercept", line.intercept);
}

Problem checkDecay(double decay) {
  if (decay < 0) return Error{Code::negative, "decay", decay};
  return checkFinite("decay", decay);
}

Standardised Standardised::byMean(std::span<const double> original) {
  const Moments moments = momentsOf(original);
  auto values = mapped(original, [&](double value) { return xOverY(-moments.offsetFrom(value), moments.deviation); });
  return {moments.mean, moments.deviation, std::move(values), roundingOf(original, moments.mean, moments.deviation)};
}

Standardised Standardised::byMedian(std::span<const double> original) {
  std::vector values(original.begin(), original.end());
  const double centre = medianOf(values);
  auto distances = mapped(values, [&](double value) { return std::abs(value - centre); });
  std::erase(distances, 0.0);
  const double scale = distances.empty() ? 0 : std::max(medianOf(distances), extremesOf(distances).most / far);
  for (double& value : values) value = xOverY(value - centre, scale);
  return {centre, scale, std::move(values), roundingOf(original, centre, scale)};
}

Line restored(const Line& line, const Standardised& x, double yOrigin, double yUnit) {
  const double slope = xOverY(line.slope * yUnit, x.scale);
  return {slope, std::fma(-slope, x.centre, yOrigin + line.intercept * yUnit)};
}

}  // namespace lab
