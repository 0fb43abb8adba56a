#include "bayes/normal_classes.hpp"

#include <cmath>

#include "support.hpp"

namespace lab::test {

using Values = std::vector<double>;

TEST_CASE("normal classes of equal spread have a sigmoid for their posterior") {
  const auto curves = ok(posteriorCurves(Values{0.25, 0.75}, Values{1, -1}, Values{1, 1}, {-60, 60, 41}));
  for (std::size_t i = 0; i < curves.x.size(); ++i) {
    CHECK_THAT(curves.classes[0].posterior[i], WithinRel(1 / (1 + (3 * std::exp(-2 * curves.x[i]))), 1e-11));
  }
  // Both densities have underflowed there.
  CHECK(curves.evidence.front() == 0);
}

TEST_CASE("normal classes with a prior of 0 stay impossible") {
  const auto curves = ok(posteriorCurves(Values{0, 1}, Values{0, 100}, Values{1, 1}, {0, 0, 1}));
  CHECK(curves.classes[0].joint == Values{0});
  CHECK(curves.classes[0].posterior == Values{0});
  CHECK(curves.classes[1].posterior == Values{1});
}

TEST_CASE("normal classes refuse a bad spread, and an x at which rounding would decide") {
  const Values even{0.5, 0.5};
  CHECK_THAT(refusal(posteriorCurves(even, Values{0, 1}, Values{1, 0}, {0, 1, 2})),
             is({Code::notPositive, "sigma", 0, 1}));
  CHECK(refusal(posteriorCurves(even, Values{0, 1}, Values{1, 1}, {0, 1e17, 2})).argument == "x");
  CHECK(refusal(posteriorCurves(Values{0, 1}, Values{1e17, 1}, Values{1, 1}, {1e17, 1e17, 1})).argument == "x");
}

}  // namespace lab::test
