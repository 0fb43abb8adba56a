#include <algorithm>
#include <cmath>

#include "numeric/bisect.hpp"
#include "numeric/radix_sort.hpp"
#include "numeric/random.hpp"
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

TEST_CASE("a radix sort orders numbers of either sign and any size") {
  Random random(1);
  std::vector values{infinity, 0.0, -infinity, 5e-324, -5e-324, 1.0, 1.0};
  for (int power = -1000; power <= 1000; power += 3) values.push_back(std::ldexp(random.uniform() - 0.5, power));
  std::vector wanted = values;
  std::ranges::sort(wanted);
  radixSort(values);
  CHECK(values == wanted);
}

TEST_CASE("bad observations are refused with their place") {
  CHECK_THAT(refusal(Observations::from({1, std::nan("")})), is({Code::notFinite, "data", {}, 1}));
  CHECK_THAT(refusal(Observations::from({1, 2}, {{1, -1}})), is({Code::badWeight, "weights", -1, 1}));
  CHECK_THAT(refusal(Observations::from({1, 2}, std::vector{1.0})), is({Code::differentLengths, "weights", 1}));
}

}  // namespace lab::test
