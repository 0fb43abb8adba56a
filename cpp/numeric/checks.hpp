#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "numeric/result.hpp"

namespace lab {

/// The longest list that any call returns.
inline constexpr double maxValues = 1e7;
/// Sums of values up to this size cannot overflow.
inline constexpr double maxMagnitude = 1e290;
/// Doubles hold every whole number up to this one.
inline constexpr double maxWhole = 9007199254740991;

bool isWhole(double value);
/// Whether two values are one number that arithmetic has rounded in two ways, as 0.1 + 0.2 and 0.3 are.
/// Whole numbers, such as timestamps, are exact.
bool sameButForRounding(double a, double b);

Problem checkNumber(std::string_view name, double value);
Problem checkFinite(std::string_view name, double value);
Problem checkPositive(std::string_view name, double value);
Problem checkProbability(std::string_view name, double value);
Problem checkWhole(std::string_view name, double value, double low, double high);
/// Finite, and small enough that sums of them cannot overflow.
Problem checkValues(std::string_view name, std::span<const double> values);
Problem checkLength(std::string_view name, std::size_t length, double low, double high);
Problem checkSameLength(std::string_view name, std::size_t length, std::string_view other, std::size_t otherLength);
/// Where a slice of long work ends: `count` past `done`, or at `total`. A count of ∞ is all the rest.
Result<std::size_t> endOfSlice(std::string_view name, double count, std::size_t done, std::size_t total);
/// Probabilities, rescaled to sum to 1. A sum that is over 0.001 from that is more than rounding, and is refused.
Result<std::vector<double>> normalised(std::string_view name, std::span<const double> p);

}  // namespace lab
