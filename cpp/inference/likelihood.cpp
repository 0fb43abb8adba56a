#include "inference/likelihood.hpp"

#include <cmath>
#include <string>

#include "numeric/sum.hpp"

namespace lab {

double logLikelihood(const Model& model, const Observations& data) {
  const auto likelihood = model.family().likelihood(data);
  return likelihood ? likelihood->log(model.theta()) : -infinity;
}

Result<double> logLikelihoodRatio(const Model& model, const Model& rival, const Observations& data) {
  const double difference = logLikelihood(model, data) - logLikelihood(rival, data);
  if (std::isnan(difference)) return Error{"the log-likelihood is -Infinity under both models, so they have no ratio"};
  return difference;
}

Result<Theta> gradient(const Model& model, const Observations& data) {
  if (auto problem = checkSupport(model.family(), model.support(), data)) return *problem;
  return model.family().likelihood(data)->gradient(model.theta());
}

LikelihoodTerms likelihoodTerms(const Model& model, const Observations& data) {
  LikelihoodTerms terms;
  Sum sum;
  for (const double x : data.values()) {
    const double log = model.family().logPdf(model.theta(), x);
    const double density = std::exp(log);
    terms.logDensities.push_back(log);
    terms.densities.push_back(density);
    // A product that has overflowed must not turn a zero into NaN.
    terms.product = density == 0 || terms.product == 0 ? 0 : terms.product * density;
    sum += log;
  }
  terms.logLikelihood = sum.value();
  return terms;
}

Problem checkSupport(const Family& family, const Support& support, const Observations& data) {
  for (std::size_t i = 0; i < data.values().size(); ++i) {
    if (data.weight(i) == 0 || support.contains(data.values()[i])) continue;
    return mustBe(element("data", i),
                  std::string(support.discrete ? "a whole number " : "") + "from " + text(support.low) + " to " +
                      text(support.high) + " for this " + std::string(family.name()),
                  data.values()[i]);
  }
  return {};
}

}  // namespace lab
