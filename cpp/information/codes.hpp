#pragma once

#include <span>
#include <string>
#include <vector>

#include "numeric/result.hpp"

namespace lab {

/// The tree of yes-or-no questions that finds an outcome in the fewest, on average.
struct HuffmanCode {
  /// The questions that each outcome takes. An impossible one is left out of the tree, and has ∞.
  std::vector<double> lengths;
  double meanLength = 0;
  /// Each outcome's answers, as 0s and 1s.
  std::vector<std::string> words;
};

Result<HuffmanCode> huffman(std::span<const double> p);

/// Σ p × length, over the outcomes that can happen.
Result<double> meanLength(std::span<const double> p, std::span<const double> lengths);

}  // namespace lab
