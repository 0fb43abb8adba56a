#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "models/digits/digits.hpp"
#include "network/network.hpp"

namespace lab {

/// What the network makes of one labelled digit.
struct Verdict {
  /// −ln q(label)
  double loss = 0;
  std::size_t label = 0;
  /// The likeliest class, and its probability.
  std::size_t guess = 0;
  double confidence = 0;
};

/// A network with its own random numbers, behind checked arguments. A seed repeats a run exactly.
class Classifier {
 public:
  static Result<Classifier> create(double hidden, double seed);

  /// The order of the next epoch.
  Result<std::vector<std::uint32_t>> shuffle(double count);

  /// One step on all of `digits`. Returns their mean loss before it, or ∞ once training has overflowed.
  Result<double> trainBatch(const Digits& digits, double learningRate, double decay = 0);

  /// A step for each batch of a fresh shuffle. Returns the mean loss along the way, or ∞ as above.
  Result<double> trainEpoch(const Digits& digits, double batchSize, double learningRate, double decay = 0);

  /// A digit whose logits have overflowed has infinite loss, and no guess that could be right.
  std::vector<Verdict> judge(const Digits& digits, double temperature = 1);

  /// The ten probabilities of one image.
  Result<std::vector<double>> predict(std::span<const std::uint8_t> image, double temperature = 1);

  /// The ten logits of each image.
  Result<std::vector<std::vector<double>>> logits(std::span<const std::uint8_t> images);

  /// The hidden units' values for one image. Softmax regression has none.
  Result<std::vector<double>> activations(std::span<const std::uint8_t> image);

  /// The weights from the 784 pixels into one unit of the first layer.
  Result<std::vector<double>> weightsInto(double unit) const;

 private:
  Classifier(std::size_t hidden, std::uint64_t seed) : random_(seed), network_(imageSize, hidden, classes, random_) {}

  const Matrix& forward(const Digits& digits, std::span<const std::uint32_t> batch);
  double descend(const Digits& digits, std::span<const std::uint32_t> batch, double learningRate, double decay);

  Random random_;
  Network network_;
  // The present batch. Four pixels in five of a digit are zero.
  SparseMatrix pixels_;
  std::vector<std::uint32_t> labels_;
};

}  // namespace lab
