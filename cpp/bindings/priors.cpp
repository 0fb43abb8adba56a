#include "bayes/coin_posterior.hpp"
#include "bayes/coin_prior.hpp"
#include "bayes/smoothing.hpp"
#include "bindings/bind.hpp"
#include "inference/fit.hpp"

namespace lab::js {

[[gnu::constructor]] static void bindPriors() {
  bind<coinPosterior>("coinPosterior(heads, flips, { alpha = 1, beta = 1 })",
                      "A beta prior, flat unless given, after these flips. `mode` is NaN if there is no one mode.");
  bind<coinPrior>("coinPrior(strength, { peak = 0.5, alpha, beta })",
                  "The beta prior of `strength` imaginary flips for each side, unless `alpha` or `beta` is given.");
  bind<coinCurves>("coinCurves(heads, flips, { alpha = 1, beta = 1 })",
                   "The prior, the likelihood and the posterior from p = 0 to 1, and their logs.");
  bind<smoothedProportions>("smoothedProportions(counts, strength, { peak })",
                            "The MAP estimate after adding `strength` imaginary counts for each outcome.");
  bind<smoothingLosses>("smoothingLosses(counts, heldOut, strengths, { peak })",
                        "That estimate's mean loss on held-out counts, in nats, at each strength.");
}

}  // namespace lab::js
