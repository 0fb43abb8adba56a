#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <span>

namespace lab {

/// z_k − ln Σ exp z_j. Taking the largest logit from all of them changes nothing, and then no
/// exponential can overflow. Its own term is exactly 1, so log1p keeps the digits of the rest.
template <std::floating_point Real>
void logSoftmaxInPlace(std::span<Real> logits) {
  const Real* top = logits.data();
  Real largest = *top;
  for (const Real& z : logits) {
    if (z > largest) largest = *(top = &z);
  }
  Real rest = 0;
  for (Real& z : logits) {
    z -= largest;
    if (&z != top) rest += std::exp(z);
  }
  const Real logSum = std::log1p(rest);
  for (Real& z : logits) z -= logSum;
}

}  // namespace lab
