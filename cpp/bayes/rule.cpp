#include "bayes/rule.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/checks.hpp"
#include "numeric/mapped.hpp"
#include "numeric/softmax.hpp"
#include "numeric/special.hpp"

namespace lab {

Result<Belief> bayes(std::span<const double> prior, std::span<const double> logLikelihoods) {
  const auto shares = normalised("prior", prior);
  if (!shares) return shares.error();
  if (auto problem = checkSameLength("logLikelihoods", logLikelihoods.size(), "prior", prior.size())) return *problem;
  double highest = -infinity;
  for (std::size_t h = 0; h < prior.size(); ++h) {
    if (!(logLikelihoods[h] < infinity)) return Error{Code::badLogit, "logLikelihoods", logLikelihoods[h], h};
    if (prior[h] > 0) highest = std::max(highest, logLikelihoods[h]);
  }
  if (highest == -infinity) return Error{Code::impossibleData, "logLikelihoods"};

  // ln prior + ℓ. Each ℓ is measured from the highest, or a huge one would round the prior away.
  std::vector logJoint(prior.size(), -infinity);
  for (std::size_t h = 0; h < prior.size(); ++h) {
    if (prior[h] > 0) logJoint[h] = std::log((*shares)[h]) + (logLikelihoods[h] - highest);
  }
  std::vector logPosterior = logJoint;
  logSoftmaxInPlace<double>(logPosterior);

  // Evidence = joint / posterior for any hypothesis, and the most probable one gives it most exactly.
  Belief belief{{}, highest + (std::ranges::max(logJoint) - std::ranges::max(logPosterior))};
  belief.posterior = mapped(logPosterior, [](double log) { return std::exp(log); });
  return belief;
}

}  // namespace lab
