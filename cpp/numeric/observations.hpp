#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "numeric/mapped.hpp"
#include "numeric/result.hpp"

namespace lab {

class Tally;

/// Checked data: finite values, each with the number of times that it was seen. Copies share their values.
class Observations {
 public:
  /// Without weights, each value counts once.
  static Result<Observations> from(std::vector<double> values, std::optional<std::vector<double>> weights = {});

  std::span<const double> values() const { return store_->values; }
  /// Empty if each value counts once.
  std::span<const double> weights() const { return store_->weights; }
  bool weighted() const { return !store_->weights.empty(); }
  double weight(std::size_t i) const { return weighted() ? store_->weights[i] : 1; }
  /// n, the total weight.
  double count() const { return store_->count; }
  /// The extremes of the values that were seen at all; ∞ and −∞ if there are none.
  double least() const { return store_->least; }
  double most() const { return store_->most; }
  /// Whether the values are all the same, but for rounding.
  bool constant() const;

  /// Calls visit(x, weight) for each value that was seen at all.
  template <class Visit>
  void forEach(Visit visit) const {
    const auto all = values();
    const auto times = weights();
    for (std::size_t i = 0; i < all.size(); ++i) {
      const double weight = times.empty() ? 1 : times[i];
      if (weight > 0) visit(all[i], weight);
    }
  }

  /// If the values are whole and close together, the weight of least(), of least() + 1, and so on. Otherwise empty.
  std::vector<double> counts() const;

  /// Like forEach, but where there are counts() it visits each value just once, in rising order.
  template <class Visit>
  void forEachCounted(Visit visit) const {
    const std::vector<double> times = counts();
    if (times.empty()) return forEach(visit);
    for (std::size_t k = 0; k < times.size(); ++k) {
      if (times[k] > 0) visit(least() + static_cast<double>(k), times[k]);
    }
  }

  /// The values that were seen, each replaced by a finite function of itself.
  template <class Function>
  Observations map(Function function) const {
    if (!weighted()) return *from(mapped(store_->values, function));
    std::vector<double> values;
    std::vector<double> weights;
    forEach([&](double x, double times) {
      values.push_back(function(x));
      weights.push_back(times);
    });
    return *from(std::move(values), std::move(weights));
  }

  /// The values in order. They are sorted on first use.
  const Tally& tally() const;

 private:
  struct Store {
    std::vector<double> values;
    std::vector<double> weights;
    double count = 0;
    double least = 0;
    double most = 0;
    std::shared_ptr<const Tally> tally;
  };

  explicit Observations(Store store) : store_(std::make_shared<Store>(std::move(store))) {}

  std::shared_ptr<Store> store_;
};

Problem checkNotEmpty(const Observations& data);

}  // namespace lab
