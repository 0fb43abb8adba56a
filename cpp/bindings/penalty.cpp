#include "inference/penalty.hpp"

#include "bindings/bind.hpp"

namespace lab::js {

[[gnu::constructor]] static void bindPenalty() {
  bind<penalisedLoss>("penalisedLoss(loss, count, weights, { decay = 0 })",
                      "The penalty (decay/2) Σw² / count that goes with a mean loss, and their total.");
}

}  // namespace lab::js
