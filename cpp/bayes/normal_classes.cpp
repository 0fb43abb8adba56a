#include "bayes/normal_classes.hpp"

#include <cmath>
#include <cstddef>
#include <utility>

#include "bayes/rule.hpp"
#include "distributions/normal.hpp"
#include "numeric/checks.hpp"

namespace lab {
namespace {

using Values = std::span<const double>;

Problem checkBells(std::size_t classes, Values mu, Values sigma) {
  constexpr double maxClasses = 1000;
  if (auto problem = checkLength("prior", classes, 1, maxClasses)) return problem;
  if (auto problem = checkSameLength("mu", mu.size(), "prior", classes)) return problem;
  if (auto problem = checkSameLength("sigma", sigma.size(), "prior", classes)) return problem;
  if (auto problem = checkValues("mu", mu)) return problem;
  for (std::size_t h = 0; h < classes; ++h) {
    if (checkPositive("sigma", sigma[h])) return Error{Code::notPositive, "sigma", sigma[h], h};
  }
  return checkValues("sigma", sigma);
}

/// Far enough from every possible class, rounding in (x − μ)² would decide between them.
Problem checkWithinReach(double x, Values prior, Values mu, Values sigma) {
  constexpr double reach = 1e4;
  const auto distance = [&](std::size_t h) { return std::abs(x - mu[h]) / sigma[h]; };
  std::size_t nearest = 0;
  for (std::size_t h = 1; h < prior.size(); ++h) {
    if (prior[nearest] == 0 || (prior[h] > 0 && distance(h) < distance(nearest))) nearest = h;
  }
  if (distance(nearest) <= reach) return {};
  const double margin = reach * sigma[nearest];
  return Error{Code::notBetween, "x", x, {}, mu[nearest] - margin, mu[nearest] + margin};
}

}  // namespace

Result<PosteriorCurves> posteriorCurves(Values prior, Values mu, Values sigma, const Span& x) {
  const auto shares = normalised("prior", prior);
  if (!shares) return shares.error();
  if (auto problem = checkBells(prior.size(), mu, sigma)) return *problem;
  auto xs = pointsOf(x);
  if (!xs) return xs.error();

  PosteriorCurves curves{*std::move(xs), {}, std::vector<ClassCurves>(prior.size())};
  std::vector<double> logLikelihoods(prior.size());
  for (const double at : curves.x) {
    if (auto problem = checkWithinReach(at, prior, mu, sigma)) return *problem;
    for (std::size_t h = 0; h < prior.size(); ++h) logLikelihoods[h] = normal().logPdf({mu[h], sigma[h]}, at);
    const auto belief = bayes(prior, logLikelihoods);
    if (!belief) return belief.error();
    curves.evidence.push_back(std::exp(belief->logEvidence));
    for (std::size_t h = 0; h < prior.size(); ++h) {
      curves.classes[h].likelihood.push_back(std::exp(logLikelihoods[h]));
      curves.classes[h].joint.push_back(std::exp(std::log((*shares)[h]) + logLikelihoods[h]));
      curves.classes[h].posterior.push_back(belief->posterior[h]);
    }
  }
  return curves;
}

}  // namespace lab
