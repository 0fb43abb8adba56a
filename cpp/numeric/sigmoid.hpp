#pragma once

#include <cmath>

namespace lab {

/// q = 1 / (1 + e⁻ᶻ) and 1 − q, from one exponential that cannot overflow. Subtracting q from 1 would lose digits.
struct Sigmoid {
  // Inlined even in code that is built for size, since a fit makes dozens for each point.
  [[gnu::always_inline]] explicit Sigmoid(double logit)
      : z(logit), odds(std::exp(-std::abs(z))), q(bySign(odds, 1) / (1 + odds)), notQ(bySign(1, odds) / (1 + odds)) {}

  /// One of two finite numbers, by the sign of z. A branch would be mispredicted for half of the points.
  [[gnu::always_inline]] double bySign(double ifNegative, double ifPositive) const {
    const double half = std::copysign(0.5, z);
    return (0.5 - half) * ifNegative + (0.5 + half) * ifPositive;
  }

  /// q − y, for a label y from 0 to 1.
  double error(double y) const { return (1 - y) * q - y * notQ; }

  /// −[y ln q + (1 − y) ln(1 − q)], where −ln q = ln(1 + e⁻ᶻ) and −ln(1 − q) = ln(1 + eᶻ).
  double crossEntropy(double y) const {
    const double against = bySign(y, 1 - y);
    return (std::isinf(z) && against == 0 ? 0 : against * std::abs(z)) + std::log1p(odds);
  }

  double z;
  /// Of the less likely outcome.
  double odds;
  double q;
  double notQ;
};

}  // namespace lab
