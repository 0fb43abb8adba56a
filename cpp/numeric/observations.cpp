#include "numeric/observations.hpp"

#include <cmath>
#include <utility>

#include "numeric/checks.hpp"
#include "numeric/sum.hpp"

namespace lab {
namespace {

Result<double> totalOf(std::span<const double> weights) {
  Sum total;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    if (!std::isfinite(weights[i]) || weights[i] < 0) {
      return mustBe(element("weights", i), "a finite number, 0 or more", weights[i]);
    }
    total += weights[i];
  }
  if (total.value() > maxWhole) return mustBe("the sum of weights", "at most " + text(maxWhole), total.value());
  return total.value();
}

}  // namespace

Result<Observations> Observations::from(std::vector<double> values, std::optional<std::vector<double>> weights) {
  if (auto problem = checkValues("data", values)) return *problem;
  Observations data;
  data.count_ = static_cast<double>(values.size());
  if (weights) {
    if (auto problem = checkSameLength("weights", weights->size(), "data", values.size())) return *problem;
    const auto total = totalOf(*weights);
    if (!total) return total.error();
    data.count_ = *total;
    data.weights_ = std::move(*weights);
  }
  data.values_ = std::move(values);
  return data;
}

Problem checkNotEmpty(const Observations& data) {
  if (data.count() > 0) return {};
  return Error{data.values().empty() ? "data is empty" : "data is empty: every weight is 0"};
}

}  // namespace lab
