// Language models.
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "bayes/smoothing.hpp"
#include "information/temperature.hpp"
#include "information/text_loss.hpp"
#include "practice/exercise.hpp"

namespace lab::practice {
namespace {

using std::numbers::ln2;

double perplexityOf(double bitsPerLetter) { return TextLoss::of(bitsPerLetter, 1, 1, 0).perplexity; }

Exercise addedCounts(Dice& dice) {
  const double faces = dice.oneOf({27, 30, 40, 68});
  const double strength = dice.oneOf({0.1, 0.2, 0.5, 1});
  const double seen = dice.whole(4, 20);
  const double followed = dice.whole(1, static_cast<int>(seen) - 1);
  // Only the total of the other faces matters.
  std::vector<double> counts{followed, seen - followed};
  counts.resize(static_cast<std::size_t>(faces));
  return compute({{"faces", faces}, {"strength", strength}, {"seen", seen}, {"followed", followed}},
                 smoothedProportions(counts, strength, {})->front(),
                 {{"mle", followed / seen},
                  {"one-face", (followed + strength) / (seen + strength)},
                  {"below-only", followed / (seen + strength * faces)}});
}

Exercise betterContext(Dice& dice) {
  // Bits per letter on Alice with 0.02 added, by the context's length.
  static constexpr std::array training{4.499, 3.419, 2.520, 1.869, 1.508, 1.322, 1.226};
  static constexpr std::array heldOut{4.559, 3.462, 2.724, 2.397, 2.589, 2.994, 3.519};
  const bool isLonger = dice.flip();
  while (true) {
    const auto shorter = static_cast<std::size_t>(dice.whole(1, 5));
    const auto longer = static_cast<std::size_t>(dice.whole(2, 6));
    if (longer <= shorter || (heldOut[longer] < heldOut[shorter]) != isLonger) continue;
    return predict(dice,
                   {{"shorter", static_cast<double>(shorter)},
                    {"longer", static_cast<double>(longer)},
                    {"trainingA", training[shorter]},
                    {"heldOutA", heldOut[shorter]},
                    {"trainingB", training[longer]},
                    {"heldOutB", heldOut[longer]}},
                   isLonger ? "b" : "a", {"a", "b", "training"});
  }
}

Exercise lowerPerplexity(Dice& dice) {
  // The loss in nats always looks the lower, so the bare numbers are wrong more often than not.
  const double bits = dice.steps(20, 36, 10);
  const double gap = dice.oneOf({-0.4, 0, 0.4});
  const double nats = thousandths((bits + gap) * ln2);
  const char* lower = gap > 0 ? "a" : "b";
  const auto tenths = [](double value) { return std::round(10 * value) / 10; };
  return predict(dice,
                 {{"bits", bits},
                  {"nats", nats},
                  {"perplexityA", tenths(perplexityOf(bits))},
                  {"perplexityB", tenths(perplexityOf(bits + gap))}},
                 gap == 0 ? "same" : lower, {"a", "b", "same", "base"});
}

Exercise perplexityValue(Dice& dice) {
  const std::vector<double> surprises = dice.wholes(3, 1, 5);
  const double bits = surprises[0] + surprises[1] + surprises[2];
  const TextLoss loss = TextLoss::of(bits, 3, 3, 0);
  const std::array faces{std::exp2(surprises[0]), std::exp2(surprises[1]), std::exp2(surprises[2])};
  return compute(
      {{"first", faces[0]}, {"second", faces[1]}, {"third", faces[2]}, {"surprises", surprises}, {"bits", bits}},
      loss.perplexity,
      {{"loss", loss.bitsPerLetter},
       {"base-e", std::exp(loss.bitsPerLetter)},
       {"total", perplexityOf(bits)},
       {"plain-mean", (faces[0] + faces[1] + faces[2]) / 3}});
}

/// The die for one roll, on which the first of three letters is clearly the likeliest.
struct Roll {
  std::vector<double> p;

  explicit Roll(Dice& dice) {
    while (p.empty() || p[0] < std::max(p[1], p[2]) + 0.09) p = dice.shares(3);
  }

  std::vector<double> logsAt(double temperature) const {
    std::vector<double> logs{std::log(p[0]), std::log(p[1]), std::log(p[2])};
    logSoftmaxAt(temperature, logs);
    return logs;
  }
  double likeliestAt(double temperature) const { return std::exp(logsAt(temperature)[0]); }

  std::vector<Number> numbers(double temperature) const {
    return {{"p1", p[0]},
            {"p2", p[1]},
            {"p3", p[2]},
            {"temperature", temperature},
            {"power", 1 / temperature},
            {"logits", logsAt(temperature)},
            {"is", thousandths(likeliestAt(temperature))}};
  }
};

Exercise samplingTemperature(Dice& dice) {
  const Roll roll(dice);
  const double temperature = dice.oneOf({0.5, 2});
  return compute(roll.numbers(temperature), roll.likeliestAt(temperature),
                 {{"unchanged", roll.p[0]},
                  {"inverted", roll.likeliestAt(1 / temperature)},
                  {"unscaled", std::pow(roll.p[0], 1 / temperature)}});
}

Exercise lettersOrTokens(Dice& dice) {
  const double loss = dice.steps(15, 30, 10);
  const double length = dice.whole(3, 5);
  const double gap = dice.oneOf({-0.5, -0.3, 0, 0.3, 0.5});
  const char* better = gap > 0 ? "a" : "b";
  return predict(dice, {{"loss", loss}, {"length", length}, {"tokenLoss", (loss + gap) * length}, {"each", loss + gap}},
                 gap == 0 ? "same" : better, {"a", "b", "same"});
}

Exercise natsToBits(Dice& dice) {
  const double nats = dice.steps(120, 320, 100);
  return compute({{"nats", nats}}, nats / ln2,
                 {{"unchanged", nats}, {"multiplied", nats * ln2}, {"perplexity", perplexityOf(nats / ln2)}});
}

Exercise samplingLines(Dice& dice) {
  const Roll roll(dice);
  std::vector<Number> numbers = roll.numbers(0.5);
  numbers.insert(numbers.end(), {{"flatter", thousandths(roll.likeliestAt(2))},
                                 {"surprise", thousandths(-std::log2(roll.p[1]))},
                                 {"least", thousandths(-std::log2(roll.p[0]))}});
  return findLine(dice, numbers);
}

}  // namespace

std::span<const Kind> languageKinds() {
  static constexpr std::array kinds{
      Kind{"added-counts", "next-letter", Sort::compute, addedCounts},
      Kind{"better-context", "next-letter", Sort::predict, betterContext},
      Kind{"lower-perplexity", "next-letter", Sort::predict, lowerPerplexity},
      Kind{"perplexity-value", "next-letter", Sort::compute, perplexityValue},
      Kind{"sampling-temperature", "language-model", Sort::compute, samplingTemperature},
      Kind{"letters-or-tokens", "language-model", Sort::predict, lettersOrTokens},
      Kind{"sampling-lines", "language-model", Sort::line, samplingLines},
      Kind{"nats-to-bits", "language-model", Sort::compute, natsToBits},
  };
  return kinds;
}

}  // namespace lab::practice
