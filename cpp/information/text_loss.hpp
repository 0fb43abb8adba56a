#pragma once

#include <cmath>
#include <cstddef>

#include "numeric/special.hpp"

namespace lab {

/// A model's surprise at some text. It is ∞ if the model calls any letter impossible, and 0 for no text.
struct TextLoss {
  std::size_t letters = 0;
  std::size_t characters = 0;
  std::size_t impossible = 0;
  /// −Σ log₂ p(letter | context)
  double bits = 0;
  double bitsPerLetter = 0;
  double bitsPerCharacter = 0;
  /// The faces of a fair die that would surprise as much, letter for letter.
  double perplexity = 1;

  static TextLoss of(double bits, std::size_t letters, std::size_t characters, std::size_t impossible) {
    if (letters == 0) return {};
    if (impossible > 0) bits = infinity;
    const double perLetter = bits / static_cast<double>(letters);
    const double perCharacter = bits / static_cast<double>(characters);
    return {letters, characters, impossible, bits, perLetter, perCharacter, std::exp2(perLetter)};
  }
};

}  // namespace lab
