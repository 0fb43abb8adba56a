#include "models/digits/classifier.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "information/temperature.hpp"
#include "network/kernels.hpp"
#include "numeric/checks.hpp"
#include "numeric/special.hpp"

namespace lab {
namespace {

constexpr double maxHidden = 1024;
constexpr double maxBatch = 10000;
constexpr double maxRate = 1e30;

Problem checkRate(std::string_view name, double rate) {
  if (rate >= 0 && rate <= maxRate) return {};
  return Error{Code::notBetween, name, rate, {}, 0, maxRate};
}

std::vector<std::uint32_t> inOrder(std::size_t count) {
  std::vector<std::uint32_t> order(count);
  std::iota(order.begin(), order.end(), 0U);
  return order;
}

template <class Visit>
void forEachBatch(std::span<const std::uint32_t> order, std::size_t size, Visit visit) {
  for (std::size_t start = 0; start < order.size(); start += size) {
    visit(order.subspan(start, std::min(size, order.size() - start)));
  }
}

using Logs = std::array<double, classes>;

/// Nothing, if the logits have overflowed.
std::optional<Logs> logProbabilities(std::span<const float> logits, double temperature) {
  if (!std::ranges::all_of(logits, [](float z) { return std::isfinite(z); })) return {};
  Logs logs{};
  std::ranges::copy(logits, logs.begin());
  logSoftmaxAt(temperature, logs);
  return logs;
}

}  // namespace

Result<Classifier> Classifier::create(double hidden, double seed) {
  if (auto problem = checkWhole("hidden", hidden, 0, maxHidden)) return *problem;
  if (auto problem = checkWhole("seed", seed, 0, maxWhole)) return *problem;
  return Classifier(static_cast<std::size_t>(hidden), static_cast<std::uint64_t>(seed));
}

const Matrix& Classifier::forward(const Digits& digits, std::span<const std::uint32_t> batch) {
  gather(pixels_, digits.images(), imageSize, batch);
  return network_.forward(pixels_);
}

double Classifier::descend(const Digits& digits, std::span<const std::uint32_t> batch, double learningRate,
                           double decay) {
  gather(pixels_, digits.images(), imageSize, batch);
  labels_.clear();
  for (const std::uint32_t i : batch) labels_.push_back(static_cast<std::uint32_t>(digits.label(i)));
  return network_.descend(pixels_, labels_, static_cast<float>(learningRate), static_cast<float>(decay));
}

Result<std::vector<std::uint32_t>> Classifier::shuffle(double count) {
  if (auto problem = checkWhole("count", count, 0, maxValues)) return *problem;
  // Fisher and Yates, by hand because std::shuffle differs between standard libraries.
  auto order = inOrder(static_cast<std::size_t>(count));
  for (std::size_t left = order.size(); left > 1; --left) {
    std::swap(order[left - 1], order[static_cast<std::size_t>(random_.uniform() * static_cast<double>(left))]);
  }
  return order;
}

Result<double> Classifier::trainBatch(const Digits& digits, double learningRate, double decay) {
  if (auto problem = checkLength("labels", digits.size(), 1, maxBatch)) return *problem;
  if (auto problem = checkRate("learningRate", learningRate)) return *problem;
  if (auto problem = checkRate("decay", decay)) return *problem;
  return descend(digits, inOrder(digits.size()), learningRate, decay);
}

Result<double> Classifier::trainEpoch(const Digits& digits, double batchSize, double learningRate, double decay) {
  if (auto problem = checkWhole("batchSize", batchSize, 1, maxBatch)) return *problem;
  if (auto problem = checkRate("learningRate", learningRate)) return *problem;
  if (auto problem = checkRate("decay", decay)) return *problem;
  const auto count = static_cast<double>(digits.size());
  return shuffle(count).then([&](const std::vector<std::uint32_t>& order) {
    double total = 0;
    forEachBatch(order, static_cast<std::size_t>(batchSize), [&](auto batch) {
      total += descend(digits, batch, learningRate, decay) * static_cast<double>(batch.size());
    });
    return Result(total / count);
  });
}

std::vector<Verdict> Classifier::judge(const Digits& digits, double temperature) {
  std::vector<Verdict> verdicts;
  verdicts.reserve(digits.size());
  forEachBatch(inOrder(digits.size()), 64, [&](auto batch) {
    const Matrix& logits = forward(digits, batch);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      Verdict verdict{.loss = infinity, .label = digits.label(batch[i]), .guess = classes};
      if (const auto logs = logProbabilities(logits[i], temperature)) {
        verdict.loss = 0 - (*logs)[verdict.label];
        verdict.guess = static_cast<std::size_t>(std::ranges::max_element(logits[i]) - logits[i].begin());
        verdict.confidence = std::exp((*logs)[verdict.guess]);
      }
      verdicts.push_back(verdict);
    }
  });
  return verdicts;
}

Result<std::vector<double>> Classifier::predict(std::span<const std::uint8_t> image, double temperature) {
  if (auto problem = checkPositive("temperature", temperature)) return *problem;
  if (image.size() != imageSize) return Error{Code::badImage, "image", image.size(), {}, imageSize, imageSize};
  const std::array<std::uint8_t, 1> anyLabel{};
  const auto logs = logProbabilities(forward(*Digits::from(image, anyLabel), inOrder(1))[0], temperature);
  if (!logs) return Error{Code::diverged};
  std::vector<double> probabilities;
  for (const double log : *logs) probabilities.push_back(std::exp(log));
  return probabilities;
}

Result<std::vector<std::vector<double>>> Classifier::logits(std::span<const std::uint8_t> images) {
  const std::vector<std::uint8_t> anyLabels(std::max<std::size_t>(1, images.size() / imageSize));
  const std::size_t wanted = anyLabels.size() * imageSize;
  if (images.size() != wanted) return Error{Code::badImage, "images", images.size(), {}, wanted, wanted};
  const Digits digits = *Digits::from(images, anyLabels);
  std::vector<std::vector<double>> all;
  forEachBatch(inOrder(digits.size()), 64, [&](auto batch) {
    const Matrix& rows = forward(digits, batch);
    for (std::size_t i = 0; i < batch.size(); ++i) all.emplace_back(rows[i].begin(), rows[i].end());
  });
  if (std::ranges::any_of(all, [](const auto& z) { return checkValues("logits", z).has_value(); }))
    return Error{Code::diverged};
  return all;
}

Result<std::vector<double>> Classifier::activations(std::span<const std::uint8_t> image) {
  return predict(image).then([&](const auto&) {
    const auto units = network_.hidden().rows() > 0 ? network_.hidden()[0] : std::span<const float>();
    return Result(std::vector<double>(units.begin(), units.end()));
  });
}

Result<std::vector<double>> Classifier::weightsInto(double unit) const {
  const Matrix& weights = network_.layers().front().weights;
  if (auto problem = checkWhole("unit", unit, 0, static_cast<double>(weights.columns() - 1))) return *problem;
  std::vector<double> picture(imageSize);
  for (std::size_t pixel = 0; pixel < imageSize; ++pixel)
    picture[pixel] = weights[pixel][static_cast<std::size_t>(unit)];
  return picture;
}

}  // namespace lab
