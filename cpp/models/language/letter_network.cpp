#include "models/language/letter_network.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "numeric/checks.hpp"

namespace lab {
namespace {

constexpr double maxContext = 16;
constexpr double maxHidden = 1024;

/// The learning rate falls from this to 0, in a straight line.
constexpr double firstRate = 0.4;
/// The value of the input that is on. Each is seldom on, and a value of v makes its weights learn v² times as fast.
constexpr float hot = 2;
/// The share of examples whose context is cut short, so that the network can also begin a text.
constexpr double shortened = 0.02;

std::size_t suitableSteps(const Corpus& corpus) {
  constexpr std::size_t epochs = 12;
  constexpr std::size_t most = 50000;
  return std::min(epochs * corpus.training().size() / LetterNetwork::batchSize, most);
}

/// Steps of this length round a circle of `size` places reach each once, and are evenly spread at every stage.
std::size_t goldenStride(std::size_t size) {
  auto stride = static_cast<std::size_t>(static_cast<double>(size) / std::numbers::phi);
  while (std::gcd(stride, size) != 1) ++stride;
  return stride;
}

/// The softmax of the logits, or all 0 if they have overflowed.
std::vector<double> dieOf(std::span<const float> logits) {
  std::vector<double> die(logits.begin(), logits.end());
  const double largest = std::ranges::max(die);
  double total = 0;
  for (double& each : die) total += each = std::exp(each - largest);
  for (double& each : die) each = std::isfinite(total) ? each / total : 0;
  return die;
}

}  // namespace

void appendContext(SparseMatrix& inputs, std::span<const Face> context, std::size_t faces) {
  inputs.entries.resize(inputs.starts.back());
  for (std::size_t back = 0; back < context.size(); ++back) {
    inputs.entries.push_back({static_cast<std::uint32_t>(back * faces + context[context.size() - 1 - back]), hot});
  }
  inputs.starts.push_back(static_cast<std::uint32_t>(inputs.entries.size()));
}

Result<LetterNetwork> LetterNetwork::create(const Corpus& corpus, double context, double hidden, double seed,
                                            std::optional<double> steps) {
  if (auto problem = checkWhole("context", context, 1, maxContext)) return *problem;
  if (auto problem = checkWhole("hidden", hidden, 0, maxHidden)) return *problem;
  if (auto problem = checkWhole("seed", seed, 0, maxWhole)) return *problem;
  if (auto problem = checkWhole("steps", steps.value_or(1), 1, maxValues)) return *problem;
  return LetterNetwork(corpus, static_cast<std::size_t>(context), static_cast<std::size_t>(hidden),
                       static_cast<std::uint64_t>(seed),
                       steps ? static_cast<std::size_t>(*steps) : suitableSteps(corpus));
}

LetterNetwork::LetterNetwork(const Corpus& corpus, std::size_t context, std::size_t hidden, std::uint64_t seed,
                             std::size_t steps)
    : corpus_(corpus),
      context_(context),
      steps_(steps),
      random_(seed),
      network_(context * corpus.alphabet().faces(), hidden, corpus.alphabet().faces(), random_),
      places_(corpus.training().size()) {
  std::iota(places_.begin(), places_.end(), 0U);
}

/// A shuffle, made one draw at a time so that a long text never holds up a step.
std::size_t LetterNetwork::drawPlace() {
  if (undrawn_ == 0) undrawn_ = places_.size();
  const auto drawn = static_cast<std::size_t>(random_.uniform() * static_cast<double>(undrawn_));
  std::swap(places_[drawn], places_[--undrawn_]);
  return places_[undrawn_];
}

double LetterNetwork::takeStep() {
  inputs_.starts.resize(1);
  labels_.clear();
  while (labels_.size() < batchSize) {
    const std::size_t at = drawPlace();
    const double share = std::min(random_.uniform() / shortened, 1.0);
    const auto length = static_cast<std::size_t>(share * static_cast<double>(context_));
    appendContext(inputs_, contextAt(corpus_.faces(), at, length), corpus_.alphabet().faces());
    labels_.push_back(corpus_.faces()[at]);
  }
  const double rate = firstRate * (1 - static_cast<double>(step_++) / static_cast<double>(steps_));
  training_ = heldOut_ = {};
  double nats = network_.descend(inputs_, labels_, static_cast<float>(rate));
  for (const std::uint32_t label : labels_) {
    const std::size_t sharing = corpus_.alphabet().lettersOn(static_cast<Face>(label));
    if (sharing > 1) nats += std::log(static_cast<double>(sharing)) / batchSize;
  }
  return nats / std::numbers::ln2;
}

Result<LetterTraining> LetterNetwork::train(double steps) {
  const auto end = endOfSlice("steps", steps, step_, steps_);
  if (!end) return end.error();
  const std::size_t taken = *end - step_;
  double bits = 0;
  while (step_ < *end) bits += takeStep();
  const double letters = static_cast<double>(step_) * batchSize;
  return LetterTraining{step_, steps_, letters, letters / static_cast<double>(places_.size()),
                        taken > 0 ? bits / static_cast<double>(taken) : notANumber};
}

void LetterNetwork::judge(std::span<const std::size_t> places, Judged& judged) {
  const Alphabet& alphabet = corpus_.alphabet();
  inputs_.starts.resize(1);
  for (const std::size_t at : places)
    appendContext(inputs_, contextAt(corpus_.faces(), at, context_), alphabet.faces());
  const Matrix& logits = network_.forward(inputs_);
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Face face = corpus_.faces()[places[i]];
    const double p = dieOf(logits[i])[face] / static_cast<double>(alphabet.lettersOn(face));
    judged.bits -= std::log2(p);
    ++judged.letters;
    if (corpus_.startsCharacter(places[i])) ++judged.characters;
    if (p == 0) ++judged.impossible;
  }
}

Result<LetterEvaluation> LetterNetwork::evaluate(std::string_view partName, double letters) {
  const auto part = corpus_.part(partName);
  if (!part) return part.error();
  Judged& judged = part->from == 0 ? training_ : heldOut_;
  const auto end = endOfSlice("letters", letters, judged.letters, part->size());
  if (!end) return end.error();

  const std::size_t stride = goldenStride(part->size());
  std::vector<std::size_t> places;
  while (judged.letters < *end) {
    places.clear();
    for (std::size_t i = judged.letters; i < std::min(judged.letters + batchSize, *end); ++i) {
      places.push_back(part->from + judged.next);
      judged.next += stride;
      if (judged.next >= part->size()) judged.next -= part->size();
    }
    judge(places, judged);
  }
  return LetterEvaluation{TextLoss::of(judged.bits, judged.letters, judged.characters, judged.impossible),
                          judged.letters == part->size()};
}

LanguageModel LetterNetwork::model() {
  const auto dieAfter = [this](std::span<const Face> before) {
    inputs_.starts.resize(1);
    appendContext(inputs_, before, corpus_.alphabet().faces());
    return dieOf(network_.forward(inputs_)[0]);
  };
  return {&corpus_.alphabet(), context_, dieAfter};
}

}  // namespace lab
