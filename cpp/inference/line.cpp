#include "inference/line.hpp"

#include "numeric/moments.hpp"

namespace lab {

Problem checkPairs(std::span<const double> x, std::span<const double> y) {
  if (auto problem = checkValues("x", x)) return problem;
  if (auto problem = checkValues("y", y)) return problem;
  if (auto problem = checkSameLength("y", y.size(), "x", x.size())) return problem;
  if (x.empty()) return Error{"x and y are empty"};
  return {};
}

Problem checkLine(const Line& line) {
  if (auto problem = checkFinite("slope", line.slope)) return problem;
  return checkFinite("intercept", line.intercept);
}

Standardised::Standardised(std::span<const double> original) : values(original.begin(), original.end()) {
  const Moments moments = momentsOf(*Observations::from(values));
  mean = moments.mean;
  deviation = moments.deviation;
  for (double& value : values) value = xOverY(-moments.offsetFrom(value), deviation);
}

Line restored(const Line& line, const Standardised& x, double yOrigin, double yUnit) {
  const double slope = xOverY(line.slope * yUnit, x.deviation);
  return {slope, std::fma(-slope, x.mean, yOrigin + line.intercept * yUnit)};
}

}  // namespace lab
