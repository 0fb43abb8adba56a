#include "bayes/validation.hpp"

#include <cmath>
#include <limits>
#include <ranges>

#include "bayes/polynomial.hpp"
#include "inference/line.hpp"
#include "numeric/checks.hpp"
#include "numeric/mapped.hpp"

namespace lab {
namespace {

using Values = std::span<const double>;

constexpr double maxSettings = 1000;

/// Horner's rule.
double heightAt(double x, Values weights) {
  double height = 0;
  for (const double weight : std::views::reverse(weights)) height = height * x + weight;
  return height;
}

double meanSquaredError(Values x, Values y, Values weights) {
  double squares = 0;
  for (std::size_t i = 0; i < x.size(); ++i) {
    const double residual = y[i] - heightAt(x[i], weights);
    squares += residual * residual;
  }
  return squares / static_cast<double>(x.size());
}

Problem checkList(std::string_view name, Values values, double most = maxValues) {
  if (auto problem = checkLength(name, values.size(), 1, most)) return problem;
  return checkValues(name, values);
}

}  // namespace

Result<std::vector<double>> polynomial(Values x, Values weights) {
  if (auto problem = checkValues("x", x)) return *problem;
  if (auto problem = checkList("weights", weights)) return *problem;
  return mapped(x, [&](double at) { return heightAt(at, weights); });
}

Result<PolynomialLosses> polynomialLosses(Values x, Values y, Values weights, double decay) {
  if (auto problem = checkPairs(x, y)) return *problem;
  if (auto problem = checkList("weights", weights)) return *problem;
  if (auto problem = checkDecay(decay)) return *problem;
  const double error = meanSquaredError(x, y, weights);
  double penalty = 0;
  for (const double weight : weights.subspan(1)) penalty += decay / 2 * weight * weight;
  return PolynomialLosses{error, static_cast<double>(x.size()) * error / 2, penalty};
}

Result<ValidationCurve> validationCurve(Values x, Values y, Values heldOutX, Values heldOutY, Values degrees,
                                        Values decays) {
  if (auto problem = checkList("heldOutX", heldOutX)) return *problem;
  if (auto problem = checkValues("heldOutY", heldOutY)) return *problem;
  if (auto problem = checkSameLength("heldOutY", heldOutY.size(), "heldOutX", heldOutX.size())) return *problem;
  if (auto problem = checkList("degrees", degrees, maxSettings)) return *problem;
  if (auto problem = checkList("decays", decays, maxSettings)) return *problem;
  ValidationCurve curve;
  for (const double degree : degrees) {
    for (const double decay : decays) {
      const auto fit = fitPolynomial(x, y, degree, decay);
      if (!fit) return fit.error();
      curve.training.push_back(meanSquaredError(x, y, fit->weights));
      curve.heldOut.push_back(fit->status == Status::ok ? meanSquaredError(heldOutX, heldOutY, fit->weights)
                                                        : std::numeric_limits<double>::quiet_NaN());
    }
  }
  return curve;
}

Result<double> priorSpread(double decay) {
  if (auto problem = checkDecay(decay)) return *problem;
  return decay > 0 ? 1 / std::sqrt(decay) : std::numeric_limits<double>::infinity();
}

}  // namespace lab
