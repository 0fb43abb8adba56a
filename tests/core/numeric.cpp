#include <cmath>

#include "numeric/bisect.hpp"
#include "numeric/sum.hpp"
#include "support.hpp"

namespace lab::test {

TEST_CASE("a sum keeps what rounding would lose") {
  Sum sum;
  for (const double term : {1.0, 1e100, 1.0, -1e100}) sum += term;
  CHECK(sum.value() == 2);
  sum += -infinity;
  CHECK(sum.value() == -infinity);
}

TEST_CASE("bisection finds the last bit at any scale") {
  for (const double edge : {-3.5, 0.0, 1e-300, 7e250}) {
    CHECK(lastTrue(-10, 1e308, [&](double x) { return x <= edge; }) == edge);
    CHECK(lastTrue(1e300, -1e308, [&](double x) { return x >= edge; }) == edge);
  }
  CHECK(lastTrue(0, 1, [](double) { return true; }) == 1);
}

TEST_CASE("messages print numbers as JavaScript reads them") {
  CHECK(text(0.1) == "0.1");
  CHECK(text(0.1 + 0.2) == "0.30000000000000004");
  CHECK(text(-infinity) == "-Infinity");
}

TEST_CASE("bad observations are refused with their place") {
  CHECK(refusal(Observations::from({1, std::nan("")})) == "data[1] must be a finite number, but it is NaN");
  CHECK_THAT(refusal(Observations::from({1, 2}, {{1, -1}})), ContainsSubstring("weights[1]"));
  CHECK_THAT(refusal(Observations::from({1, 2}, std::vector{1.0})), ContainsSubstring("length of weights"));
}

}  // namespace lab::test
