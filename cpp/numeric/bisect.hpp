#pragma once

#include <bit>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <numeric>

namespace lab {

/// The double with as many doubles on one side as on the other, rounded towards `a`.
///
/// Bisecting on rank reaches the last bit in 64 steps at any scale, so an answer needs no tolerance
/// and does not depend on the data's units.
inline double rankMidpoint(double a, double b) {
  const auto rankOf = [](double x) {
    const auto magnitude = std::bit_cast<std::int64_t>(std::abs(x));
    return x < 0 ? -magnitude : magnitude;
  };
  const std::int64_t rank = std::midpoint(rankOf(a), rankOf(b));
  return rank < 0 ? -std::bit_cast<double>(-rank) : std::bit_cast<double>(rank);
}

/// The double farthest from `inside`, towards `limit`, at which `holds` is still true.
template <std::predicate<double> Holds>
double lastTrue(double inside, double limit, Holds holds) {
  if (holds(limit)) return limit;
  while (true) {
    const double middle = rankMidpoint(inside, limit);
    if (middle == inside) return inside;
    (holds(middle) ? inside : limit) = middle;
  }
}

}  // namespace lab
