#include "information/binary_losses.hpp"

#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <vector>

#include "numeric/special.hpp"
#include "support.hpp"

namespace lab::test {

TEST_CASE("binary losses have the slopes that finite differences give") {
  const double label = GENERATE(0.0, 0.3, 0.95, 1.0);
  const double z = GENERATE(-5.0, -0.7, 0.0, 3.0);
  constexpr double h = 1e-5;
  const BinaryLosses at = ok(binaryLosses(std::vector{z - h, z, z + h}, label));
  CHECK_THAT(at.crossEntropySlope[1], WithinAbs((at.crossEntropy[2] - at.crossEntropy[0]) / (2 * h), 1e-9));
  CHECK_THAT(at.squaredErrorSlope[1], WithinAbs((at.squaredError[2] - at.squaredError[0]) / (2 * h), 1e-9));
}

TEST_CASE("binary losses keep their digits at huge logits") {
  const BinaryLosses at = ok(binaryLosses(std::vector{-1000.0, 50.0}, 1));
  CHECK(at.crossEntropy[0] == 1000);
  CHECK(at.crossEntropySlope[0] == -1);
  CHECK(at.squaredErrorSlope[0] == 0);
  CHECK_THAT(at.crossEntropy[1], WithinRel(std::exp(-50.0), 1e-14));
  CHECK_THAT(at.squaredErrorSlope[1], WithinRel(-2 * std::exp(-100.0), 1e-14));
}

TEST_CASE("binary losses both descend to the logit of a smoothed label") {
  const double label = ok(smoothLabel(1, 0.2, 2));
  CHECK_THAT(ok(logit(label)), WithinRel(std::log(9.0), 1e-14));
  const LogitPaths paths = ok(descendLogit(-5, label, 1, 5000));
  REQUIRE(paths.crossEntropy.size() == 5001);
  CHECK(paths.squaredError.front() == -5);
  CHECK_THAT(paths.crossEntropy.back(), WithinRel(std::log(9.0), 1e-12));
  CHECK_THAT(paths.squaredError.back(), WithinRel(std::log(9.0), 1e-12));
}

TEST_CASE("binary losses name the argument that they refuse") {
  CHECK_THAT(refusal(logit(1.5)), is({Code::notBetween, "q", 1.5}));
  CHECK_THAT(refusal(smoothLabel(1, -0.1, 2)), is({Code::notBetween, "smoothing", -0.1}));
  CHECK_THAT(refusal(smoothLabel(1, 0.1, 1)), is({Code::notWhole, "classes", 1}));
  CHECK_THAT(refusal(binaryLosses(std::vector{0.0, infinity}, 1)), is({Code::notFinite, "logits", infinity, 1}));
  CHECK_THAT(refusal(binaryLosses(std::vector{0.0}, 2)), is({Code::notBetween, "label", 2}));
  CHECK_THAT(refusal(descendLogit(infinity, 1, 1, 1)), is({Code::notFinite, "start"}));
  CHECK_THAT(refusal(descendLogit(0, 1, -1, 1)), is({Code::notPositive, "stepSize", -1}));
  CHECK_THAT(refusal(descendLogit(0, 1, 1, 0.5)), is({Code::notWhole, "steps", 0.5}));
}

}  // namespace lab::test
