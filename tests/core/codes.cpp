#include "information/codes.hpp"

#include <cmath>

#include "information/narrowing.hpp"
#include "numeric/special.hpp"
#include "support.hpp"

namespace lab::test {

using Values = std::vector<double>;

TEST_CASE("Huffman's tree halves a die of halves") {
  const HuffmanCode code = ok(huffman(Values{0.5, 0.25, 0.125, 0.125}));
  CHECK(code.lengths == Values{1, 2, 3, 3});
  CHECK(code.words == std::vector<std::string>{"0", "10", "110", "111"});
  CHECK(code.meanLength == 1.75);
}

TEST_CASE("an impossible outcome has no word, and a certain one needs no question") {
  const HuffmanCode code = ok(huffman(Values{0, 1}));
  CHECK(code.lengths == Values{infinity, 0});
  CHECK(code.words == std::vector<std::string>{"", ""});
  CHECK(code.meanLength == 0);
}

TEST_CASE("any lengths have a mean") {
  CHECK(ok(meanLength(Values{0.5, 0.25, 0.125, 0.125}, Values{2, 2, 2, 2})) == 2);
  CHECK(ok(meanLength(Values{0.5, 0.5}, Values{1, infinity})) == infinity);
  CHECK_THAT(refusal(meanLength(Values{0.5, 0.5}, Values{1, -1})), is({Code::negative, "lengths", -1, 1}));
  CHECK_THAT(refusal(meanLength(Values{1}, Values{})), is({Code::differentLengths}));
}

TEST_CASE("an interval narrows to the likelihood") {
  // "eaii!" under a die for a, e, i, o, u and !.
  const Narrowing found = ok(narrowInterval(Values{0.2, 0.3, 0.1, 0.2, 0.1, 0.1}, Values{1, 0, 2, 2, 5}));
  const NarrowedInterval last = found.steps.back();
  CHECK_THAT(last.low, WithinRel(0.23354, 1e-14));
  CHECK_THAT(last.high, WithinRel(0.2336, 1e-14));
  CHECK_THAT(last.bits, WithinRel(-std::log2(0.00006), 1e-14));
  // 7653/2¹⁵ to 7654/2¹⁵ is 0.233551 to 0.233582.
  CHECK(found.word == "001110111100101");
}

TEST_CASE("narrowing by a die of halves gives Huffman's words, and no word where it cannot") {
  const Values halves{0.5, 0.25, 0.25, 0};
  CHECK(ok(narrowInterval(halves, Values{1, 0, 2})).word == "10011");
  CHECK(ok(narrowInterval(halves, Values(21, 1))).word.empty());
  CHECK(ok(narrowInterval(halves, Values{3, 0})).steps.back().bits == infinity);
  CHECK_THAT(refusal(narrowInterval(halves, Values{0, 4})), is({Code::notWhole, "outcomes", 4, 1}));
}

}  // namespace lab::test
