#include "bayes/validation.hpp"

#include <cmath>

#include "support.hpp"

namespace lab::test {

using Values = std::vector<double>;

TEST_CASE("a polynomial's weights go from the constant up") {
  CHECK(ok(polynomial(Values{-1, 0, 2}, Values{1, 2, 3})) == Values{2, 1, 17});
  CHECK(std::isinf(ok(polynomial(Values{1e200}, Values{1, -1, 1, 1}))[0]));
}

TEST_CASE("a polynomial's penalty leaves the constant free") {
  const PolynomialLosses losses = ok(polynomialLosses(Values{0, 1}, Values{6, 7}, Values{5, 2, 3}, 4));
  CHECK(losses.error == 5);
  CHECK(losses.misfit == 5);
  CHECK(losses.penalty == 26);
  CHECK(ok(polynomialLosses(Values{0}, Values{0}, Values{0, 1e200}, 0)).penalty == 0);
}

TEST_CASE("a polynomial that is not unique has no held-out error") {
  // Through (−1, −1) and (1, 1), the best slope is 2/(2 + decay).
  const Values both{-1, 1};
  const ValidationCurve curve = ok(validationCurve(both, both, Values{4}, Values{5}, Values{1, 2}, Values{0, 2}));
  CHECK_THAT(curve.heldOut[0], WithinRel(1.0, 1e-14));
  CHECK_THAT(curve.training[1], WithinRel(0.25, 1e-14));
  CHECK_THAT(curve.heldOut[1], WithinRel(9.0, 1e-14));
  CHECK(std::isnan(curve.heldOut[2]));
  CHECK_THAT(curve.heldOut[3], WithinRel(9.0, 1e-14));
}

TEST_CASE("a polynomial with no decay has an endless prior") {
  CHECK(ok(priorSpread(0.25)) == 2);
  CHECK(std::isinf(ok(priorSpread(0))));
}

}  // namespace lab::test
