#include "inference/penalty.hpp"

#include "inference/logistic.hpp"
#include "support.hpp"

namespace lab::test {

TEST_CASE("a penalty is shared among the points") {
  const auto [penalty, total] = ok(penalisedLoss(0.5, 10, std::vector{3.0, -4.0}, 2));
  CHECK_THAT(penalty, WithinRel(2.5));
  CHECK_THAT(total, WithinRel(3.0));
  CHECK(ok(penalisedLoss(0.5, 10, std::vector{1e200}, 0)).total == 0.5);
}

TEST_CASE("a penalised loss is lowest at the logistic fit with that decay") {
  const std::vector x{1.0, 2.0, 4.0, 7.0};
  const std::vector y{0.0, 0.0, 1.0, 1.0};
  const auto totalAt = [&](const Line& line) {
    return ok(penalisedLoss(ok(logisticLosses(x, y, line)).loss, 4, std::vector{line.slope}, 0.3)).total;
  };
  const Line best = ok(fitLogistic(x, y, 0.3)).line;
  for (const double by : {-1e-4, 1e-4}) {
    CHECK(totalAt({best.slope + by, best.intercept}) > totalAt(best));
    CHECK(totalAt({best.slope, best.intercept + by}) > totalAt(best));
  }
}

TEST_CASE("a penalised loss names a bad argument") {
  const std::vector weights{1.0};
  CHECK(refusal(penalisedLoss(infinity, 1, weights, 1)).argument == "loss");
  CHECK(refusal(penalisedLoss(1, 0, weights, 1)).argument == "count");
  CHECK(refusal(penalisedLoss(1, 1, std::vector{infinity}, 1)).argument == "weights");
  CHECK(refusal(penalisedLoss(1, 1, weights, -1)).argument == "decay");
}

}  // namespace lab::test
