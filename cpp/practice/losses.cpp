// Losses from likelihoods.
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "inference/line_losses.hpp"
#include "inference/logistic.hpp"
#include "information/binary_losses.hpp"
#include "information/softmax.hpp"
#include "numeric/special.hpp"
#include "practice/exercise.hpp"

namespace lab::practice {
namespace {

using std::numbers::ln2;

/// Three points that miss a line by whole numbers.
struct Scatter {
  std::vector<double> x{1, 2, 3};
  Line line;
  std::vector<double> residuals;
  std::vector<double> y;

  explicit Scatter(Dice& dice) : line{dice.whole(2, 4), dice.whole(2, 5)}, residuals(dice.wholes(3, -3, 3)) {
    if (residuals[1] == 0) residuals[1] = 2;
    for (std::size_t i = 0; i < x.size(); ++i) y.push_back(line.at(x[i]) + residuals[i]);
  }

  LineLosses losses() const { return *lineLosses(x, y, line, Noise::normal); }

  std::vector<Number> numbers() const {
    return {{"slope", line.slope},    {"intercept", line.intercept}, {"y", y},
            {"residuals", residuals}, {"mse", losses().error},       {"loss", losses().loss}};
  }
};

Exercise mseLoss(Dice& dice) {
  const Scatter points(dice);
  const auto [predictions, mse, loss] = points.losses();
  return compute(points.numbers(), loss, {{"half", mse + logRootTwoPi}, {"constant", mse / 2}, {"sum", 3 * loss}});
}

Exercise mseAssumption(Dice& dice) {
  const double slope = dice.whole(3, 9);
  const double gap = dice.whole(8, 15);
  return predict(dice,
                 {{"slope", slope},
                  {"gap", gap},
                  {"x", {0, 0, 0, gap, gap, gap}},
                  {"y", {-1, 0, 1, slope * gap - 1, slope * gap, slope * gap + 1}}},
                 "fine", {"fine", "not-normal", "x-normal"});
}

Exercise likelierNoise(Dice& dice) {
  // Normal noise wins on each miss of about 1, and loses more than all of that on one outlier.
  const Line line{dice.whole(6, 9), 0};
  const std::vector<double> x{1, 1, 1, 5, 5, 5};
  std::vector<double> residuals(x.size());
  for (double& each : residuals) each = dice.oneOf({-1.2, -1, -0.8, -0.6, 0.6, 0.8, 1, 1.2});
  if (dice.flip()) residuals[static_cast<std::size_t>(dice.whole(0, 5))] = dice.oneOf({-5, -4, 4, 5});
  std::vector<double> y = residuals;
  for (std::size_t i = 0; i < x.size(); ++i) y[i] += line.at(x[i]);
  const double normal = lineLosses(x, y, line, Noise::normal)->loss;
  const double laplace = lineLosses(x, y, line, Noise::laplace)->loss;
  return predict(
      dice,
      {{"slope", line.slope}, {"x", x}, {"y", y}, {"residuals", residuals}, {"normal", normal}, {"laplace", laplace}},
      normal < laplace ? "normal" : "laplace", {"normal", "laplace", "not-normal"});
}

Exercise regressionEntropy(Dice& dice) {
  return predict(dice, Scatter(dice).numbers(), "same", {"same", "classes", "different"});
}

Exercise betterLine(Dice& dice) {
  while (true) {
    Scatter first(dice);
    Scatter second = first;
    second.line = {first.line.slope + dice.whole(-1, 1), first.line.intercept + dice.whole(-3, 3)};
    for (std::size_t i = 0; i < second.x.size(); ++i) second.residuals[i] = second.y[i] - second.line.at(second.x[i]);
    // The line that was moved is usually the worse, so it must not always come second.
    if (dice.flip()) std::swap(first, second);
    const double gap = second.losses().loss - first.losses().loss;
    if (std::abs(gap) < 0.3 || std::abs(gap) > 2) continue;
    std::vector<Number> numbers = (gap > 0 ? first : second).numbers();
    numbers.insert(numbers.end(), {{"first", first.residuals},
                                   {"second", second.residuals},
                                   {"firstLoss", first.losses().loss},
                                   {"secondLoss", second.losses().loss}});
    return predict(dice, numbers, gap > 0 ? "first" : "second", {"first", "second", "classes"});
  }
}

Exercise regressionLines(Dice& dice) { return findLine(dice, Scatter(dice).numbers()); }

Exercise binaryLoss(Dice& dice) {
  const double slope = dice.whole(2, 6);
  const double midpoint = dice.steps(25, 30, 10);
  // Near the midpoint, so that the hint's q has digits enough to work from.
  const double weight = (std::round(10 * midpoint) + dice.whole(-5, 5)) / 10;
  const double label = dice.whole(0, 1);
  const Line line{slope, -slope * midpoint};
  const auto loss = [&](double y) { return logisticLosses(std::array{weight}, std::array{y}, line)->loss; };
  return compute({{"slope", slope},
                  {"midpoint", midpoint},
                  {"weight", weight},
                  {"label", label},
                  {"logit", slope * (weight - midpoint)},
                  {"q", (*sigmoid(std::array{weight}, line))[0]},
                  {"given", std::exp(-loss(label))}},
                 loss(label), {{"other-class", loss(1 - label)}, {"bits", loss(label) / ln2}, {"sign", -loss(label)}});
}

Exercise dragSigmoid(Dice& dice) {
  const double slope = dice.whole(3, 6);
  const double weight = dice.steps(24, 28, 10);
  return drag({{"slope", slope}, {"weight", weight}}, 3.2, weight + dice.steps(-30, 20, 100), 0.015,
              [=](double midpoint) {
                const auto q = sigmoid(std::array{weight}, {slope, -slope * midpoint});
                return q ? (*q)[0] : notANumber;
              });
}

Exercise oneHotLoss(Dice& dice) {
  const auto q = dice.shares(3);
  const double label = dice.whole(0, 2);
  const double own = q[static_cast<std::size_t>(label)];
  return compute({{"q", q}, {"label", label}, {"own", own}}, -std::log(own),
                 {{"largest", -std::log(std::ranges::max(q))}, {"bits", -std::log2(own)}, {"complement", 1 - own}});
}

/// A gives the label `a`, and is right by a lead over two rivals. B gives it `b`, and is wrong.
Exercise twoClassifiers(Dice& dice, double a, double b) {
  const char* lower = a > b ? "a" : "b";
  return predict(dice,
                 {{"a", {a, (1 - a) / 2, (1 - a) / 2}},
                  {"b", {b, 1 - b, 0}},
                  {"ownA", a},
                  {"ownB", b},
                  {"lossA", -std::log(a)},
                  {"lossB", -std::log(b)}},
                 a == b ? "same" : lower, {"a", "b", "same"});
}

Exercise accuracyAndLoss(Dice& dice) {
  const double a = dice.steps(36, 40, 100);
  return twoClassifiers(dice, a, dice.steps(44, 49, 100));
}

Exercise lowerLoss(Dice& dice) {
  const double percent = dice.whole(36, 44);
  return twoClassifiers(dice, percent / 100, (percent + dice.oneOf({-12, -5, 0, 3, 5})) / 100);
}

/// Both losses and their slopes, at one prediction.
BinaryLosses lossesAt(double q, double label) { return *binaryLosses(std::array{*logit(q)}, label); }

Exercise longerStep(Dice& dice) {
  // Squared error is level at both ends, so it pushes harder on whichever is in the middle.
  const bool isSure = dice.flip();
  const double low = isSure ? dice.steps(1, 4, 100) : dice.steps(5, 9, 20);
  const double high = isSure ? dice.steps(6, 12, 20) : dice.steps(18, 19, 20);
  const double lowSlope = lossesAt(low, 1).squaredErrorSlope[0];
  const double highSlope = lossesAt(high, 1).squaredErrorSlope[0];
  return predict(dice,
                 {{"low", low},
                  {"high", high},
                  {"logit", *logit(low)},
                  {"lowSlope", thousandths(lowSlope)},
                  {"highSlope", thousandths(highSlope)}},
                 lowSlope < highSlope ? "low" : "high", {"low", "high", "same"});
}

Exercise smoothedTarget(Dice& dice) {
  const double classes = dice.oneOf({2, 3, 4, 5, 10});
  const double smoothing = dice.steps(1, 4, 10);
  const double target = *smoothLabel(1, smoothing, classes);
  return compute({{"classes", classes}, {"smoothing", smoothing}, {"logit", *logit(target)}}, target,
                 {{"certain", 1}, {"no-part", 1 - smoothing}, {"wrong-class", *smoothLabel(0, smoothing, classes)}});
}

Exercise baseRateLoss(Dice& dice) {
  const double percent = dice.whole(70, 97);
  const double rate = percent / 100;
  const double loss = lossesAt(rate, rate).crossEntropy[0];
  return compute({{"percent", percent}, {"rate", rate}, {"rest", 1 - rate}, {"logit", *logit(rate)}}, loss,
                 {{"guessing", ln2}, {"one-label", -std::log(rate)}, {"bits", loss / ln2}});
}

Exercise dragLogit(Dice& dice) {
  const double label = dice.steps(6, 9, 10);
  return drag({{"label", label}}, -5, dice.steps(-10, 30, 10), 0.015, [=](double z) {
    const auto losses = binaryLosses(std::array{z}, label);
    return losses ? losses->crossEntropySlope[0] : notANumber;
  });
}

Exercise slopeLines(Dice& dice) {
  const double q = dice.steps(1, 8, 100);
  return findLine(dice, {{"q", q}, {"rest", 1 - q}, {"logit", *logit(q)}});
}

/// Three logits, and the label among them.
struct Logits {
  std::vector<double> z;
  double label;

