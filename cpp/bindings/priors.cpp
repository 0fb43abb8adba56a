#include "bayes/coin_posterior.hpp"
#include "bindings/bind.hpp"
#include "inference/fit.hpp"

namespace lab::js {

[[gnu::constructor]] static void bindPriors() {
  bind<coinPosterior>("coinPosterior(heads, flips, { alpha = 1, beta = 1 })",
                      "A beta prior, flat unless given, after these flips. `mode` is NaN if there is no one mode.");
}

}  // namespace lab::js
