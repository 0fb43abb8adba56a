#include "numeric/vector_loops.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "numeric/pair.hpp"
#include "numeric/special.hpp"
#include "numeric/sum.hpp"

namespace lab {
namespace {

/// Separate running results, so that one operation need not wait for the last.
constexpr std::size_t pairs = 4;
constexpr std::size_t stride = 2 * pairs;

}  // namespace

Extremes extremesOf(std::span<const double> values) {
  std::array<Pair, pairs> least{};
  std::array<Pair, pairs> most{};
  least.fill(Pair{infinity, infinity});
  most.fill(Pair{-infinity, -infinity});
  // A NaN slips past every comparison, but not past a sum.
  std::array<Pair, pairs> sum{};
  std::size_t i = 0;
  for (; i + stride <= values.size(); i += stride) {
    for (std::size_t k = 0; k < pairs; ++k) {
      const Pair x = pairAt(values, i + 2 * k);
      least[k] = x < least[k] ? x : least[k];
      most[k] = most[k] < x ? x : most[k];
      sum[k] += x;
    }
  }
  Extremes ends{infinity, -infinity, false};
  const auto take = [&](double low, double high, double total) {
    ends = {std::min(ends.least, low), std::max(ends.most, high), ends.anyNan || std::isnan(total)};
  };
  for (std::size_t k = 0; k < stride; ++k) take(least[k / 2][k % 2], most[k / 2][k % 2], sum[k / 2][k % 2]);
  for (; i < values.size(); ++i) take(values[i], values[i], values[i]);
  return ends;
}

double sumOf(std::span<const double> values) {
  SumOf<Pair> sum;
  forEachPair(values, {}, [&](Pair x, Pair) { sum += x; });
  return sum.value();
}

bool allWhole(std::span<const double> values) {
  Pair fractions{};
  forEachPair(values, {}, [&](Pair x, Pair) { fractions += x - __builtin_elementwise_floor(x); });
  return fractions[0] + fractions[1] == 0;
}

double sumOfLog1pSquares(std::span<const double> values, double centre, double width) {
  // A sum of logs is the log of a product, so one log serves a whole block.
  constexpr std::size_t block = 32 * stride;
  const double inverse = 1 / width;
  const auto factor = [&](auto x) {
    const auto z = (x - centre) * inverse;
    return 1 + z * z;
  };
  Sum sum;
  const auto oneByOne = [&](std::span<const double> some) {
    for (const double x : some) sum += std::log(factor(x));
  };
  for (; values.size() >= block; values = values.subspan(block)) {
    std::array<Pair, pairs> products{};
    products.fill(Pair{1, 1});
    for (std::size_t i = 0; i < block; i += stride) {
      for (std::size_t k = 0; k < pairs; ++k) products[k] *= factor(pairAt(values, i + 2 * k));
    }
    const Pair halves = (products[0] * products[1]) * (products[2] * products[3]);
    if (halves[0] * halves[1] < infinity) {
      sum += std::log(halves[0] * halves[1]);
    } else if (std::ranges::all_of(products, [](Pair each) { return each[0] + each[1] < infinity; })) {
      for (const Pair each : products) sum += std::log(each[0]) + std::log(each[1]);
    } else {
      oneByOne(values.first(block));
    }
  }
  oneByOne(values);
  return sum.value();
}

}  // namespace lab
