#include "numeric/median.hpp"

#include <cstddef>
#include <span>
#include <utility>

namespace lab {
namespace {

/// Moves the values that belong in front there, and counts them. It always swaps, since a branch on each value would
/// be mispredicted half the time. That makes it several times as fast as std::nth_element's.
template <class InFront>
std::size_t partition(std::span<double> values, InFront inFront) {
  std::size_t count = 0;
  for (double& value : values) {
    const bool moves = inFront(value);
    std::swap(value, values[count]);
    count += static_cast<std::size_t>(moves);
  }
  return count;
}

}  // namespace

/// Hoare's quickselect.
double medianOf(std::vector<double> values) {
  std::span<double> left = values;
  std::size_t rank = (values.size() - 1) / 2;
  // Pivots come from scattered places, so that sorted data is no worse than any other.
  for (std::size_t place = values.size() * 8;; place = place * 1664525 + 1013904223) {
    const double pivot = left[(place >> 4U) % left.size()];
    const std::size_t below = partition(left, [&](double x) { return x < pivot; });
    if (rank < below) {
      left = left.first(below);
      continue;
    }
    const std::size_t upTo = below + partition(left.subspan(below), [&](double x) { return !(x > pivot); });
    if (rank < upTo) return pivot;
    left = left.subspan(upTo);
    rank -= upTo;
  }
}

}  // namespace lab
