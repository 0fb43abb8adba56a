#include "models/language/letter_counts.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "numeric/checks.hpp"
#include "numeric/sum.hpp"

namespace lab {
namespace {

Problem checkContext(double context) { return checkWhole("context", context, 0, Windows::longestContext); }

Problem checkSettings(double context, double added) {
  constexpr double mostAdded = 1e9;
  if (added >= 0 && added <= mostAdded) return checkContext(context);
  return Error{Code::notBetween, "added", added, {}, 0, mostAdded};
}

Windows windowsOf(const Corpus& corpus, const TextPart& part) {
  return Windows(corpus.faces().subspan(part.from, part.size()));
}

double totalOf(const std::vector<double>& counts) { return std::accumulate(counts.begin(), counts.end(), 0.0); }

}  // namespace

LetterCounts::LetterCounts(const Corpus& corpus)
    : corpus_(corpus),
      seen_(std::make_shared<Windows>(windowsOf(corpus, corpus.training()))),
      training_(summarise(corpus.training(), *seen_)),
      heldOut_(summarise(corpus.heldOut(), windowsOf(corpus, corpus.heldOut()))) {}

LetterCounts::Summaries LetterCounts::summarise(const TextPart& part, const Windows& windows) const {
  Summaries all;
  for (std::size_t context = 0; context < all.size(); ++context) {
    Summary& summary = all[context];
    summary = {seen_->groupByCount(windows, context, false), seen_->groupByCount(windows, context, true)};
    // Those leave out the part's first letters, whose context is before it, or is cut short by the text's start.
    for (std::size_t at = part.from; at < std::min(part.from + context, part.to); ++at) {
      const auto counts = seen_->countsAfter(contextAt(corpus_.faces(), at, context), corpus_.alphabet().faces());
      summary.ofLetter.push_back({static_cast<std::uint32_t>(counts[corpus_.faces()[at]]), 1});
      summary.ofContext.push_back({static_cast<std::uint32_t>(totalOf(counts)), 1});
    }
  }
  return all;
}

TextLoss LetterCounts::lossOf(const TextPart& part, const Summary& summary, double added) const {
  const auto faces = static_cast<double>(corpus_.alphabet().faces());
  Sum bits;
  std::size_t impossible = 0;
  for (const auto [count, letters] : summary.ofContext) bits += letters * std::log2(count + added * faces);
  for (const auto [count, letters] : summary.ofLetter) {
    bits += -std::log2(count + added) * letters;
    if (count + added == 0) impossible += letters;
  }
  // Where every letter is certain, the two sums cancel but for their rounding.
  return TextLoss::of(std::max(0.0, bits.value()) + part.rareBits, part.size(), part.characters, impossible);
}

Result<CountLosses> LetterCounts::losses(double context, double added) const {
  if (auto problem = checkSettings(context, added)) return *problem;
  const auto length = static_cast<std::size_t>(context);
  return CountLosses{lossOf(corpus_.training(), training_[length], added),
                     lossOf(corpus_.heldOut(), heldOut_[length], added)};
}

Result<LanguageModel> LetterCounts::model(double context, double added) const {
  if (auto problem = checkSettings(context, added)) return *problem;
  const auto dieAfter = [this, added](std::span<const Face> before) {
    std::vector<double> die = seen_->countsAfter(before, corpus_.alphabet().faces());
    const double total = totalOf(die) + added * static_cast<double>(die.size());
    // With nothing added, a context that was never seen has no die.
    for (double& count : die) count = total > 0 ? (count + added) / total : 0;
    return die;
  };
  return LanguageModel{&corpus_.alphabet(), static_cast<std::size_t>(context), dieAfter};
}

Result<Followers> LetterCounts::after(const Spelling& start, double context) const {
  if (auto problem = checkContext(context)) return *problem;
  const std::vector<Face> faces = corpus_.alphabet().facesOf(start.letters);
  const auto before = contextAt(faces, faces.size(), static_cast<std::size_t>(context));
  const std::vector<double> counts = seen_->countsAfter(before, corpus_.alphabet().faces());
  return Followers{start.letters.substr(faces.size() - before.size()), counts, totalOf(counts)};
}

}  // namespace lab
