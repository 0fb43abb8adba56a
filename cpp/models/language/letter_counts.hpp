#pragma once

#include <array>
#include <memory>
#include <vector>

#include "models/language/language_model.hpp"
#include "models/language/windows.hpp"

namespace lab {

struct CountLosses {
  TextLoss training;
  TextLoss heldOut;
};

/// What followed one context in the training text.
struct Followers {
  std::u32string context;
  std::vector<double> counts;
  double total;
};

/// The training text's counts, for every length of context. With a added to each of the V faces' counts,
/// p(letter | context) = (n + a) / (N + aV), where the context was seen N times, and followed by this letter in n.
class LetterCounts {
 public:
  explicit LetterCounts(const Corpus& corpus);

  /// It lasts as long as these counts do.
  Result<LanguageModel> model(double context, double added) const;
  Result<Followers> after(const Spelling& start, double context) const;
  Result<CountLosses> losses(double context, double added) const;

 private:
  /// The loss is Σ log(N + aV) − Σ log(n + a), and a text has few different n and N. So these are all that it needs.
  struct Summary {
    std::vector<CountGroup> ofLetter;
    std::vector<CountGroup> ofContext;
  };
  using Summaries = std::array<Summary, Windows::longestContext + 1>;

  Summaries summarise(const TextPart& part, const Windows& windows) const;
  TextLoss lossOf(const TextPart& part, const Summary& summary, double added) const;

  Corpus corpus_;
  std::shared_ptr<const Windows> seen_;
  Summaries training_;
  Summaries heldOut_;
};

}  // namespace lab
