#pragma once

#include <optional>
#include <vector>

#include "numeric/result.hpp"

namespace lab {

/// A Beta(α, β) prior on p has the shape of the likelihood of α − 1 imaginary heads and β − 1 imaginary tails.
struct CoinPrior {
  double alpha = 0;
  double beta = 0;
  /// Negative for an α or β below 1, which no flips can stand for.
  double heads = 0;
  double tails = 0;
  /// The imaginary flips for each side, on average.
  double strength = 0;
  /// The proportion of them that are heads. With none, or a negative number, it is the peak that was asked for.
  double peak = 0;
};

/// The prior of this strength and peak. An α or a β that is given takes the place of the one that they imply.
Result<CoinPrior> coinPrior(double strength, double peak, std::optional<double> alpha, std::optional<double> beta);

/// Bayes' rule at each p in `x`, which runs from 0 to 1 and is closer where a curve is narrow. An end may be ±∞.
struct CoinCurves {
  std::vector<double> x;
  std::vector<double> prior;
  /// L divided by the area under it, so that it can share the densities' axis.
  std::vector<double> scaledLikelihood;
  std::vector<double> posterior;
  std::vector<double> logPrior;
  /// ℓ, which is not rescaled.
  std::vector<double> logLikelihood;
  /// ln prior + ℓ
  std::vector<double> logJoint;
};

Result<CoinCurves> coinCurves(double heads, double flips, double alpha, double beta);

}  // namespace lab
