#include "distributions/parameters.hpp"

#include <limits>

#include "numeric/checks.hpp"

namespace lab {

std::string_view nameOf(Domain domain) {
  switch (domain) {
    case Domain::real: return "real";
    case Domain::positive: return "positive";
    case Domain::nonNegative: return "non-negative";
    case Domain::degrees: return "degrees";
    case Domain::probability: return "probability";
    case Domain::count: return "count";
    case Domain::simplex: return "simplex";
  }
  return {};
}

Interval boundsOf(Domain domain) {
  using Limits = std::numeric_limits<double>;
  switch (domain) {
    case Domain::real: return {Limits::lowest(), Limits::max()};
    case Domain::positive: return {Limits::denorm_min(), Limits::max()};
    case Domain::nonNegative: return {0, Limits::max()};
    // Below 1, any single value would give Student's t a likelihood without limit in a small sample.
    case Domain::degrees: return {1, Limits::infinity()};
    case Domain::count: return {0, maxTrials};
    case Domain::probability:
    case Domain::simplex: return {0, 1};
  }
  return {};
}

Problem checkValue(const Parameter& parameter, double value) {
  switch (parameter.domain) {
    case Domain::real: return checkFinite(parameter.name, value);
    case Domain::positive: return checkPositive(parameter.name, value);
    case Domain::nonNegative:
      return value >= 0 ? checkFinite(parameter.name, value) : Error{Code::negative, parameter.name, value};
    case Domain::degrees: return value > 0 ? Problem() : Error{Code::notAboveZero, parameter.name, value};
    case Domain::probability: return checkProbability(parameter.name, value);
    case Domain::count: return checkWhole(parameter.name, value, 0, maxTrials);
    case Domain::simplex: return Error{Code::needsList, parameter.name};
  }
  return {};
}

bool isSimplex(std::span<const Parameter> parameters) { return parameters.front().domain == Domain::simplex; }

const Parameter& parameterAt(std::span<const Parameter> parameters, std::size_t index) {
  return parameters[isSimplex(parameters) ? 0 : index];
}

Result<std::size_t> indexOf(std::span<const Parameter> parameters, std::string_view name) {
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (parameters[i].name == name) return i;
  }
  std::vector<std::string_view> known;
  for (const Parameter& parameter : parameters) known.push_back(parameter.name);
  return unknown(Code::unknownParameter, "parameter", name, std::move(known));
}

Result<Fixed> arrange(std::span<const Parameter> parameters, std::span<const Named> given) {
  Fixed theta(isSimplex(parameters) ? 0 : parameters.size());
  for (const auto& [name, values, isList] : given) {
    const auto index = indexOf(parameters, name);
    if (!index) return index.error();
    const Parameter& parameter = parameters[*index];
    if (!isList) {
      if (auto problem = checkValue(parameter, values.front())) return *problem;
      theta[*index] = values.front();
      continue;
    }
    if (!isSimplex(parameters)) return Error{Code::needsNumber, parameter.name};
    const auto shares = normalised(parameter.name, values);
    if (!shares) return shares.error();
    if (auto problem = checkLength(parameter.name, values.size(), 1, maxOutcomes)) return *problem;
    theta.assign(shares->begin(), shares->end());
  }
  return theta;
}

}  // namespace lab
