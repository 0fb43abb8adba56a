#include "numeric/checks.hpp"

#include <cmath>

#include "numeric/vector_loops.hpp"

namespace lab {
namespace {

bool isProbability(double value) { return value >= 0 && value <= 1; }

}  // namespace

bool isWhole(double value) { return std::isfinite(value) && value == std::floor(value); }

bool sameButForRounding(double a, double b) {
  return a == b || (std::abs(a - b) <= 1e-14 * std::abs(a) && !(isWhole(a) && isWhole(b)));
}

Problem checkNumber(std::string_view name, double value) {
  if (!std::isnan(value)) return {};
  return Error{Code::notNumber, name, value};
}

Problem checkFinite(std::string_view name, double value) {
  if (std::isfinite(value)) return {};
  return Error{Code::notFinite, name, value};
}

Problem checkPositive(std::string_view name, double value) {
  if (std::isfinite(value) && value > 0) return {};
  return Error{Code::notPositive, name, value};
}

Problem checkProbability(std::string_view name, double value) {
  if (isProbability(value)) return {};
  return Error{Code::notBetween, name, value, {}, 0, 1};
}

Problem checkWhole(std::string_view name, double value, double low, double high) {
  if (isWhole(value) && value >= low && value <= high) return {};
  return Error{Code::notWhole, name, value, {}, low, high};
}

Problem checkValues(std::string_view name, std::span<const double> values) {
  if (extremesOf(values).within(maxMagnitude)) return {};
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!std::isfinite(values[i])) return Error{Code::notFinite, name, values[i], i};
    if (std::abs(values[i]) > maxMagnitude)
      return Error{Code::tooLarge, name, values[i], i, -maxMagnitude, maxMagnitude};
  }
  return {};
}

Problem checkLength(std::string_view name, std::size_t length, double low, double high) {
  const auto value = static_cast<double>(length);
  if (value >= low && value <= high) return {};
  return Error{Code::badLength, name, value, {}, low, high};
}

Problem checkSameLength(std::string_view name, std::size_t length, std::string_view other, std::size_t otherLength) {
  if (length == otherLength) return {};
  return Error{.code = Code::differentLengths,
               .argument = name,
               .value = length,
               .low = otherLength,
               .high = otherLength,
               .other = other};
}

Result<std::size_t> endOfSlice(std::string_view name, double count, std::size_t done, std::size_t total) {
  if (count < 0 || count != std::floor(count)) return Error{Code::notWhole, name, count, {}, 0, HUGE_VAL};
  return count < static_cast<double>(total - done) ? done + static_cast<std::size_t>(count) : total;
}

Result<std::vector<double>> normalised(std::string_view name, std::span<const double> p) {
  // A little over 0.001, so that three times 0.333 is within it in any precision.
  constexpr double tolerance = 0.0010002;
  if (p.empty()) return Error{Code::noProbabilities, name};
  if (const Extremes ends = extremesOf(p); !ends.within(1) || ends.least < 0) {
    for (std::size_t i = 0; i < p.size(); ++i) {
      if (!isProbability(p[i])) return Error{Code::notBetween, name, p[i], i, 0, 1};
    }
  }
  const double sum = sumOf(p);
  if (std::abs(sum - 1) > tolerance) return Error{Code::badSum, name, sum};
  std::vector<double> scaled(p.begin(), p.end());
  // To divide by what is 1 but for its last bits would only disturb those of each probability.
  if (!sameButForRounding(sum, 1)) {
    for (double& each : scaled) each /= sum;
  }
  return scaled;
}

}  // namespace lab
