#include "numeric/moments.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/pair.hpp"
#include "numeric/sum.hpp"
#include "numeric/vector_loops.hpp"

namespace lab {
namespace {

/// For values between `least` and `most`, whose weights sum to n. With no weights, each counts once.
Moments momentsOver(std::span<const double> values, std::span<const double> weights, double n, double least,
                    double most) {
  if (n == 0) return {};
  SumOf<Pair> sum;
  forEachPair(values, weights, [&](Pair x, Pair weight) { sum += weight * x; });
  Moments moments{.count = n, .sum = sum.value(), .mean = std::clamp(sum.value() / n, least, most)};
  const double range = most - least;
  if (range == 0) return moments;

  // Distances are measured in ranges, so that their squares neither overflow nor underflow.
  SumOf<Pair> distances;
  SumOf<Pair> squares;
  forEachPair(values, weights, [&](Pair x, Pair weight) {
    // A value of weight 0 may be any number of ranges away.
    const Pair distance = weight > 0 ? (x - moments.mean) / range : Pair{};
    distances += weight * distance;
    squares += weight * distance * distance;
  });
  const double remainder = distances.value() / n;
  moments.meanRemainder = range * remainder;
  moments.deviation = range * std::sqrt(std::max(0.0, squares.value() / n - remainder * remainder));
  return moments;
}

}  // namespace

Moments momentsOf(const Observations& data) {
  return momentsOver(data.values(), data.weights(), data.count(), data.least(), data.most());
}

Moments momentsOf(std::span<const double> values) {
  const Extremes ends = extremesOf(values);
  return momentsOver(values, {}, static_cast<double>(values.size()), ends.least, ends.most);
}

}  // namespace lab
