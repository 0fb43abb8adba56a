#include "inference/ascent.hpp"

#include <algorithm>

#include "support.hpp"

namespace lab::test {
namespace {

/// The data's mean is 0 and its deviation 1.
Ascent climb(const Model& start, double stepSize, double steps) {
  return ok(ascend(start, data({-1, 1}), {.stepSize = stepSize, .steps = steps, .tolerance = 1e-8}));
}

}  // namespace

TEST_CASE("one step follows the gradient of the mean log-likelihood") {
  const auto [path, ending] = climb(normal(2, 1), 0.25, 1);
  CHECK(ending == Ending::outOfSteps);
  REQUIRE(path.size() == 2);
  CHECK_THAT(path[1].theta[0], WithinRel(2 - 0.25 * 2, 1e-14));
  CHECK_THAT(path[1].theta[1], WithinRel(1 + 0.25 * (5 - 1), 1e-14));
}

TEST_CASE("small steps climb to the MLE") {
  const auto [path, ending] = climb(normal(2, 2), 0.1, 5000);
  CHECK(ending == Ending::converged);
  CHECK_THAT(path.back().theta[0], WithinAbs(0, 1e-7));
  CHECK_THAT(path.back().theta[1], WithinAbs(1, 1e-7));
  CHECK(std::none_of(path.begin(), path.begin() + 100, [](const AscentPoint& point) { return point.overshot; }));
}

// Near the peak the curvature in σ is 2, so a step passes it above η = 1/2 and loses height above η = 1.
TEST_CASE("a long step overshoots, and a longer one falls") {
  const auto first = [](double stepSize) { return climb(normal(0, 1.001), stepSize, 1).path[1]; };
  CHECK_FALSE(first(0.45).overshot);
  CHECK(first(0.55).overshot);
  CHECK_FALSE(first(0.95).fell);
  CHECK(first(1.05).fell);
}

TEST_CASE("a step out of the domain is not taken") {
  const auto [path, ending] = climb(normal(0, 2), 10, 5);
  CHECK(ending == Ending::leftDomain);
  CHECK(path.size() == 1);
}

}  // namespace lab::test
