#include "bayes/coin_prior.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "bayes/coin_posterior.hpp"
#include "bayes/smoothing.hpp"
#include "distributions/model.hpp"
#include "numeric/checks.hpp"
#include "numeric/special.hpp"

namespace lab {
namespace {

Model densityOf(const CoinPosterior& belief) {
  return *Model::from("beta", std::array{Named{"alpha", {belief.alpha}, false}, Named{"beta", {belief.beta}, false}});
}

/// Even steps, with finer ones across each narrow peak and towards the ends, where a density may shoot up.
std::vector<double> gridFor(const std::array<CoinPosterior, 3>& beliefs) {
  std::vector<double> x;
  for (int i = 0; i <= 100; ++i) x.push_back(i / 100.0);
  for (const double near : {5e-3, 2e-3, 1e-3, 1e-4}) x.insert(x.end(), {near, 1 - near});
  for (const CoinPosterior& belief : beliefs) {
    if (!std::isnan(belief.mode)) x.push_back(belief.mode);
    const double deviation = std::sqrt(belief.mean * (1 - belief.mean) / (belief.alpha + belief.beta + 1));
    if (deviation > 0.06) continue;
    for (int i = -30; i <= 30; ++i) x.push_back(std::clamp(belief.mean + i * deviation / 6, 0.0, 1.0));
  }
  std::ranges::sort(x);
  x.erase(std::ranges::unique(x).begin(), x.end());
  return x;
}

}  // namespace

Result<CoinPrior> coinPrior(double strength, double peak, std::optional<double> alpha, std::optional<double> beta) {
  if (auto problem = checkCount("strength", strength)) return *problem;
  if (auto problem = checkProbability("peak", peak)) return *problem;
  if (auto problem = checkPositive("alpha", alpha.value_or(1))) return *problem;
  if (auto problem = checkPositive("beta", beta.value_or(1))) return *problem;

  const double heads = alpha ? *alpha - 1 : 2 * strength * peak;
  const double tails = beta ? *beta - 1 : 2 * strength * (1 - peak);
  CoinPrior prior{alpha.value_or(heads + 1), beta.value_or(tails + 1), heads, tails, strength, peak};
  if (alpha || beta) {
    prior.strength = heads / 2 + tails / 2;
    if (heads >= 0 && tails >= 0 && prior.strength > 0) prior.peak = heads / 2 / prior.strength;
  }
  return prior;
}

Result<CoinCurves> coinCurves(double heads, double flips, double alpha, double beta) {
  const auto after = coinPosterior(heads, flips, alpha, beta);
  if (!after) return after.error();
  const CoinPosterior before = *coinPosterior(0, 0, alpha, beta);
  // Under a flat prior, the posterior is the likelihood over its area.
  const CoinPosterior dataAlone = *coinPosterior(heads, flips, 1, 1);
  const Model prior = densityOf(before);
  const Model scaledLikelihood = densityOf(dataAlone);
  const Model posterior = densityOf(*after);

  CoinCurves curves;
  curves.x = gridFor({before, dataAlone, *after});
  for (const double p : curves.x) {
    const double logPrior = *prior.logPdf(p);
    const double logPosterior = *posterior.logPdf(p);
    curves.prior.push_back(std::exp(logPrior));
    curves.scaledLikelihood.push_back(*scaledLikelihood.pdf(p));
    curves.posterior.push_back(std::exp(logPosterior));
    curves.logPrior.push_back(logPrior);
    curves.logLikelihood.push_back(xLogY(heads, p) + xLog1mY(flips - heads, p));
    // Prior × likelihood = posterior × evidence, and this side has the limit at an end where the other is ∞ × 0.
    curves.logJoint.push_back(logPosterior + after->logEvidence);
  }
  return curves;
}

}  // namespace lab
