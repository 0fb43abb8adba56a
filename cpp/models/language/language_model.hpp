#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "information/text_loss.hpp"
#include "models/language/corpus.hpp"

namespace lab {

/// A language model is one die for each context. Counts and the network differ only in how they find it.
struct LanguageModel {
  const Alphabet* alphabet;
  /// The most letters that it looks back.
  std::size_t context;
  /// The probability of each face. All are 0 where the model has no die.
  std::function<std::vector<double>(std::span<const Face>)> dieAfter;
};

struct ScoredLetter {
  std::u32string letter;
  /// −1 if the alphabet lacks it, which makes it impossible.
  int face;
  /// The character that it is part of.
  std::size_t character;
  double bits;
};

struct ScoredCharacter {
  std::u32string text;
  double bits;
};

struct TextScore {
  TextLoss loss;
  std::vector<ScoredLetter> letters;
  std::vector<ScoredCharacter> characters;
};

/// The die for the letter after `start`, with each probability raised to 1/temperature and then rescaled.
Result<std::vector<double>> nextLetter(const LanguageModel& model, const Spelling& start, double temperature);

/// The surprise at each letter of `text`, when it follows `start`.
Result<TextScore> scoreText(const LanguageModel& model, const Spelling& text, const Spelling& start);

/// `start`, and then `count` letters, each rolled from the die for those before it. It ends early where there is none.
Result<std::u32string> sampleText(const LanguageModel& model, const Spelling& start, double count, double seed,
                                  double temperature);

}  // namespace lab
