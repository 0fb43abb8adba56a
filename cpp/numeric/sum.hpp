#pragma once

#include <cmath>
#include <concepts>
#include <initializer_list>

namespace lab {

/// Neumaier's compensated sum: its rounding error does not grow with the number of terms.
/// A sum of SIMD vectors is one such sum in each lane.
template <class Term>
class SumOf {
 public:
  // Even in code that is built for size, since a call would cost more than the sum.
  [[gnu::always_inline]] SumOf& operator+=(Term term) {
    const Term next = sum_ + term;
    // Knuth's two-sum finds what was lost with no branch, which terms of mixed size would keep mispredicting.
    const Term added = next - sum_;
    lost_ += (sum_ - (next - added)) + (term - added);
    sum_ = next;
    return *this;
  }

  double value() const {
    if constexpr (std::same_as<Term, double>) {
      // An infinite term makes the compensation NaN, so it is left out then.
      return std::isfinite(sum_) ? sum_ + lost_ : sum_;
    } else {
      SumOf<double> lanes;
      for (const double part : {sum_[0], sum_[1], lost_[0] + lost_[1]}) lanes += part;
      return std::isfinite(sum_[0] + sum_[1]) ? lanes.value() : sum_[0] + sum_[1];
    }
  }

 private:
  Term sum_{};
  Term lost_{};
};

using Sum = SumOf<double>;

}  // namespace lab
