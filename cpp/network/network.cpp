#include "network/network.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "network/kernels.hpp"
#include "numeric/softmax.hpp"
#include "numeric/special.hpp"

namespace lab {
namespace {

/// Weights of variance gain / inputs keep the signal the same size from layer to layer.
Layer randomLayer(std::size_t inputs, std::size_t outputs, double gain, Random& random) {
  Layer layer{Matrix(inputs, outputs), std::vector<float>(outputs)};
  const double deviation = std::sqrt(gain / static_cast<double>(inputs));
  for (std::size_t i = 0; i < inputs; ++i) {
    for (float& weight : layer.weights[i]) weight = static_cast<float>(deviation * normalQuantile(random.uniform()));
  }
  return layer;
}

template <class Inputs>
void apply(const Layer& layer, const Inputs& inputs, Matrix& outputs) {
  outputs.setRows(inputs.rows());
  for (std::size_t i = 0; i < outputs.rows(); ++i) std::ranges::copy(layer.bias, outputs[i].begin());
  addProduct(outputs, inputs, layer.weights);
}

void relu(Matrix& values) {
  for (std::size_t i = 0; i < values.rows(); ++i) {
    for (float& value : values[i]) value = std::max(value, 0.0F);
  }
}

/// Back through ReLU: only the units that were on pass a gradient.
void keepWhereOn(Matrix& step, const Matrix& hidden) {
  for (std::size_t i = 0; i < step.rows(); ++i) {
    std::ranges::transform(step[i], hidden[i], step[i].begin(), [](float s, float h) { return h > 0 ? s : 0; });
  }
}

void addEachRow(std::vector<float>& bias, const Matrix& step) {
  for (std::size_t i = 0; i < step.rows(); ++i) std::ranges::transform(bias, step[i], bias.begin(), std::plus());
}

/// Turns logits into −η (softmax − one-hot) / n, and returns the sum of their losses.
double toSteps(Matrix& logits, std::span<const std::uint32_t> labels, float learningRate) {
  const auto n = static_cast<float>(labels.size());
  double loss = 0;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const auto row = logits[i];
    const std::size_t label = labels[i];
    logSoftmaxInPlace(row);
    loss -= row[label];
    for (std::size_t k = 0; k < row.size(); ++k)
      row[k] = -learningRate * (std::exp(row[k]) - (k == label ? 1.0F : 0.0F)) / n;
  }
  return loss;
}

/// The same, but for rounding.
double toStepsByFours(Matrix& logits, std::span<const std::uint32_t> labels, float learningRate) {
  const float rate = learningRate / static_cast<float>(labels.size());
  double loss = 0;
  for (std::size_t i = 0; i < labels.size(); ++i) loss -= logits[i][labels[i]];
  loss += scaledSoftmax(logits, -rate);
  for (std::size_t i = 0; i < labels.size(); ++i) logits[i][labels[i]] += rate;
  return loss;
}

}  // namespace

Network::Network(std::size_t inputs, std::size_t hidden, std::size_t classes, Random& random)
    : hidden_(0, hidden), hiddenStep_(0, hidden), logits_(0, classes), outputWeightsTransposed_(classes, hidden) {
  // ReLU switches half the units off, so the layer before it gets twice the variance.
  if (hidden > 0) layers_.push_back(randomLayer(inputs, hidden, 2, random));
  layers_.push_back(randomLayer(hidden > 0 ? hidden : inputs, classes, 1, random));
}

const Matrix& Network::forward(const SparseMatrix& inputs) {
  if (hasHidden()) {
    apply(layers_[0], inputs, hidden_);
    relu(hidden_);
    if (isWide()) {
      keepPositive(unitsOn_, hidden_);
      apply(layers_[1], unitsOn_, logits_);
    } else {
      apply(layers_[1], hidden_, logits_);
    }
  } else {
    apply(layers_[0], inputs, logits_);
  }
  return logits_;
}

double Network::descend(const SparseMatrix& inputs, std::span<const std::uint32_t> labels, float learningRate,
                        float decay) {
  forward(inputs);

  // ∂loss/∂logits = (softmax − one-hot) / n. Multiplying it by −η here makes every gradient
  // that follows from it a step, ready to add.
  Matrix& logitStep = logits_;
  const auto n = static_cast<float>(labels.size());
  const double loss = (isWide() ? toStepsByFours : toSteps)(logitStep, labels, learningRate);
  if (!std::isfinite(loss)) return infinity;

  // In each layer, ∂loss/∂inputs = δ Wᵀ, ∂loss/∂W = inputsᵀ δ, and ∂loss/∂bias is the sum of δ's rows.
  if (hasHidden() && isWide()) {
    hiddenStep_.setZero(labels.size());
    productWhere(hiddenStep_, logitStep, layers_[1].weights, unitsOn_);
  } else if (hasHidden()) {
    transpose(outputWeightsTransposed_, layers_[1].weights);
    hiddenStep_.setZero(labels.size());
    addProduct(hiddenStep_, logitStep, outputWeightsTransposed_);
    keepWhereOn(hiddenStep_, hidden_);
  }
  // The penalty's gradient is decay × w, for the weights as they were before this step.
  if (decay > 0) {
    for (Layer& layer : layers_) shrink(layer.weights, learningRate * decay);
  }
  if (hasHidden()) {
    if (isWide()) {
      transpose(unitsOnTransposed_, unitsOn_, hidden_.columns());
      addProduct(layers_[1].weights, unitsOnTransposed_, logitStep);
    } else {
      addTransposedProduct(layers_[1].weights, hidden_, logitStep);
    }
    addEachRow(layers_[1].bias, logitStep);
  }
  const Matrix& firstStep = hasHidden() ? hiddenStep_ : logitStep;
  transpose(inputsTransposed_, inputs, layers_[0].weights.rows());
  addProduct(layers_[0].weights, inputsTransposed_, firstStep);
  addEachRow(layers_[0].bias, firstStep);
  return loss / n;
}

}  // namespace lab
