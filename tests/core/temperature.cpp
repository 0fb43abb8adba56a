#include "information/temperature.hpp"

#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "support.hpp"

namespace lab::test {

using Values = std::vector<double>;
using Rows = std::vector<Values>;

TEST_CASE("temperature: a model that is right three times in four is made to say so") {
  const double gap = GENERATE(1e-200, 0.1, 4.0, 1e200);
  const TemperatureFit fit = ok(fitTemperature(Rows(4, {gap, 0}), Values{0, 0, 0, 1}));
  CHECK(fit.status == Status::ok);
  CHECK_THAT(fit.temperature, WithinRel(gap / std::log(3.0), 1e-12));
  const Values losses = ok(temperatureLosses(Rows(4, {gap, 0}), Values{0, 0, 0, 1}, Values{fit.temperature}));
  CHECK_THAT(losses[0], WithinRel(-0.75 * std::log(0.75) - 0.25 * std::log(0.25), 1e-12));
}

TEST_CASE("temperature: one very sure example does not hide the rest") {
  Rows logits(4, {1, 0});
  logits.push_back({1e12, 0});
  CHECK_THAT(ok(fitTemperature(logits, Values{0, 0, 0, 1, 0})).temperature, WithinRel(1 / std::log(3.0), 1e-9));
}

TEST_CASE("temperature: with no best one, the fit says which way the likelihood rises") {
  const Rows logits{{2, 0, 1}, {0, 3, 3}};
  const TemperatureFit allRight = ok(fitTemperature(logits, Values{0, 2}));
  CHECK((allRight.status == Status::noMaximum && allRight.temperature == 0));
  const TemperatureFit allWrong = ok(fitTemperature(logits, Values{1, 0}));
  CHECK((allWrong.status == Status::noMaximum && allWrong.temperature == infinity));
  CHECK(ok(fitTemperature(Rows(3, {0.3, 0.1, 0.7}), Values{0, 1, 2})).temperature == infinity);
  CHECK(ok(fitTemperature(Rows{{5, 5}}, Values{1})).status == Status::notUnique);
}

TEST_CASE("temperature: the extremes give certainty and guessing, and never NaN") {
  CHECK(ok(temperatureLosses(Rows{{1e9, 0}}, Values{0}, Values{1e-305})) == Values{0});
  CHECK(ok(temperatureLosses(Rows{{1e9, 0}}, Values{1}, Values{1e-305})) == Values{infinity});
  CHECK_THAT(ok(temperatureLosses(Rows{{9, 0}}, Values{1}, Values{1e300}))[0], WithinRel(std::log(2.0), 1e-15));
}

TEST_CASE("temperature: a refusal names the example") {
  CHECK(refusal(fitTemperature(Rows{}, Values{})).code == Code::empty);
  CHECK(refusal(fitTemperature(Rows{{1, 0}}, Values{0, 1})).code == Code::differentLengths);
  CHECK(refusal(fitTemperature(Rows{{1, 0}, {}}, Values{0, 0})).index == 1);
  CHECK(refusal(fitTemperature(Rows{{1, 0}}, Values{2})).argument == "labels");
  CHECK(refusal(temperatureLosses(Rows{{1, 0}}, Values{0}, Values{1, 0})).argument == "temperatures");
}

}  // namespace lab::test
