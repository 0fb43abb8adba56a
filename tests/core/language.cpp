#include <algorithm>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "models/language/letter_counts.hpp"
#include "models/language/letter_network.hpp"
#include "support.hpp"

namespace lab::test {
namespace {

Spelling spelt(const std::u32string& letters) { return {letters, std::vector<std::uint8_t>(letters.size(), 1)}; }

/// Early letters are the commoner, so that long contexts repeat.
std::u32string babble(std::size_t length, double kinds) {
  Random random(3);
  std::u32string text;
  while (text.size() < length) text.push_back(U'a' + static_cast<char32_t>(kinds * std::pow(random.uniform(), 3)));
  return text;
}

/// The total loss of the last layer's softmax, one number at a time and in double precision.
double letterLoss(std::span<const Layer> layers, const SparseMatrix& inputs, std::span<const std::uint32_t> labels) {
  double loss = 0;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    std::vector<double> logits(layers[1].bias.begin(), layers[1].bias.end());
    for (std::size_t unit = 0; unit < layers[0].bias.size(); ++unit) {
      double z = layers[0].bias[unit];
      for (const auto [column, value] : inputs[i]) z += double{value} * layers[0].weights[column][unit];
      for (std::size_t k = 0; k < logits.size(); ++k) logits[k] += std::max(z, 0.0) * layers[1].weights[unit][k];
    }
    double total = 0;
    for (const double logit : logits) total += std::exp(logit - logits[labels[i]]);
    loss += std::log(total);
  }
  return loss;
}

}  // namespace

TEST_CASE("a step on letters follows the gradient that finite differences find") {
  const std::size_t faces = GENERATE(5U, 19U, 40U);
  const std::vector<Face> text{4, 0, 1, 1, 3, 2, 0, 1};
  SparseMatrix inputs;
  std::vector<std::uint32_t> labels;
  for (std::size_t at = 0; at < text.size(); ++at) {
    appendContext(inputs, contextAt(text, at, 2), faces);
    labels.push_back(at % 2 == 0 ? text[at] : static_cast<std::uint32_t>(faces - 1));
  }
  Random random(5);
  Network before(2 * faces, 70, faces, random);
  // An empty context would otherwise sit on the corner of every ReLU.
  for (float& bias : before.layers()[0].bias) bias = random.uniform() < 0.5 ? -0.1F : 0.1F;
  Network after = before;
  // At a rate of n, the step is minus the gradient of the total.
  CHECK_THAT(8 * after.descend(inputs, labels, 8), WithinRel(letterLoss(before.layers(), inputs, labels), 1e-6));

  const auto check = [&](float& weight, float stepped) {
    const float own = weight;
    const float up = weight = own + 1e-5F;
    const double above = letterLoss(before.layers(), inputs, labels);
    const float down = weight = own - 1e-5F;
    const double slope = (above - letterLoss(before.layers(), inputs, labels)) / (up - down);
    weight = own;
    CHECK_THAT(own - stepped, WithinAbs(slope, 2e-5));
  };
  for (std::size_t l = 0; l < 2; ++l) {
    Layer& layer = before.layers()[l];
    const Layer& stepped = after.layers()[l];
    for (std::size_t out = 0; out < layer.bias.size(); ++out) {
      check(layer.bias[out], stepped.bias[out]);
      for (std::size_t in = out % 23; in < layer.weights.rows(); in += 23) {
        check(layer.weights[in][out], stepped.weights[in][out]);
      }
    }
  }
}

TEST_CASE("counts give the loss that searching the text gives") {
  const std::size_t context = GENERATE(0U, 1U, 3U, 7U);
  const std::u32string text = babble(299, 3) + U"z";
  const std::u32string training = text.substr(0, 270);
  const auto timesIn = [](const std::u32string& whole, const std::u32string& run) {
    double times = 0;
    for (auto at = whole.find(run); at != std::u32string::npos; at = whole.find(run, at + 1)) ++times;
    return times;
  };
  std::array<double, 2> bits{};
  std::size_t impossible = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::u32string before = text.substr(at - std::min(at, context), std::min(at, context));
    const double n = timesIn(training, before + text[at]);
    bits[at / 270] -= std::log2((n + 0.5) / (timesIn(training.substr(0, 269), before) + 0.5 * 4));
    if (n == 0) ++impossible;
  }
  const LetterCounts counts(ok(Corpus::from(spelt(text))));
  const CountLosses losses = ok(counts.losses(static_cast<double>(context), 0.5));
  CHECK_THAT(losses.training.bits, WithinRel(bits[0], 1e-12));
  CHECK_THAT(losses.heldOut.bits, WithinRel(bits[1], 1e-12));
  CHECK(ok(counts.losses(static_cast<double>(context), 0)).heldOut.impossible == impossible);
}

TEST_CASE("each model's loss is that of scoring the text, with or without a shared face") {
  const std::u32string text = babble(1500, GENERATE(30, 900));
  const Corpus corpus = ok(Corpus::from(spelt(text)));
  const auto scored = [&](const LanguageModel& model) {
    return ok(scoreText(model, spelt(text.substr(1350)), spelt(text.substr(0, 1350)))).loss.bits;
  };
  const LetterCounts counts(corpus);
  CHECK_THAT(ok(counts.losses(2, 0.1)).heldOut.bits, WithinRel(scored(ok(counts.model(2, 0.1))), 1e-12));
  LetterNetwork network = ok(LetterNetwork::create(corpus, 3, 8, 1, 5));
  ok(network.train(5));
  CHECK_THAT(ok(network.evaluate("held-out", 150)).loss.bits, WithinRel(scored(network.model()), 1e-12));

  // Every letter of the text has its part of one die.
  std::u32string distinct = text;
  std::ranges::sort(distinct);
  distinct.erase(std::ranges::unique(distinct).begin(), distinct.end());
  double total = 0;
  for (const auto& letter : ok(scoreText(ok(counts.model(0, 1)), spelt(distinct), {})).letters) {
    total += std::exp2(-letter.bits);
  }
  CHECK_THAT(total, WithinRel(1, 1e-12));
  CHECK(corpus.alphabet().faces() == std::min<std::size_t>(distinct.size(), 255));
  CHECK(ok(sampleText(network.model(), {}, 50, 1, 2)).find_first_not_of(distinct) == std::u32string::npos);
}

}  // namespace lab::test
