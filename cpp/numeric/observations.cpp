#include "numeric/observations.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "numeric/checks.hpp"
#include "numeric/special.hpp"
#include "numeric/sum.hpp"
#include "numeric/vector_loops.hpp"

namespace lab {
namespace {

Result<double> totalOf(std::span<const double> weights) {
  Sum total;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    if (!std::isfinite(weights[i]) || weights[i] < 0) return Error{Code::badWeight, "weights", weights[i], i};
    total += weights[i];
  }
  if (total.value() > maxWhole) return Error{Code::weightsTooLarge, "weights", total.value(), {}, 0, maxWhole};
  return total.value();
}

}  // namespace

Result<Observations> Observations::from(std::vector<double> values, std::optional<std::vector<double>> weights) {
  const Extremes ends = extremesOf(values);
  if (!ends.within(maxMagnitude)) {
    if (auto problem = checkValues("data", values)) return *problem;
  }
  Store store{{}, {}, static_cast<double>(values.size()), ends.least, ends.most, nullptr};
  if (weights) {
    if (auto problem = checkSameLength("weights", weights->size(), "data", values.size())) return *problem;
    const auto total = totalOf(*weights);
    if (!total) return total.error();
    store.count = *total;
    std::swap(store.least, store.most);
    for (std::size_t i = 0; i < values.size(); ++i) {
      if ((*weights)[i] == 0) continue;
      store.least = std::min(store.least, values[i]);
      store.most = std::max(store.most, values[i]);
    }
    if (store.count == 0) std::tie(store.least, store.most) = std::pair(infinity, -infinity);
    store.weights = std::move(*weights);
  }
  store.values = std::move(values);
  return Observations(std::move(store));
}

std::vector<double> Observations::counts() const {
  const double first = least();
  if (count() == 0 || most() - first >= static_cast<double>(values().size()) || !allWhole(values())) return {};
  std::vector<double> times(static_cast<std::size_t>(most() - first) + 1);
  forEach([&](double x, double weight) { times[static_cast<std::size_t>(x - first)] += weight; });
  return times;
}

bool Observations::constant() const { return sameButForRounding(least(), most()); }

Problem checkNotEmpty(const Observations& data) {
  if (data.count() > 0) return {};
  return Error{data.values().empty() ? Code::empty : Code::zeroWeights, "data"};
}

}  // namespace lab
