#include "numeric/observations.hpp"

#include <cmath>
#include <utility>

#include "numeric/checks.hpp"
#include "numeric/sum.hpp"

namespace lab {
namespace {

// Small enough that a weighted sum of values cannot overflow.
constexpr double maxMagnitude = 1e290;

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
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!std::isfinite(values[i])) return mustBe(element("data", i), "a finite number", values[i]);
    if (std::abs(values[i]) > maxMagnitude) {
      return mustBe(element("data", i), "at most " + text(maxMagnitude) + " in size", values[i]);
    }
  }
  Observations data;
  data.count_ = static_cast<double>(values.size());
  if (weights) {
    if (weights->size() != values.size()) {
      return mustBe("the length of weights", text(data.count_) + ", like that of data",
                    static_cast<double>(weights->size()));
    }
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
