#pragma once

#include <span>
#include <vector>

#include "numeric/result.hpp"

namespace lab {

/// w₀ + w₁ x + w₂ x² + … at each x.
Result<std::vector<double>> polynomial(std::span<const double> x, std::span<const double> weights);

struct PolynomialLosses {
  /// The mean squared error.
  double error = 0;
  /// ½ Σ (yᵢ − ŷᵢ)², which is −ℓ but for a constant when the noise has σ = 1.
  double misfit = 0;
  /// (decay/2) Σ wₖ² without w₀, which is minus the log of the prior but for a constant.
  double penalty = 0;
};

/// The two terms whose sum `fitPolynomial` minimises, and the mean squared error.
Result<PolynomialLosses> polynomialLosses(std::span<const double> x, std::span<const double> y,
                                          std::span<const double> weights, double decay);

/// Mean squared errors, one for each fit.
struct ValidationCurve {
  std::vector<double> training;
  /// NaN where the fit is not unique, since equally good fits then differ on new points.
  std::vector<double> heldOut;
};

/// Fits x and y with each degree in turn, and within that with each decay.
Result<ValidationCurve> validationCurve(std::span<const double> x, std::span<const double> y,
                                        std::span<const double> heldOutX, std::span<const double> heldOutY,
                                        std::span<const double> degrees, std::span<const double> decays);

/// The standard deviation τ of the normal prior that a decay stands for: decay = σ²/τ², with σ = 1.
Result<double> priorSpread(double decay);

}  // namespace lab
