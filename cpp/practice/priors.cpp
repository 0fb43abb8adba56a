// Priors.
#include <algorithm>
#include <array>
#include <cmath>

#include "bayes/coin_posterior.hpp"
#include "bayes/rule.hpp"
#include "bayes/smoothing.hpp"
#include "bayes/validation.hpp"
#include "distributions/normal.hpp"
#include "inference/logistic.hpp"
#include "inference/penalty.hpp"
#include "information/temperature.hpp"
#include "numeric/copies.hpp"
#include "numeric/special.hpp"
#include "practice/exercise.hpp"

namespace lab::practice {
namespace {

/// The likelihoods of the two sexes, for one cat.
struct Cat {
  double weight;
  double female;
  double male;

  /// Under the bells that fit the real cats.
  static Cat weighing(double kg) {
    const auto height = [=](double mu, double sigma) { return std::exp(normal().logPdf({mu, sigma}, kg)); };
    return {kg, height(2.35957447, 0.27105748), height(2.9, 0.46506845)};
  }
  /// As a question prints them.
  Cat rounded() const { return {weight, thousandths(female), thousandths(male)}; }

  /// The probability that it is female.
  double posterior(double prior) const {
    const auto belief = bayes(std::array{prior, 1 - prior}, std::array{std::log(female), std::log(male)});
    return belief ? belief->posterior[0] : notANumber;
  }

  /// Whether the figure, which works from all the digits, shows the same posterior.
  bool matchesFigure(double prior) const {
    return thousandths(posterior(prior)) == thousandths(weighing(weight).posterior(prior));
  }

  std::vector<Number> numbers() const { return {{"weight", weight}, {"female", female}, {"male", male}}; }
  std::vector<Number> numbers(double prior) const {
    std::vector<Number> all = numbers();
    all.insert(all.end(), {{"prior", prior},
                           {"malePrior", 1 - prior},
                           {"area", prior * female},
                           {"maleArea", (1 - prior) * male},
                           {"posterior", thousandths(posterior(prior))}});
    return all;
  }
};

Exercise moreProbable(Dice& dice) {
  // The likelihood always says female and the prior male, so either one alone is wrong half of the time.
  const bool isFemale = dice.flip();
  while (true) {
    const Cat cat = Cat::weighing(dice.steps(21, 25, 10)).rounded();
    const double prior = dice.oneOf({0.05, 0.1, 0.2, 0.25, 0.3, 0.4});
    const double lead = cat.posterior(prior) - 0.5;
    if ((isFemale ? lead : -lead) < 0.06 || !cat.matchesFigure(prior)) continue;
    return predict(dice, cat.numbers(prior), isFemale ? "female" : "male", {"female", "male", "evidence"});
  }
}

Exercise posteriorValue(Dice& dice) {
  while (true) {
    const Cat cat = Cat::weighing(dice.steps(20, 29, 10)).rounded();
    const double prior = dice.steps(1, 9, 10);
    const double answer = cat.posterior(prior);
    if (!cat.matchesFigure(prior)) continue;
    return compute(
        cat.numbers(prior), answer,
        {{"no-prior", cat.posterior(0.5)}, {"area", prior * cat.female}, {"male", 1 - answer}, {"no-data", prior}});
  }
}

Exercise dragPrior(Dice& dice) {
  const Cat cat = Cat::weighing(dice.oneOf({2.2, 2.3, 2.4, 2.5, 2.8, 2.9}));
  return drag({{"weight", cat.weight}, {"even", thousandths(cat.posterior(0.5))}}, 0.5, dice.steps(2, 18, 20), 0.015,
              [=](double prior) { return cat.posterior(prior); });
}

Exercise tiePrior(Dice& dice) {
  const Cat cat = Cat::weighing(dice.steps(40, 59, 20)).rounded();
  // The areas are equal when each sex's prior is in proportion to the other's likelihood.
  const double even = cat.posterior(0.5);
  return compute(cat.numbers(), 1 - even, {{"swapped", even}, {"even", 0.5}, {"ratio", cat.male / cat.female}});
}

Exercise bayesLines(Dice& dice) {
  while (true) {
    const Cat cat = Cat::weighing(dice.steps(21, 25, 10)).rounded();
    const double prior = dice.steps(1, 4, 10);
    if (cat.matchesFigure(prior)) return findLine(dice, cat.numbers(prior));
  }
}

/// A few flips under a beta prior. Heads always leads, or the mode could be the mean.
struct Flips {
  double alpha;
  double beta;
  double flips;
  double heads;

