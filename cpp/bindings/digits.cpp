#include <emscripten/bind.h>

#include "bindings/bind.hpp"
#include "inference/fit.hpp"
#include "information/temperature.hpp"
#include "models/digits/drawing.hpp"
#include "models/digits/review.hpp"
#include "numeric/checks.hpp"

namespace lab::js {
namespace {

const Digits* readDigits(Arguments& in) {
  const Bytes images = in.bytes();
  return in.accept(Digits::from(images, in.bytes()));
}

struct Training {
  double loss;
};

Result<Training> training(double loss) { return Training{loss}; }

auto trainEpoch(Classifier& self, const Digits& digits, double batchSize, double learningRate, double decay) {
  return self.trainEpoch(digits, batchSize, learningRate, decay).then(training);
}

auto trainBatch(Classifier& self, const Digits& digits, double learningRate, double decay) {
  return self.trainBatch(digits, learningRate, decay).then(training);
}

Result<Review> reviewOf(Classifier& self, const Digits& digits, double temperature) {
  if (auto problem = checkPositive("temperature", temperature)) return *problem;
  return review(self.judge(digits, temperature));
}

struct Evaluation {
  double loss;
  double accuracy;
};

Result<Evaluation> evaluate(Classifier& self, const Digits& digits, double temperature) {
  return reviewOf(self, digits, temperature).then([](const Review& found) {
    return Result(Evaluation{found.loss, found.accuracy});
  });
}

}  // namespace

LAB_ARGUMENT(Digits, "bytes bytes", readDigits(in));

[[gnu::constructor]] static void bindDigits() {
  emscripten::class_<Classifier>("Classifier");
  bind<Classifier::create>(
      "classifier({ hidden = 128, seed = 1 })",
      "784 pixels, `hidden` ReLU units and 10 classes. With `hidden: 0` it is softmax regression.");
  bind<trainEpoch>("Classifier.trainEpoch(images, labels, { batchSize = 64, learningRate = 0.2, decay = 0 })",
                   "One pass of SGD in a fresh shuffle. `loss` is the mean along the way, or Infinity if it diverged.");
  bind<trainBatch>("Classifier.trainBatch(images, labels, { learningRate = 0.2, decay = 0 })",
                   "One step of SGD on all of these digits. `loss` is theirs before the step.");
  bind<&Classifier::shuffle>("Classifier.shuffle(count)",
                             "The order that the next epoch would take, for running it batch by batch.");
  bind<evaluate>("Classifier.evaluate(images, labels, { temperature = 1 })",
                 "The mean cross-entropy, and the share that it gets right.");
  bind<reviewOf>("Classifier.review(images, labels, { temperature = 1 })",
                 "Like `evaluate`, with the costliest mistakes, and how confidence compares with accuracy.");
  bind<&Classifier::predict>("Classifier.predict(image, { temperature = 1 })", "The ten probabilities of one image.");
  bind<&Classifier::logits>("Classifier.logits(images)", "The ten logits of each image.");
  bind<&Classifier::activations>("Classifier.activations(image)", "The hidden units' values for one image.");
  bind<&Classifier::weightsInto>("Classifier.weightsInto(unit)",
                                 "The weights from the 784 pixels into one unit of the first layer.");
  bind<temperatureLosses>(
      "temperatureLosses(logits, labels, temperatures)",
      "The mean cross-entropy with the logits divided by each temperature. `logits` has a list for each label.");
  bind<fitTemperature>("fitTemperature(logits, labels)",
                       "The temperature that makes the labels likeliest. With no maximum it is 0 or Infinity.");
  bind<digitFromStrokes>("digitFromStrokes(strokes)",
                         "Pen strokes, each x₀, y₀, x₁, y₁…, scaled and centred as MNIST's digits were.");
}

}  // namespace lab::js
