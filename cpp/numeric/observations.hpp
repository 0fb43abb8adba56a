#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "numeric/result.hpp"

namespace lab {

/// Checked data: finite values, each with the number of times that it was seen.
class Observations {
 public:
  /// Without weights, each value counts once.
  static Result<Observations> from(std::vector<double> values, std::optional<std::vector<double>> weights = {});

  std::span<const double> values() const { return values_; }
  double weight(std::size_t i) const { return weights_.empty() ? 1 : weights_[i]; }
  /// n, the total weight.
  double count() const { return count_; }

  /// Calls visit(x, weight) for each value that was seen at all.
  template <class Visit>
  void forEach(Visit visit) const {
    for (std::size_t i = 0; i < values_.size(); ++i) {
      if (weight(i) > 0) visit(values_[i], weight(i));
    }
  }

 private:
  Observations() = default;

  std::vector<double> values_;
  std::vector<double> weights_;
  double count_ = 0;
};

Problem checkNotEmpty(const Observations& data);

}  // namespace lab
