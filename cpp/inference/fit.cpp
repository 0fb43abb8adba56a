#include "inference/fit.hpp"

#include "inference/likelihood.hpp"
#include "numeric/bisect.hpp"

namespace lab {
namespace {

/// The values of θ[index] at which ℓ, with the other free entries at their best, is within 1.92 of
/// its peak. That is half the 95% point of χ² with one degree of freedom (Wilks' theorem).
Interval profileInterval(const Likelihood& likelihood, const Fit& best, Fixed fixed, std::size_t index, Domain domain) {
  const double z = normalQuantile(0.975);
  const double cutoff = best.logLikelihood - z * z / 2;
  const auto plausible = [&](double value) {
    fixed[index] = value;
    const auto profile = likelihood.maximise(fixed);
    return profile && likelihood.log(profile->theta) >= cutoff;
  };
  const auto [least, most] = boundsOf(domain);
  return {lastTrue(best.theta[index], least, plausible), lastTrue(best.theta[index], most, plausible)};
}

}  // namespace

std::string_view nameOf(Status status) {
  switch (status) {
    case Status::ok: return "ok";
    case Status::boundary: return "boundary";
    case Status::notUnique: return "not-unique";
    case Status::noMaximum: return "no-maximum";
    case Status::notConverged: return "not-converged";
  }
  return {};
}

Result<Fit> fit(const Family& family, const Observations& data, std::span<const Named> held) {
  const auto arranged = arrange(family.parameters(), held);
  if (!arranged) return arranged.error();
  Fixed fixed = *arranged;
  if (auto problem = checkNotEmpty(data)) return *problem;
  if (auto problem = checkSupport(family, family.support(fixed), data)) return *problem;

  const auto likelihood = family.likelihood(data);
  const auto estimate = likelihood->maximise(fixed);
  if (!estimate) return estimate.error();
  const Theta& theta = estimate->theta;
  Fit best{.status = estimate->status, .theta = theta, .logLikelihood = infinity, .intervals = {}};
  best.intervals.resize(theta.size());
  if (best.status == Status::noMaximum) return best;

  best.logLikelihood = likelihood->log(theta);
  if (best.logLikelihood == -infinity) return Error{"the data is impossible with the fixed parameters"};
  fixed.resize(theta.size());
  for (std::size_t i = 0; i < theta.size(); ++i) {
    if (fixed[i]) continue;
    best.intervals[i] = profileInterval(*likelihood, best, fixed, i, parameterAt(family.parameters(), i).domain);
  }
  return best;
}

}  // namespace lab
