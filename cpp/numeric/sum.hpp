#pragma once

#include <cmath>

namespace lab {

/// Neumaier's compensated sum: its rounding error does not grow with the number of terms.
class Sum {
 public:
  Sum& operator+=(double term) {
    const double next = sum_ + term;
    // Knuth's two-sum finds what was lost with no branch, which terms of mixed size would keep mispredicting.
    const double added = next - sum_;
    lost_ += (sum_ - (next - added)) + (term - added);
    sum_ = next;
    return *this;
  }

  /// An infinite term makes the compensation NaN, so it is left out then.
  double value() const { return std::isfinite(sum_) ? sum_ + lost_ : sum_; }

 private:
  double sum_ = 0;
  double lost_ = 0;
};

}  // namespace lab
