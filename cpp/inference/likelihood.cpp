#include "inference/likelihood.hpp"

#include <cmath>

#include "numeric/mapped.hpp"
#include "numeric/sum.hpp"

namespace lab {

double logLikelihood(const Model& model, const Observations& data) {
  return logLikelihoodOf(model.family(), data)(model.theta());
}

LogLikelihood logLikelihoodOf(const Family& family, const Observations& data) {
  return [&family, data, likelihood = std::shared_ptr(family.likelihood(data))](const Theta& theta) {
    return likelihood ? likelihood->log(theta) : sumOfTerms(family, theta, data);
  };
}

double sumOfTerms(const Family& family, const Theta& theta, const Observations& data) {
  Sum sum;
  data.forEach([&](double x, double weight) { sum += weight * family.logPdf(theta, x); });
  // An impossible value outweighs an infinite density.
  return std::isnan(sum.value()) ? -infinity : sum.value();
}

Result<double> logLikelihoodRatio(const Model& model, const Model& rival, const Observations& data) {
  const double difference = logLikelihood(model, data) - logLikelihood(rival, data);
  if (std::isnan(difference)) return Error{Code::noRatio, "data", logLikelihood(model, data)};
  return difference;
}

Result<Theta> gradient(const Model& model, const Observations& data) {
  if (auto problem = checkSupport(model.family(), model.support(), data)) return *problem;
  return model.family().likelihood(data)->gradient(model.theta());
}

LikelihoodTerms likelihoodTerms(const Model& model, const Observations& data) {
  LikelihoodTerms terms;
  terms.logDensities = mapped(data.values(), [&](double x) { return model.family().logPdf(model.theta(), x); });
  terms.densities = mapped(terms.logDensities, [](double log) { return std::exp(log); });
  for (const double density : terms.densities) {
    // A product that has overflowed must not turn a zero into NaN.
    terms.product = density == 0 || terms.product == 0 ? 0 : terms.product * density;
  }
  Sum sum;
  for (const double log : terms.logDensities) sum += log;
  terms.logLikelihood = std::isnan(sum.value()) ? -infinity : sum.value();
  return terms;
}

Problem checkSupport(const Family& family, const Support& support, const Observations& data) {
  const auto i = support.firstOutside(data);
  if (!i) return {};
  Code code = support.open ? Code::outsideOpenSupport : Code::outsideSupport;
  if (support.discrete) code = Code::outsideDiscreteSupport;
  return Error{code, "data", data.values()[*i], i, support.low, support.high, family.name()};
}

}  // namespace lab
