#include <algorithm>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "bayes/coin_prior.hpp"
#include "bayes/smoothing.hpp"
#include "support.hpp"

namespace lab::test {

using Values = std::vector<double>;

TEST_CASE("imaginary flips: one for each side is Beta(2, 2), and a given shape is read back as flips") {
  const CoinPrior even = ok(coinPrior(1, 0.5, {}, {}));
  CHECK((even.alpha == 2 && even.beta == 2 && even.heads == 1 && even.tails == 1));
  const CoinPrior given = ok(coinPrior(1, 0.5, 4, 2));
  CHECK((given.strength == 2 && given.peak == 0.75));
  const CoinPrior tiny = ok(coinPrior(1, 0.3, 1e-200, {}));
  CHECK((tiny.alpha == 1e-200 && tiny.heads == -1 && tiny.peak == 0.3));
  CHECK_THAT(refusal(coinPrior(-1, 0.5, {}, {})), is({Code::negative, "strength", -1}));
}

TEST_CASE("imaginary flips: the logs add, and no curve has a NaN, even at an infinite end") {
  const double alpha = GENERATE(1e-200, 0.5, 1.0, 2.0, 1e9);
  const double beta = GENERATE(1e-6, 1.0, 7.0, 1e9);
  const double heads = GENERATE(0.0, 1.0, 3.0);
  const CoinCurves curves = ok(coinCurves(heads, 3, alpha, beta));
  CHECK((curves.x.front() == 0 && curves.x.back() == 1 && std::ranges::is_sorted(curves.x)));
  for (const Values* curve : {&curves.prior, &curves.scaledLikelihood, &curves.posterior, &curves.logJoint})
    CHECK(std::ranges::none_of(*curve, [](double y) { return std::isnan(y); }));
  const std::size_t middle = curves.x.size() / 2;
  const double sum = curves.logPrior[middle] + curves.logLikelihood[middle];
  CHECK(std::abs(curves.logJoint[middle] - sum) < 1e-6 * (1 + std::abs(sum)));
}

TEST_CASE("imaginary rolls rescue a face that was never seen") {
  const Values counts{3, 2, 3, 0, 1, 9};
  CHECK(ok(smoothedProportions(counts, 1, {}))[3] == 1.0 / 24);
  const Values losses = ok(smoothingLosses(counts, Values{0, 0, 0, 2, 0, 0}, Values{0, 1, 1e200}, {}));
  CHECK(losses[0] == infinity);
  CHECK_THAT(losses[1], WithinRel(std::log(24.0), 1e-15));
  CHECK_THAT(losses[2], WithinRel(std::log(6.0), 1e-15));
  CHECK(std::isnan(ok(smoothedProportions(Values{0, 0}, 0, {}))[0]));
  CHECK_THAT(refusal(smoothedProportions(Values{1, -2}, 1, {})), is({Code::negative, "counts", -2, 1}));
}

}  // namespace lab::test
