#include "bayes/normal_classes.hpp"
#include "bayes/rule.hpp"
#include "bindings/bind.hpp"

namespace lab::js {

[[gnu::constructor]] static void bindBayes() {
  bind<bayes>("bayes(prior, logLikelihoods)", "Bayes' rule: each hypothesis's posterior, and the log of the evidence.");
  bind<posteriorCurves>("posteriorCurves(prior, mu, sigma, x)",
                        "Bayes' rule over a span, for classes that each have a normal distribution.");
}

}  // namespace lab::js
