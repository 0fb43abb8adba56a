#include "models/language/comparison.hpp"

#include <array>
#include <cmath>

#include "numeric/checks.hpp"

namespace lab {

BestCounts bestCounts(const LetterCounts& counts) {
  constexpr std::array addedCounts{0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0};
  BestCounts best{0, 0, {.bits = infinity}};
  for (std::size_t context = 0; context <= Windows::longestContext; ++context) {
    for (const double added : addedCounts) {
      const auto losses = counts.losses(static_cast<double>(context), added);
      if (losses && losses->heldOut.bits < best.heldOut.bits) best = {context, added, losses->heldOut};
    }
  }
  return best;
}

Result<TokenLoss> perToken(double bits, double tokens) {
  if (auto problem = checkNumber("bits", bits)) return *problem;
  if (bits < 0) return Error{Code::negative, "bits", bits};
  if (auto problem = checkWhole("tokens", tokens, 1, maxWhole)) return *problem;
  return TokenLoss{bits / tokens, std::exp2(bits / tokens)};
}

}  // namespace lab
