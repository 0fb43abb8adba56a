#pragma once

#include <span>
#include <vector>

#include "inference/linear.hpp"
#include "inference/surfaces.hpp"

/// How well a given line does, with noise of spread 1: σ = 1, or a Laplace scale of 1.
namespace lab {

struct LineLosses {
  std::vector<double> predictions;
  /// The mean squared residual for normal noise, and the mean absolute one for Laplace noise.
  double error = 0;
  /// −ℓ/n, added up from the noise's density and not from `error`.
  double loss = 0;
};

Result<LineLosses> lineLosses(std::span<const double> x, std::span<const double> y, const Line& line, Noise noise);

struct SlopeProfile {
  std::vector<double> slope;
  std::vector<double> error;
  std::vector<double> loss;
};

/// The same two numbers for each slope, with the best intercept for that slope.
Result<SlopeProfile> slopeProfile(std::span<const double> x, std::span<const double> y, Noise noise,
                                  const Span& slopes);

/// The noise's density over residuals.
Result<DensityCurve> noiseCurve(Noise noise, const Span& residuals);

}  // namespace lab
