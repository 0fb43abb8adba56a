#pragma once

#include <span>

#include "numeric/result.hpp"

namespace lab {

struct PenalisedLoss {
  /// (decay/2) Σw² / n: each point's part of minus the log of a normal prior, but for a constant.
  double penalty = 0;
  /// The loss plus the penalty, which is lowest at the MAP estimate.
  double total = 0;
};

/// Adds weight decay to `loss`, a mean −ℓ/n over `count` points. `weights` are those that have a prior.
Result<PenalisedLoss> penalisedLoss(double loss, double count, std::span<const double> weights, double decay);

}  // namespace lab
