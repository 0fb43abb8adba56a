#include "inference/describe.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "numeric/checks.hpp"
#include "numeric/moments.hpp"
#include "numeric/span.hpp"

namespace lab {

Result<Description> describe(const Observations& data) {
  if (auto problem = checkNotEmpty(data)) return *problem;
  const Moments moments = momentsOf(data);
  const double n = moments.count;
  const double variance = moments.deviation * moments.deviation;
  return Description{
      .count = n,
      .sum = moments.sum,
      .mean = moments.mean,
      .sumOfSquares = n * variance,
      .variance = variance,
      .unbiasedVariance = n > 1 ? n * variance / (n - 1) : std::numeric_limits<double>::quiet_NaN(),
  };
}

Result<Histogram> histogram(const Observations& data, double from, double to, double bins) {
  constexpr double maxBins = 1000;
  if (auto problem = checkNotEmpty(data)) return *problem;
  if (auto problem = checkWhole("bins", bins, 1, maxBins)) return *problem;
  const auto edges = pointsOf({from, to, bins + 1});
  if (!edges) return edges.error();
  const double width = (to - from) / bins;
  if (width <= 0) return mustBe("from", "less than to (" + text(to) + ")", from);

  Histogram result;
  result.counts.resize(edges->size() - 1);
  data.forEach([&](double x, double weight) {
    if (x < from || x > to) return;
    const auto above = std::upper_bound(edges->begin(), edges->end() - 1, x);
    result.counts[static_cast<std::size_t>(above - edges->begin()) - 1] += weight;
  });
  for (std::size_t i = 0; i < result.counts.size(); ++i) {
    result.centres.push_back(std::midpoint((*edges)[i], (*edges)[i + 1]));
    result.density.push_back(result.counts[i] / data.count() / width);
  }
  return result;
}

}  // namespace lab
