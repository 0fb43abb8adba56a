#include "bayes/smoothing.hpp"

#include <cstddef>
#include <numeric>

#include "numeric/checks.hpp"
#include "numeric/special.hpp"

namespace lab {
namespace {

using Values = std::vector<double>;

double totalOf(std::span<const double> counts) { return std::reduce(counts.begin(), counts.end()); }

Problem checkCounts(std::string_view name, std::span<const double> counts) {
  for (std::size_t k = 0; k < counts.size(); ++k) {
    if (auto problem = checkCount(name, counts[k])) {
      problem->index = k;
      return problem;
    }
  }
  return {};
}

/// Each outcome's imaginary count at a strength of 1.
Result<Values> unitCounts(std::span<const double> counts, std::optional<std::span<const double>> peak) {
  if (counts.size() < 2) return Error{Code::tooFewOutcomes, "counts"};
  if (auto problem = checkCounts("counts", counts)) return *problem;
  if (!peak) return Values(counts.size(), 1.0);
  if (auto problem = checkSameLength("peak", peak->size(), "counts", counts.size())) return *problem;
  const auto proportions = normalised("peak", *peak);
  if (!proportions) return proportions.error();
  Values unit = *proportions;
  for (double& each : unit) each *= static_cast<double>(counts.size());
  return unit;
}

Values smoothed(std::span<const double> counts, double strength, const Values& unit) {
  Values p(counts.size());
  for (std::size_t k = 0; k < p.size(); ++k) p[k] = counts[k] + strength * unit[k];
  const double total = totalOf(p);
  for (double& each : p) each = total > 0 ? each / total : notANumber;
  return p;
}

}  // namespace

Problem checkCount(std::string_view name, double value) {
  if (auto problem = checkFinite(name, value)) return problem;
  if (value < 0) return Error{Code::negative, name, value};
  if (value > maxMagnitude) return Error{Code::tooLarge, name, value, {}, -maxMagnitude, maxMagnitude};
  return {};
}

Result<Values> smoothedProportions(std::span<const double> counts, double strength,
                                   std::optional<std::span<const double>> peak) {
  const auto unit = unitCounts(counts, peak);
  if (!unit) return unit.error();
  if (auto problem = checkCount("strength", strength)) return *problem;
  return smoothed(counts, strength, *unit);
}

Result<Values> smoothingLosses(std::span<const double> counts, std::span<const double> heldOut,
                               std::span<const double> strengths, std::optional<std::span<const double>> peak) {
  const auto unit = unitCounts(counts, peak);
  if (!unit) return unit.error();
  if (auto problem = checkSameLength("heldOut", heldOut.size(), "counts", counts.size())) return *problem;
  if (auto problem = checkCounts("heldOut", heldOut)) return *problem;
  if (auto problem = checkCounts("strengths", strengths)) return *problem;
  const double total = totalOf(heldOut);
  if (total == 0) return Error{Code::zeroWeights, "heldOut"};

  Values losses;
  for (const double strength : strengths) {
    const Values p = smoothed(counts, strength, *unit);
    double loss = 0;
    for (std::size_t k = 0; k < p.size(); ++k) loss -= xLogY(heldOut[k] / total, p[k]);
    losses.push_back(loss);
  }
  return losses;
}

}  // namespace lab
