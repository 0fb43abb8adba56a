#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "numeric/result.hpp"

namespace lab {

/// Entropy as area: each outcome is a rectangle, p wide and as high as its surprise.
struct EntropyTerms {
  /// −log p; ∞ for an impossible outcome.
  std::vector<double> surprise;
  /// −p log p; 0 for an impossible outcome.
  std::vector<double> area;
  double entropy = 0;
  /// The entropy if all outcomes were equally likely, which no other p exceeds.
  double maximum = 0;
};

/// H(p) = −Σ p ln p, in nats.
Result<double> entropy(std::span<const double> p);

/// `unit` is "nats" or "bits".
Result<EntropyTerms> entropyTerms(std::span<const double> p, std::string_view unit);

}  // namespace lab
