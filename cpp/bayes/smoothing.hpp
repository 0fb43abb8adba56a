#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "numeric/result.hpp"

/// Additive smoothing: a prior as imaginary counts, added to the real ones. There are `strength` of them for each
/// outcome. With `peak`, the same number in all are shared out in those proportions.
namespace lab {

/// A real or imaginary count: 0 or more, and not always whole.
Problem checkCount(std::string_view name, double value);

/// The MAP estimate, p̂ₖ = (nₖ + aₖ) / Σ (nⱼ + aⱼ) for imaginary counts aₖ. With no counts of either kind, each is NaN.
Result<std::vector<double>> smoothedProportions(std::span<const double> counts, double strength,
                                                std::optional<std::span<const double>> peak);

/// For each strength, the mean of −ln p̂ over some held-out counts. It is ∞ if p̂ rules one of them out.
Result<std::vector<double>> smoothingLosses(std::span<const double> counts, std::span<const double> heldOut,
                                            std::span<const double> strengths,
                                            std::optional<std::span<const double>> peak);

}  // namespace lab
