#include "inference/fit.hpp"

#include "inference/likelihood.hpp"
#include "inference/profile.hpp"

namespace lab {
namespace {

Interval intervalOf(const Likelihood& likelihood, const Fit& best, Fixed fixed, std::size_t index, Domain domain) {
  return profileInterval(best.theta[index], boundsOf(domain), [&](double value) {
    fixed[index] = value;
    const auto profile = likelihood.maximise(fixed);
    return profile ? best.logLikelihood - likelihood.log(profile->theta) : infinity;
  });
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
    best.intervals[i] = intervalOf(*likelihood, best, fixed, i, parameterAt(family.parameters(), i).domain);
  }
  return best;
}

}  // namespace lab
