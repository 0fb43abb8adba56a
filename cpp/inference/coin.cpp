#include "inference/coin.hpp"

#include <cmath>

#include "distributions/parameters.hpp"
#include "numeric/checks.hpp"
#include "numeric/special.hpp"

namespace lab {

Result<CoinConstants> coinConstants(double heads, double flips) {
  if (auto problem = checkWhole("flips", flips, 0, maxTrials)) return *problem;
  if (auto problem = checkWhole("heads", heads, 0, flips)) return *problem;
  // The beta integral: ∫₀¹ C(n, m) pᵐ (1 − p)ⁿ⁻ᵐ dp = 1 / (n + 1), whatever m is.
  const double logArea = 0 - std::log1p(flips);
  const double logCoefficient = logChoose(flips, heads);
  return CoinConstants{logCoefficient, logArea - logCoefficient, logArea};
}

}  // namespace lab
