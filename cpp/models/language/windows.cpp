#include "models/language/windows.hpp"

#include <algorithm>

#include "numeric/radix_sort.hpp"

namespace lab {
namespace {

/// The first letter is the highest byte.
std::size_t shiftOf(std::size_t place) { return 8 * (Windows::longestContext - place); }

Face faceAt(std::uint64_t window, std::size_t place) { return static_cast<Face>(window >> shiftOf(place)); }

}  // namespace

Windows::Windows(std::span<const Face> text) : sorted_(text.size()) {
  // The last few run past the end, where there is no face.
  std::uint64_t window = ~std::uint64_t{0};
  for (std::size_t at = text.size(); at-- > 0;) {
    window = std::uint64_t{text[at]} << shiftOf(0) | window >> 8U;
    sorted_[at] = window;
  }
  radixSort(sorted_);
}

std::vector<double> Windows::countsAfter(std::span<const Face> context, std::size_t faces) const {
  std::uint64_t start = 0;
  for (std::size_t place = 0; place < context.size(); ++place) start |= std::uint64_t{context[place]} << shiftOf(place);
  const auto firstWith = [&](std::uint64_t face, auto from, auto to) {
    return std::lower_bound(from, to, start | face << shiftOf(context.size()));
  };
  auto from = firstWith(0, sorted_.begin(), sorted_.end());
  const auto end = firstWith(noFace, from, sorted_.end());
  std::vector<double> counts(faces);
  while (from != end) {
    const Face face = faceAt(*from, context.size());
    const auto to = firstWith(face + 1U, from, end);
    counts[face] = static_cast<double>(to - from);
    from = to;
  }
  return counts;
}

std::vector<CountGroup> Windows::groupByCount(const Windows& text, std::size_t context, bool byAnyLetter) const {
  const std::size_t shift = shiftOf(context);
  std::vector<std::uint32_t> lettersWith;
  // Both lists are sorted, so the range that matches only ever moves forward.
  std::size_t from = 0;
  std::size_t to = 0;
  for (auto next = text.sorted_.begin(); next != text.sorted_.end();) {
    // The letters that are the same, with the same context, are taken together.
    const auto run = next;
    const std::uint64_t window = *run;
    const std::uint64_t own = window >> shift;
    next = std::find_if(run, text.sorted_.end(), [&](std::uint64_t each) { return each >> shift != own; });
    if (faceAt(window, context) == noFace) continue;
    const std::uint64_t first = byAnyLetter ? own - faceAt(window, context) : own;
    const std::uint64_t past = byAnyLetter ? first + noFace : own + 1;
    while (from < sorted_.size() && sorted_[from] >> shift < first) ++from;
    while (to < sorted_.size() && sorted_[to] >> shift < past) ++to;
    if (lettersWith.size() <= to - from) lettersWith.resize(to - from + 1);
    lettersWith[to - from] += static_cast<std::uint32_t>(next - run);
  }
  std::vector<CountGroup> groups;
  for (std::uint32_t count = 0; count < lettersWith.size(); ++count) {
    if (lettersWith[count] > 0) groups.push_back({count, lettersWith[count]});
  }
  return groups;
}

}  // namespace lab
