#pragma once

#include <cmath>
#include <span>

#include "numeric/observations.hpp"
#include "numeric/special.hpp"
#include "numeric/sum.hpp"

namespace lab {

/// All that the gamma and beta families need to know of some positive values.
struct LogMoments {
  double mean = 1;
  /// ln x̄ less the mean of ln x. It is 0 only if the values are all equal.
  double gap = 0;

  double meanLog() const { return std::log(mean) - gap; }
};

/// The gap as the mean of r − 1 − ln r, for r = value / mean, with one log for a long product of r.
/// Its error is about 1e-16 / √n however small the gap is. It is NaN if a product leaves the range of a double.
template <class Term>
double gapByProducts(std::span<const double> values, double mean, Term term) {
  Sum sum;
  double product = 1;
  for (const double x : values) {
    const double ratio = term(x).first / mean;
    sum += ratio - 1;
    product *= ratio;
    if (product > 1e-100 && product < 1e100) continue;
    sum += product > 1e-200 ? -std::log(product) : notANumber;
    product = 1;
  }
  return (sum += -std::log(product)).value() / static_cast<double>(values.size());
}

/// `term(x)` gives a value and how far it is above `mean`, so that a small gap keeps its digits.
template <class Term>
LogMoments logMomentsOf(const Observations& data, double mean, Term term) {
  if (data.count() == 0) return {};
  if (!data.weighted()) {
    const double gap = gapByProducts(data.values(), mean, term);
    if (std::isfinite(gap) && gap * std::sqrt(data.count()) > 1) return {mean, gap};
  }
  Sum sum;
  data.forEach([&](double x, double weight) {
    const auto [value, excess] = term(x);
    const double share = excess / mean;
    sum += weight * (std::abs(share) < 0.5 ? -log1pMinusX(share) : share - logRatio(value, mean));
  });
  return {mean, sum.value() / data.count()};
}

}  // namespace lab
