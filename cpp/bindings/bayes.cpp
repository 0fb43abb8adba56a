#include "bayes/rule.hpp"
#include "bindings/bind.hpp"

namespace lab::js {

[[gnu::constructor]] static void bindBayes() {
  bind<bayes>("bayes(prior, logLikelihoods)", "Bayes' rule: each hypothesis's posterior, and the log of the evidence.");
}

}  // namespace lab::js
