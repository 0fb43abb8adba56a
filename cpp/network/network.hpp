#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "network/matrix.hpp"
#include "numeric/random.hpp"

namespace lab {

/// outputs = inputs × weights + bias, with one row for each example.
struct Layer {
  Matrix weights;
  std::vector<float> bias;
};

/// Sparse inputs → ReLU units → a logit for each class. With no hidden units it is softmax regression.
class Network {
 public:
  Network(std::size_t inputs, std::size_t hidden, std::size_t classes, Random& random);

  /// The logits of a batch, one row for each example. They last until the next call.
  const Matrix& forward(const SparseMatrix& inputs);

  /// One step of gradient descent on the batch's mean cross-entropy. Returns that loss as it was
  /// before the step. If the logits have overflowed it returns ∞, and takes no step.
  /// The step also descends (decay/2) Σw², which leaves out the biases and is not in the loss returned.
  double descend(const SparseMatrix& inputs, std::span<const std::uint32_t> labels, float learningRate,
                 float decay = 0);

  /// The hidden units, as the last call of `forward` left them.
  const Matrix& hidden() const { return hidden_; }

  std::span<Layer> layers() { return layers_; }
  std::span<const Layer> layers() const { return layers_; }

 private:
  bool hasHidden() const { return layers_.size() == 2; }
  /// With many classes most of the work is in the last layer, so it pays to list the hidden units that are on, and to
  /// take four exponentials at a time.
  bool isWide() const { return logits_.columns() > 16; }

  std::vector<Layer> layers_;
  // Working space, kept from batch to batch.
  SparseMatrix inputsTransposed_;
  Matrix hidden_;
  SparseMatrix unitsOn_;
  SparseMatrix unitsOnTransposed_;
  Matrix hiddenStep_;
  Matrix logits_;
  Matrix outputWeightsTransposed_;
};

}  // namespace lab
