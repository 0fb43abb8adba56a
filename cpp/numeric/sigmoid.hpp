#pragma once

#include <cmath>

namespace lab {

/// q = 1 / (1 + e⁻ᶻ) and 1 − q, from one exponential that cannot overflow. Subtracting q from 1 would lose digits.
struct Sigmoid {
  explicit Sigmoid(double logit)
      : z(logit),
        odds(std::exp(-std::abs(z))),
        q((z < 0 ? odds : 1) / (1 + odds)),
        notQ((z < 0 ? 1 : odds) / (1 + odds)) {}

  /// q − y, for a label y from 0 to 1.
  double error(double y) const { return (1 - y) * q - y * notQ; }

  /// −[y ln q + (1 − y) ln(1 − q)], where −ln q = ln(1 + e⁻ᶻ) and −ln(1 − q) = ln(1 + eᶻ).
  double crossEntropy(double y) const {
    const double against = z < 0 ? y : 1 - y;
    return (against > 0 ? against * std::abs(z) : 0) + std::log1p(odds);
  }

  double z;
  /// Of the less likely outcome.
  double odds;
  double q;
  double notQ;
};

}  // namespace lab
