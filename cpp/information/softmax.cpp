#include "information/softmax.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "numeric/checks.hpp"
#include "numeric/mapped.hpp"
#include "numeric/softmax.hpp"
#include "numeric/special.hpp"
#include "numeric/sum.hpp"

namespace lab {
namespace {

std::vector<double> exponentials(std::span<const double> values) {
  return mapped(values, [](double value) { return std::exp(value); });
}

}  // namespace

Result<std::vector<double>> logSoftmax(std::span<const double> logits) {
  for (std::size_t k = 0; k < logits.size(); ++k) {
    if (!(logits[k] < infinity)) return Error{Code::badLogit, "logits", logits[k], k};
  }
  if (std::ranges::none_of(logits, [](double z) { return std::isfinite(z); }))
    return Error{Code::noFiniteLogit, "logits"};
  std::vector<double> logs(logits.begin(), logits.end());
  logSoftmaxInPlace<double>(logs);
  return logs;
}

Result<SoftmaxLoss> softmaxCrossEntropy(std::span<const double> logits, std::span<const double> target) {
  const auto logs = logSoftmax(logits);
  if (!logs) return logs.error();
  const auto shares = normalised("target", target);
  if (!shares) return shares.error();
  if (auto problem = checkSameLength("target", target.size(), "logits", logits.size())) return *problem;

  Sum loss;
  std::vector<double> gradient(target.size());
  for (std::size_t k = 0; k < target.size(); ++k) {
    const double log = (*logs)[k];
    const double p = (*shares)[k];
    if (p > 0) loss += -p * log;
    // When the model is nearly sure of a one-hot label, expm1 keeps the little that is left.
    gradient[k] = p == 1 ? std::expm1(log) : std::exp(log) - p;
  }
  return SoftmaxLoss{loss.value(), std::move(gradient)};
}

Result<std::vector<double>> softmaxStep(std::span<const double> logits, std::span<const double> target,
                                        double stepSize) {
  if (auto problem = checkPositive("stepSize", stepSize)) return *problem;
  return softmaxCrossEntropy(logits, target).then([&](const SoftmaxLoss& at) {
    std::vector<double> next(logits.begin(), logits.end());
    for (std::size_t k = 0; k < next.size(); ++k) next[k] -= stepSize * at.gradient[k];
    return Result(std::move(next));
  });
}

Result<SoftmaxStages> softmaxStages(std::span<const double> logits, double label, std::string_view recipe) {
  const auto logs = logSoftmax(logits);
  if (!logs) return logs.error();
  if (auto problem = checkWhole("label", label, 0, static_cast<double>(logits.size() - 1))) return *problem;

  SoftmaxStages stages{exponentials(*logs), *logs};
  auto& [probabilities, scores, loss] = stages;
  if (recipe == "naive") {
    probabilities = exponentials(logits);
    const double sum = std::accumulate(probabilities.begin(), probabilities.end(), 0.0);
    for (double& q : probabilities) q /= sum;
    std::ranges::transform(probabilities, scores.begin(), [](double q) { return std::log(q); });
  } else if (recipe == "twice") {
    scores = probabilities;
    logSoftmaxInPlace<double>(scores);
    probabilities = exponentials(scores);
  } else if (recipe == "no-log") {
    scores = probabilities;
  } else if (recipe != "stable") {
    return unknown(Code::unknownChoice, "recipe", recipe, {"stable", "naive", "twice", "no-log"});
  }
  loss = 0 - scores[static_cast<std::size_t>(label)];
  return stages;
}

}  // namespace lab
