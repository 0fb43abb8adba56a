#include "numeric/moments.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/sum.hpp"
#include "numeric/vector_loops.hpp"

namespace lab {
namespace {

/// forEach(visit) calls visit(x, weight) for values between `least` and `most`, whose weights sum to n.
template <class ForEach>
Moments momentsOver(ForEach forEach, double n, double least, double most) {
  if (n == 0) return {};

  Sum sum;
  forEach([&](double x, double weight) { sum += weight * x; });
  Moments moments{.count = n, .sum = sum.value(), .mean = std::clamp(sum.value() / n, least, most)};
  const double range = most - least;
  if (range == 0) return moments;

  // Distances are measured in ranges, so that their squares neither overflow nor underflow.
  Sum distances;
  Sum squares;
  forEach([&](double x, double weight) {
    const double distance = (x - moments.mean) / range;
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
  return momentsOver([&](auto visit) { data.forEach(visit); }, data.count(), data.least(), data.most());
}

Moments momentsOf(std::span<const double> values) {
  const Extremes ends = extremesOf(values);
  const auto forEach = [&](auto visit) {
    for (const double x : values) visit(x, 1);
  };
  return momentsOver(forEach, static_cast<double>(values.size()), ends.least, ends.most);
}

}  // namespace lab
