#pragma once

#include <cstddef>

#include "models/language/letter_counts.hpp"

namespace lab {

struct BestCounts {
  std::size_t context;
  double added;
  TextLoss heldOut;
};

/// The lowest held-out loss of any context, with 0.001, 0.002, 0.005 and so on up to 10 added to every count.
BestCounts bestCounts(const LetterCounts& counts);

struct TokenLoss {
  double bitsPerToken;
  double perplexity;
};

/// A text's surprise, when the text is cut into this many tokens. The total is the same however it is cut.
Result<TokenLoss> perToken(double bits, double tokens);

}  // namespace lab
