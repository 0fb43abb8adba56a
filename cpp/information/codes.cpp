#include "information/codes.hpp"

#include <algorithm>
#include <utility>

#include "numeric/checks.hpp"
#include "numeric/special.hpp"
#include "numeric/sum.hpp"

namespace lab {

Result<HuffmanCode> huffman(std::span<const double> p) {
  constexpr double maxOutcomes = 1000;
  if (const auto shares = normalised("p", p); !shares) return shares.error();
  if (auto problem = checkLength("p", p.size(), 1, maxOutcomes)) return *problem;

  const std::size_t n = p.size();
  HuffmanCode code{std::vector<double>(n), 0, std::vector<std::string>(n)};
  // The probability of each node that is waiting to be merged, and ∞ for the others. The outcomes come first.
  std::vector<double> waiting(2 * n, infinity);
  // The highest node above each outcome, so far.
  std::vector<double> top(n);
  std::size_t possible = 0;
  for (std::size_t k = 0; k < n; ++k) {
    top[k] = static_cast<double>(k);
    if (p[k] > 0) {
      waiting[k] = p[k];
      ++possible;
    } else {
      code.lengths[k] = infinity;
    }
  }

  // Merge the two least likely nodes until one is left. Every outcome below them takes one more question.
  for (std::size_t merged = n; merged + 1 < n + possible; ++merged) {
    double probability = 0;
    for (const char answer : {'0', '1'}) {
      const auto least = std::ranges::min_element(waiting);
      probability += std::exchange(*least, infinity);
      for (std::size_t k = 0; k < n; ++k) {
        if (top[k] != static_cast<double>(least - waiting.begin())) continue;
        top[k] = static_cast<double>(merged);
        code.words[k].push_back(answer);
        ++code.lengths[k];
      }
    }
    waiting[merged] = probability;
  }
  // The tree grew from its leaves, and questions start at its root.
  for (std::string& word : code.words) std::ranges::reverse(word);
  code.meanLength = *meanLength(p, code.lengths);
  return code;
}

Result<double> meanLength(std::span<const double> p, std::span<const double> lengths) {
  const auto shares = normalised("p", p);
  if (!shares) return shares.error();
  if (auto problem = checkSameLength("lengths", lengths.size(), "p", p.size())) return *problem;
  Sum mean;
  for (std::size_t k = 0; k < p.size(); ++k) {
    if (!(lengths[k] >= 0)) return Error{Code::negative, "lengths", lengths[k], k};
    if (p[k] > 0) mean += (*shares)[k] * lengths[k];
  }
  return mean.value();
}

}  // namespace lab
