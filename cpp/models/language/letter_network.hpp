#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "models/language/language_model.hpp"
#include "network/network.hpp"

namespace lab {

struct LetterTraining {
  /// The steps taken so far, and in the whole run.
  std::size_t step;
  std::size_t steps;
  /// The letters trained on so far, and that as passes over the training text.
  double letters;
  double epochs;
  /// The mean over this call's batches, each before its step. NaN if it took none.
  double bitsPerLetter;
};

struct LetterEvaluation {
  TextLoss loss;
  /// Whether that covers the whole part.
  bool complete;
};

/// Appends a context as one row of inputs: a one-hot block for each letter, the nearest first.
void appendContext(SparseMatrix& inputs, std::span<const Face> context, std::size_t faces);

/// The digits' network, with the last few letters for its input and the next one for its label.
/// A seed repeats a run exactly, however it is sliced and whatever is asked along the way.
class LetterNetwork {
 public:
  static constexpr std::size_t batchSize = 64;

  /// Without `steps`, the run's length suits the text's.
  static Result<LetterNetwork> create(const Corpus& corpus, double context, double hidden, double seed,
                                      std::optional<double> steps);

  /// Takes up to `steps` more steps of the run.
  Result<LetterTraining> train(double steps);

  /// Judges up to `letters` more of a part, scattered evenly over it, and gives the loss on all those that have been
  /// judged since the last step of training.
  Result<LetterEvaluation> evaluate(std::string_view partName, double letters);

  /// It lasts as long as this network does.
  LanguageModel model();

 private:
  struct Judged {
    std::size_t letters = 0;
    std::size_t characters = 0;
    std::size_t impossible = 0;
    double bits = 0;
    /// The place in the part of the letter to judge next.
    std::size_t next = 0;
  };

  LetterNetwork(const Corpus& corpus, std::size_t context, std::size_t hidden, std::uint64_t seed, std::size_t steps);

  std::size_t drawPlace();
  double takeStep();
  void judge(std::span<const std::size_t> places, Judged& judged);

  Corpus corpus_;
  std::size_t context_;
  std::size_t steps_;
  std::size_t step_ = 0;
  Random random_;
  Network network_;
  /// The places in the training text. This epoch has not yet drawn the first `undrawn_`.
  std::vector<std::uint32_t> places_;
  std::size_t undrawn_ = 0;
  Judged training_;
  Judged heldOut_;
  // The present batch.
  SparseMatrix inputs_;
  std::vector<std::uint32_t> labels_;
};

}  // namespace lab
