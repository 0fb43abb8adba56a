#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "numeric/result.hpp"

/// p is the truth and q the model. Either may hold zeros; q = 0 where p > 0 gives ∞.
namespace lab {

/// H(p, q) = −Σ p ln(q + δ). δ is 0 in the definition; much code adds a little to keep it finite.
Result<double> crossEntropy(std::span<const double> truth, std::span<const double> model, double delta,
                            std::string_view unit);

/// KL(p ‖ q) = Σ p ln(p / q)
Result<double> klDivergence(std::span<const double> truth, std::span<const double> model, std::string_view unit);

/// The mean of −log q(x) over the first outcome, the first two, and so on.
Result<std::vector<double>> runningSurprise(std::span<const double> model, std::span<const double> outcomes,
                                            std::string_view unit);

}  // namespace lab
