// Entropy and cross-entropy.
#include "information/entropy.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "information/cross_entropy.hpp"
#include "numeric/special.hpp"
#include "practice/exercise.hpp"

namespace lab::practice {
namespace {

using std::numbers::ln2;

double coinEntropy(double p) { return *entropy(std::array{p, 1 - p}); }

Exercise entropyValue(Dice& dice) {
  const auto p = dice.shares(3);
  const double value = *entropy(p);
  return compute({{"p1", p[0]}, {"p2", p[1]}, {"p3", p[2]}}, value,
                 {{"bits", value / ln2}, {"sign", -value}, {"unweighted", -std::log(p[0] * p[1] * p[2]) / 3}});
}

Exercise rareOutcome(Dice& dice) {
  const double before = dice.steps(6, 9, 20);
  const double after = dice.steps(1, 8, 100);
  return predict(dice,
                 {{"before", before},
                  {"after", after},
                  {"was", coinEntropy(before)},
                  {"is", coinEntropy(after)},
                  {"surprise", -std::log(after)}},
                 "falls", {"falls", "rises", "stays"});
}

Exercise bentCoin(Dice& dice) {
  // Heads always gets rarer. What counts is how far the coin is from fair, here in twentieths.
  const double from = dice.whole(1, 9);
  const double to = dice.whole(0, 3) == 0 ? from : dice.whole(1, 9);
  const double before = (10 + from) / 20;
  const double after = (10 - to) / 20;
  const char* moves = to < from ? "rises" : "falls";
  return predict(dice, {{"before", before}, {"after", after}, {"was", coinEntropy(before)}, {"is", coinEntropy(after)}},
                 to == from ? "stays" : moves, {"falls", "rises", "stays"});
}

Exercise dragEntropy(Dice& dice) {
  return drag({}, 0.5, dice.steps(6, 28, 100), 0.015,
              [](double p) { return p >= 0 && p <= 1 ? coinEntropy(p) : notANumber; });
}

/// A truth and a model over two outcomes.
struct Pair {
  std::vector<double> p;
  std::vector<double> q;

  explicit Pair(Dice& dice) : p(dice.shares(2)), q(dice.shares(2)) {}
  std::vector<Number> numbers() const { return {{"p1", p[0]}, {"p2", p[1]}, {"q1", q[0]}, {"q2", q[1]}}; }
};

Exercise crossEntropyValue(Dice& dice) {
  const Pair pair(dice);
  const double value = *crossEntropy(pair.p, pair.q, 0, "nats");
  return compute(pair.numbers(), value,
                 {{"swapped", *crossEntropy(pair.q, pair.p, 0, "nats")},
                  {"bits", value / ln2},
                  {"kl", *klDivergence(pair.p, pair.q, "nats")}});
}

Exercise klValue(Dice& dice) {
  const Pair pair(dice);
  const double value = *klDivergence(pair.p, pair.q, "nats");
  return compute(pair.numbers(), value,
                 {{"reversed", *klDivergence(pair.q, pair.p, "nats")},
                  {"bits", value / ln2},
                  {"cross", *crossEntropy(pair.p, pair.q, 0, "nats")}});
}

Exercise perfectModel(Dice& dice) {
  const double p = dice.steps(11, 19, 20);
  return compute({{"p1", p}, {"p2", 1 - p}}, coinEntropy(p), {{"zero", 0}, {"bits", coinEntropy(p) / ln2}});
}

Exercise klLines(Dice& dice) {
  const double p = dice.steps(7, 9, 10);
  // Never 1 − p, for which the two orders would agree.
  const double q = dice.steps(4, 5, 10);
  return findLine(dice, {{"p1", p}, {"p2", 1 - p}, {"q1", q}, {"q2", 1 - q}});
}

}  // namespace

std::span<const Kind> entropyKinds() {
  static constexpr std::array kinds{
      Kind{"entropy-value", "entropy", Sort::compute, entropyValue},
      Kind{"rare-outcome", "entropy", Sort::predict, rareOutcome, "bent-coin"},
      Kind{"bent-coin", "entropy", Sort::predict, bentCoin},
      Kind{"drag-entropy", "entropy", Sort::drag, dragEntropy},
  };
  return kinds;
}

std::span<const Kind> crossEntropyKinds() {
  static constexpr std::array kinds{
      Kind{"kl-value", "cross-entropy", Sort::compute, klValue},
      Kind{"perfect-model", "cross-entropy", Sort::compute, perfectModel},
      Kind{"kl-lines", "cross-entropy", Sort::line, klLines},
      Kind{"cross-entropy-value", "cross-entropy", Sort::compute, crossEntropyValue},
  };
  return kinds;
}

}  // namespace lab::practice
