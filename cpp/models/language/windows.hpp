#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "models/language/alphabet.hpp"

namespace lab {

/// How many letters of a text have one count.
struct CountGroup {
  std::uint32_t count;
  std::uint32_t letters;
};

/// Every run of eight letters in a text, each packed into a number, and sorted. The runs that start alike are then
/// neighbours, so this one list holds the counts for every length of context.
class Windows {
 public:
  static constexpr std::size_t longestContext = 7;

  explicit Windows(std::span<const Face> text);

  /// How often each of the first `faces` faces follows a context.
  std::vector<double> countsAfter(std::span<const Face> context, std::size_t faces) const;

  /// Takes each letter of `text` that has `context` letters before it there, and counts in this text how often that
  /// context is followed by that letter, or by any. Returns the letters grouped by that count.
  std::vector<CountGroup> groupByCount(const Windows& text, std::size_t context, bool byAnyLetter) const;

 private:
  std::vector<std::uint64_t> sorted_;
};

}  // namespace lab
