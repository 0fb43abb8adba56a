#pragma once

#include <bit>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <numeric>

namespace lab {

/// The double farthest from `inside`, towards `limit`, at which `holds` is still true.
///
/// It bisects on a double's rank among all doubles, not on its value. That reaches the last bit in
/// 64 steps at any scale, so the answer needs no tolerance and does not depend on the data's units.
template <std::predicate<double> Holds>
double lastTrue(double inside, double limit, Holds holds) {
  if (holds(limit)) return limit;
  const auto rankOf = [](double x) {
    const auto magnitude = std::bit_cast<std::int64_t>(std::abs(x));
    return x < 0 ? -magnitude : magnitude;
  };
  const auto valueOf = [](std::int64_t rank) {
    return rank < 0 ? -std::bit_cast<double>(-rank) : std::bit_cast<double>(rank);
  };
  std::int64_t good = rankOf(inside);
  std::int64_t bad = rankOf(limit);
  for (std::int64_t middle = std::midpoint(good, bad); middle != good; middle = std::midpoint(good, bad)) {
    (holds(valueOf(middle)) ? good : bad) = middle;
  }
  return valueOf(good);
}

}  // namespace lab