  explicit Logits(Dice& dice) : z(dice.wholes(3, -1, 3)), label(dice.whole(0, 2)) {}

  SoftmaxStages stages(std::string_view recipe) const { return *softmaxStages(z, label, recipe); }
  double own() const { return stages("stable").probabilities[static_cast<std::size_t>(label)]; }
  std::vector<Number> numbers() const {
    return {{"z", z},      {"z0", z[0]},     {"z1", z[1]},
            {"z2", z[2]},  {"label", label}, {"picked", z[static_cast<std::size_t>(label)]},
            {"own", own()}};
  }
};

Exercise softmaxLoss(Dice& dice) {
  const Logits logits(dice);
  const double loss = logits.stages("stable").loss;
  return compute(logits.numbers(), loss,
                 {{"twice", logits.stages("twice").loss}, {"bits", loss / ln2}, {"probability", logits.own()}});
}

Exercise nllInput(Dice& dice) {
  const auto q = dice.shares(3);
  const double label = dice.whole(0, 2);
  const double own = q[static_cast<std::size_t>(label)];
  std::vector<double> logs = q;
  for (double& each : logs) each = std::log(each);
  return compute({{"q", q}, {"z", logs}, {"label", label}, {"own", own}}, softmaxStages(logs, label, "no-log")->loss,
                 {{"takes-log", -std::log(own)}, {"sign", own}});
}

Exercise softmaxGradient(Dice& dice) {
  const Logits logits(dice);
  std::array<double, 3> target{};
  target[static_cast<std::size_t>(logits.label)] = 1;
  const double slope = softmaxCrossEntropy(logits.z, target)->gradient[static_cast<std::size_t>(logits.label)];
  return compute(logits.numbers(), slope, {{"sign", -slope}, {"no-label", logits.own()}});
}

Exercise lossToLikelihood(Dice& dice) {
  const double loss = dice.steps(25, 180, 100);
  return compute({{"loss", loss}}, std::exp(-loss), {{"complement", 1 - loss}, {"base-two", std::exp2(-loss)}});
}

Exercise calibration(Dice& dice) {
  const double confidence = dice.oneOf({0.85, 0.9, 0.95});
  const double count = dice.oneOf({40, 50, 80, 200});
  const double right = std::round(count * (confidence - dice.steps(8, 25, 100)));
  return compute({{"confidence", confidence}, {"count", count}, {"right", right}}, right / count,
                 {{"confidence", confidence}});
}

}  // namespace

std::span<const Kind> lossKinds() {
  static constexpr std::array kinds{
      Kind{"mse-loss", "regression", Sort::compute, mseLoss},
      Kind{"mse-assumption", "regression", Sort::predict, mseAssumption, "likelier-noise"},
      Kind{"likelier-noise", "regression", Sort::predict, likelierNoise},
      Kind{"regression-entropy", "regression", Sort::predict, regressionEntropy, "better-line"},
      Kind{"better-line", "regression", Sort::predict, betterLine},
      Kind{"regression-lines", "regression", Sort::line, regressionLines},
      Kind{"binary-loss", "logistic", Sort::compute, binaryLoss},
      Kind{"drag-sigmoid", "logistic", Sort::drag, dragSigmoid},
      Kind{"one-hot-loss", "three-models", Sort::compute, oneHotLoss},
      Kind{"accuracy-and-loss", "three-models", Sort::predict, accuracyAndLoss, "lower-loss"},
      Kind{"lower-loss", "three-models", Sort::predict, lowerLoss},
      Kind{"longer-step", "loss-curve", Sort::predict, longerStep},
      Kind{"smoothed-target", "loss-curve", Sort::compute, smoothedTarget},
      Kind{"base-rate-loss", "loss-curve", Sort::compute, baseRateLoss},
      Kind{"drag-logit", "loss-curve", Sort::drag, dragLogit},
      Kind{"slope-lines", "loss-curve", Sort::line, slopeLines},
      Kind{"softmax-loss", "softmax", Sort::compute, softmaxLoss},
      Kind{"nll-input", "softmax", Sort::compute, nllInput},
      Kind{"softmax-gradient", "softmax", Sort::compute, softmaxGradient},
      Kind{"loss-to-likelihood", "digits", Sort::compute, lossToLikelihood},
      Kind{"calibration", "digits", Sort::compute, calibration},
  };
  return kinds;
}

}  // namespace lab::practice
