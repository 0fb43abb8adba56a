#include "information/codes.hpp"

#include <algorithm>
#include <functional>
#include <queue>

#include "numeric/checks.hpp"
#include "numeric/special.hpp"
#include "numeric/sum.hpp"

namespace lab {
namespace {

/// An outcome, or two nodes that have been merged. The outcomes are numbered first.
struct Node {
  double probability;
  std::size_t number;

  bool operator>(const Node& other) const {
    return probability == other.probability ? number > other.number : probability > other.probability;
  }
};

/// The way up from a node. The root has none, and its parent is 0.
struct Branch {
  std::size_t parent;
  char answer;
};

}  // namespace

Result<HuffmanCode> huffman(std::span<const double> p) {
  constexpr double maxOutcomes = 1000;
  if (const auto shares = normalised("p", p); !shares) return shares.error();
  if (auto problem = checkLength("p", p.size(), 1, maxOutcomes)) return *problem;

  const std::size_t n = p.size();
  std::priority_queue<Node, std::vector<Node>, std::greater<>> waiting;
  for (std::size_t k = 0; k < n; ++k) {
    if (p[k] > 0) waiting.push({p[k], k});
  }
  // Merge the two least likely nodes until one is left.
  std::vector<Branch> branches(2 * n);
  for (Node merged{0, n}; waiting.size() > 1; merged = {0, merged.number + 1}) {
    for (const char answer : {'0', '1'}) {
      merged.probability += waiting.top().probability;
      branches[waiting.top().number] = {merged.number, answer};
      waiting.pop();
    }
    waiting.push(merged);
  }

  HuffmanCode code{std::vector<double>(n), 0, std::vector<std::string>(n)};
  for (std::size_t k = 0; k < n; ++k) {
    std::string& word = code.words[k];
    for (Branch up = branches[k]; up.parent != 0; up = branches[up.parent]) word.push_back(up.answer);
    // Questions start at the root.
    std::ranges::reverse(word);
    code.lengths[k] = p[k] > 0 ? static_cast<double>(word.size()) : infinity;
  }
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