  explicit Flips(Dice& dice)
      : alpha(dice.whole(2, 4)), beta(dice.whole(2, 4)), flips(dice.whole(5, 9)), heads(flips - dice.whole(0, 1)) {}

  CoinPosterior posterior() const { return *coinPosterior(heads, flips, alpha, beta); }
  std::vector<Number> numbers() const {
    return {{"alpha", alpha},
            {"beta", beta},
            {"heads", heads},
            {"tails", flips - heads},
            {"flips", flips},
            {"imaginaryHeads", alpha - 1},
            {"imaginaryTails", beta - 1},
            {"allHeads", posterior().alpha - 1},
            {"allTails", posterior().beta - 1},
            {"newAlpha", posterior().alpha},
            {"newBeta", posterior().beta},
            {"mode", thousandths(posterior().mode)}};
  }
};

Exercise coinMap(Dice& dice) {
  const Flips coin(dice);
  return compute(coin.numbers(), coin.posterior().mode,
                 {{"mean", coin.posterior().mean},
                  {"no-prior", coin.heads / coin.flips},
                  {"no-data", coinPosterior(0, 0, coin.alpha, coin.beta)->mode}});
}

Exercise nextFlip(Dice& dice) {
  const Flips coin(dice);
  return compute(coin.numbers(), coin.posterior().mean,
                 {{"mode", coin.posterior().mode}, {"no-prior", coin.heads / coin.flips}});
}

Exercise mapLines(Dice& dice) { return findLine(dice, Flips(dice).numbers()); }

/// The MAP estimate of the first outcome, with `strength` imaginary counts for each outcome.
double smoothed(std::span<const double> counts, double strength) {
  const auto p = smoothedProportions(counts, strength, {});
  return p ? p->front() : notANumber;
}

Exercise priorOrData(Dice& dice) {
  const double strength = dice.oneOf({20, 50, 100});
  const double flips = dice.oneOf({10, 10, 2 * strength, 1000, 5000});
  const double heads = flips * dice.oneOf({1, 2, 3, 7, 8, 9}) / 10;
  const char* nearer = flips > 2 * strength ? "data" : "prior";
  return predict(dice,
                 {{"strength", strength},
                  {"imaginary", 2 * strength},
                  {"heads", heads},
                  {"flips", flips},
                  {"mle", heads / flips},
                  {"map", thousandths(smoothed(std::array{heads, flips - heads}, strength))}},
                 flips == 2 * strength ? "halfway" : nearer, {"prior", "data", "halfway"});
}

Exercise dragStrength(Dice& dice) {
  const double flips = dice.whole(4, 9);
  const double heads = dice.oneOf({0, 1, flips - 1, flips});
  return drag({{"heads", heads}, {"flips", flips}}, 0, dice.oneOf({1, 2, 5, 10}), 0.01,
              [=](double strength) { return smoothed(std::array{heads, flips - heads}, strength); });
}

Exercise nextDecay(Dice& dice) {
  // Made-up errors, like those of the lesson's points at `decay`.
  const auto ask = [&](std::string_view right, double decay, double training, double heldOut) {
    return predict(dice, {{"training", training}, {"heldOut", heldOut}, {"decay", decay}}, right,
                   {"raise", "lower", "keep"});
  };
  const double which = dice.whole(0, 4);
  if (which < 2) {
    const double training = dice.steps(1, 15, 100);
    return ask("raise", 1e-6, training, dice.whole(8, 40));
  }
  if (which < 4) {
    const double tenths = dice.whole(60, 90);
    return ask("lower", 10, tenths / 10, (tenths + dice.whole(1, 9)) / 10);
  }
  const double training = dice.steps(6, 9, 10);
  return ask("keep", 0.005, training, dice.steps(102, 112, 100));
}

Exercise decayFromPrior(Dice& dice) {
  const double decay = dice.oneOf({0.04, 0.0625, 0.16, 0.25, 1.5625, 4, 6.25, 16, 25, 100});
  const double tau = *priorSpread(decay);
  return compute({{"tau", tau}}, decay, {{"unsquared", 1 / tau}, {"inverted", tau * tau}, {"half", decay / 2}});
}

/// A fits the points better, and B has the smaller weights.
Exercise mapPrefers(Dice& dice) {
  const bool isCloser = dice.flip();
  while (true) {
    const double decay = dice.oneOf({0.1, 0.2, 0.5, 1, 2});
    const std::vector<double> large{dice.whole(3, 6), dice.whole(-5, -2)};
    const std::vector<double> small{dice.whole(1, 2), dice.whole(-2, -1)};
    const double close = dice.whole(10, 14);
    const double loose = close + dice.whole(2, 12);
    const auto total = [&](double loss, const std::vector<double>& weights) {
      return penalisedLoss(loss, 1, weights, decay)->total;
    };
    const double lead = total(loose, small) - total(close, large);
    if ((isCloser ? lead : -lead) < 1) continue;
    return predict(dice,
                   {{"decay", decay},
                    {"large", large},
                    {"small", small},
                    {"close", close},
                    {"loose", loose},
                    {"totalA", total(close, large)},
                    {"totalB", total(loose, small)}},
                   isCloser ? "a" : "b", {"a", "b", "unrelated"});
  }
}

Exercise meanDecay(Dice& dice) {
  const double decay = dice.oneOf({1, 2, 4, 5, 8, 10});
  const double n = dice.oneOf({10, 20, 25, 40, 50, 100});
  return compute({{"decay", decay}, {"n", n}}, decay / n,
                 {{"unchanged", decay}, {"multiplied", decay * n}, {"doubled", 2 * decay / n}});
}

Exercise decayLines(Dice& dice) {
  const double sigma = dice.whole(2, 3);
  const double tau = dice.oneOf({0.5, 4, 5, 10});
  return findLine(dice, {{"sigma", sigma}, {"tau", tau}, {"decay", sigma * sigma / (tau * tau)}});
}

/// Three logits, with one clear winner.
struct Scores {
  std::vector<double> z;
  double top;

