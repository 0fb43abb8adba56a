#include "models/language/comparison.hpp"

#include <cmath>

#include "support.hpp"

namespace lab::test {

TEST_CASE("the best counts look back just as far as the text needs", "[comparison]") {
  // One letter of context leaves the letter after an a in doubt, and two settle it.
  std::u32string letters;
  while (letters.size() < 900) letters += U"aab";
  const auto corpus = Corpus::from({letters, std::vector<std::uint8_t>(letters.size(), 1)});
  const LetterCounts counts(*corpus);
  const BestCounts best = bestCounts(counts);
  CHECK(best.context == 2);
  CHECK(best.added == 0.001);
  CHECK(best.heldOut.bits == counts.losses(2, 0.001)->heldOut.bits);
  CHECK(best.heldOut.bitsPerLetter < 1e-4);
}

TEST_CASE("tokens of three letters have the cube of the letters' perplexity", "[comparison]") {
  CHECK(perToken(24, 12)->bitsPerToken == 2);
  CHECK(perToken(24, 12)->perplexity == 4);
  CHECK(perToken(24, 4)->perplexity == 64);
  CHECK(perToken(0, 1)->perplexity == 1);
  CHECK(perToken(infinity, 3)->perplexity == infinity);
  CHECK_FALSE(perToken(-1, 3));
  CHECK_FALSE(perToken(notANumber, 3));
  CHECK_FALSE(perToken(24, 0));
  CHECK_FALSE(perToken(24, 1.5));
}

}  // namespace lab::test
