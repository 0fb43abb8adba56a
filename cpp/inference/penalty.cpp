#include "inference/penalty.hpp"

#include "inference/line.hpp"
#include "numeric/checks.hpp"

namespace lab {

Result<PenalisedLoss> penalisedLoss(double loss, double count, std::span<const double> weights, double decay) {
  if (auto problem = checkFinite("loss", loss)) return *problem;
  if (auto problem = checkWhole("count", count, 1, maxWhole)) return *problem;
  if (auto problem = checkValues("weights", weights)) return *problem;
  if (auto problem = checkDecay(decay)) return *problem;
  double penalty = 0;
  // The decay comes first, so that none of it times a huge square is still 0.
  for (const double w : weights) penalty += decay / (2 * count) * w * w;
  return PenalisedLoss{penalty, loss + penalty};
}

}  // namespace lab