  explicit Scores(Dice& dice) : z{dice.whole(2, 4), dice.whole(0, 1), dice.whole(-2, -1)} {
    dice.shuffle(z);
    top = static_cast<double>(std::ranges::max_element(z) - z.begin());
  }

  /// The winner's probability.
  double confidence(double temperature) const {
    std::vector<double> logs = z;
    logSoftmaxAt(temperature, logs);
    return std::exp(std::ranges::max(logs));
  }

  std::vector<Number> numbers(double temperature) const {
    std::vector<double> scaled = z;
    for (double& each : scaled) each /= temperature;
    return {{"z", z},
            {"top", top},
            {"temperature", temperature},
            {"scaled", scaled},
            {"s0", scaled[0]},
            {"s1", scaled[1]},
            {"s2", scaled[2]},
            {"highest", std::ranges::max(scaled)},
            {"was", thousandths(confidence(1))},
            {"is", thousandths(confidence(temperature))}};
  }
};

Exercise turnTemperature(Dice& dice) {
  const Scores scores(dice);
  const double temperature = dice.oneOf({0.5, 0.5, 0.8, 2, 5, 10});
  return predict(dice, scores.numbers(temperature), temperature > 1 ? "less" : "more", {"less", "more", "other"});
}

Exercise temperedSoftmax(Dice& dice) {
  const Scores scores(dice);
  const double temperature = dice.oneOf({0.5, 2, 2, 4});
  return compute(scores.numbers(temperature), scores.confidence(temperature),
                 {{"multiplied", scores.confidence(1 / temperature)},
                  {"unchanged", scores.confidence(1)},
                  {"afterwards", scores.confidence(1) / temperature}});
}

Exercise bestTemperature(Dice& dice) {
  const double gap = dice.whole(3, 6);
  const double right = dice.whole(14, 18);
  const auto logits = copiesOf(std::vector{gap, 0.0}, 20);
  std::vector<double> labels(logits.size(), 1);
  std::fill_n(labels.begin(), static_cast<int>(right), 0);
  const double temperature = fitTemperature(logits, labels)->temperature;
  const double claimed = sigmoid(std::array{gap}, {1, 0})->front();
  return compute({{"gap", gap},
                  {"right", right},
                  {"wrong", 20 - right},
                  {"accuracy", right / 20},
                  {"scaled", {gap / temperature, 0}},
                  {"top", 0.0},
                  {"claimed", thousandths(claimed)}},
                 temperature, {{"multiplied", 1 / temperature}, {"afterwards", claimed / (right / 20)}});
}

Exercise temperatureLines(Dice& dice) {
  const Scores scores(dice);
  return findLine(dice, scores.numbers(dice.oneOf({2, 4, 5})));
}

Exercise chooseStrength(Dice& dice) {
  const double flips = dice.whole(3, 6);
  const std::array counts{flips, 0.0};
  const double later = dice.flip() ? dice.whole(48, 60) : dice.whole(78, 88);
  const auto losses = *smoothingLosses(counts, std::array{later, 100 - later}, std::array{1.0, 20.0}, {});
  const bool isWeak = losses[0] < losses[1];
  return predict(dice,
                 {{"flips", flips},
                  {"later", later},
                  {"weak", thousandths(smoothed(counts, 1))},
                  {"strong", thousandths(smoothed(counts, 20))},
                  {"weakLoss", thousandths(losses[0])},
                  {"strongLoss", thousandths(losses[1])},
                  {"strength", isWeak ? 1.0 : 20.0}},
                 isWeak ? "weak" : "strong", {"none", "weak", "strong"});
}

Exercise countsToSmoothing(Dice& dice) {
  const double classes = dice.oneOf({3, 4, 5, 6, 10});
  const double count = dice.oneOf({0.1, 0.2, 0.5, 1});
  std::vector<double> label(static_cast<std::size_t>(classes));
  label.back() = 1;
  // A wrong class has ε/K.
  const double wrong = smoothed(label, count);
  return compute({{"classes", classes}, {"count", count}, {"imaginary", classes * count}}, classes * wrong,
                 {{"unscaled", classes * count}, {"one-class", wrong}});
}

Exercise unseenFace(Dice& dice) {
  const double rolls = dice.whole(6, 18);
  const double strength = dice.whole(1, 5);
  // Only the total of the other faces matters.
  return compute({{"rolls", rolls}, {"strength", strength}},
                 smoothed(std::array{0.0, rolls, 0.0, 0.0, 0.0, 0.0}, strength),
                 {{"zero", 0}, {"one-face", strength / (rolls + strength)}, {"real-only", strength / rolls}});
}

Exercise dragDecay(Dice& dice) {
  const std::vector<double> x{1, dice.steps(15, 25, 10), dice.steps(35, 45, 10), 5};
  const std::vector<double> y{0, 0, 1, 1};
  return drag({{"x", x}, {"y", y}}, 0, dice.oneOf({0.02, 0.05, 0.1, 0.2, 0.5, 1, 2}), 0.05, [=](double decay) {
    const auto fit = fitLogistic(x, y, decay);
    return fit ? fit->line.slope : notANumber;
  });
}

Exercise cureLines(Dice& dice) {
  const double flips = dice.whole(3, 8);
  const double strength = dice.whole(1, 3);
  return findLine(
      dice,
      {{"flips", flips}, {"strength", strength}, {"map", thousandths(smoothed(std::array{flips, 0.0}, strength))}});
}

}  // namespace

std::span<const Kind> priorKinds() {
  static constexpr std::array kinds{
      Kind{"more-probable", "bayes", Sort::predict, moreProbable},
      Kind{"posterior-value", "bayes", Sort::compute, posteriorValue},
      Kind{"drag-prior", "bayes", Sort::drag, dragPrior},
      Kind{"tie-prior", "bayes", Sort::compute, tiePrior},
      Kind{"bayes-lines", "bayes", Sort::line, bayesLines},
      Kind{"coin-map", "prior", Sort::compute, coinMap},
      Kind{"prior-or-data", "prior", Sort::predict, priorOrData},
      Kind{"drag-strength", "prior", Sort::drag, dragStrength},
      Kind{"next-flip", "prior", Sort::compute, nextFlip},
      Kind{"map-lines", "prior", Sort::line, mapLines},
      Kind{"next-decay", "overfit", Sort::predict, nextDecay},
      Kind{"decay-from-prior", "overfit", Sort::compute, decayFromPrior},
      Kind{"map-prefers", "overfit", Sort::predict, mapPrefers},
      Kind{"mean-decay", "overfit", Sort::compute, meanDecay},
      Kind{"decay-lines", "overfit", Sort::line, decayLines},
      Kind{"turn-temperature", "temperature", Sort::predict, turnTemperature},
      Kind{"tempered-softmax", "temperature", Sort::compute, temperedSoftmax},
      Kind{"temperature-lines", "temperature", Sort::line, temperatureLines},
      Kind{"best-temperature", "temperature", Sort::compute, bestTemperature},
      Kind{"choose-strength", "one-cure", Sort::predict, chooseStrength},
      Kind{"drag-decay", "one-cure", Sort::drag, dragDecay},
      Kind{"cure-lines", "one-cure", Sort::line, cureLines},
      Kind{"counts-to-smoothing", "one-cure", Sort::compute, countsToSmoothing},
      Kind{"unseen-face", "one-cure", Sort::compute, unseenFace},
  };
  return kinds;
}

}  // namespace lab::practice
