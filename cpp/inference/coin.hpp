#pragma once

#include "numeric/result.hpp"

namespace lab {

/// The parts of a coin's likelihood that do not depend on p.
struct CoinConstants {
  /// ln C(n, m)
  double logCoefficient = 0;
  /// ln ∫₀¹ pᵐ (1 − p)ⁿ⁻ᵐ dp
  double logArea = 0;
  /// The same with C(n, m) included.
  double logAreaWithCoefficient = 0;
};

Result<CoinConstants> coinConstants(double heads, double flips);

}  // namespace lab
