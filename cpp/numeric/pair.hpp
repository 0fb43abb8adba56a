#pragma once

#include <cstddef>
#include <cstring>
#include <span>

namespace lab {

/// Two doubles that one SIMD instruction works on.
using Pair = double __attribute__((vector_size(16)));

inline Pair pairAt(std::span<const double> values, std::size_t i) {
  Pair pair;
  std::memcpy(&pair, values.data() + i, sizeof pair);
  return pair;
}

/// Calls visit(x, weight) on the values, two at a time. Without weights, each is 1. An odd one out is paired with a
/// value of weight 0.
template <class Visit>
void forEachPair(std::span<const double> values, std::span<const double> weights, Visit visit) {
  for (std::size_t i = 0; i + 1 < values.size(); i += 2) {
    visit(pairAt(values, i), weights.empty() ? Pair{1, 1} : pairAt(weights, i));
  }
  if (values.size() % 2 == 1) visit(Pair{values.back(), 0}, Pair{weights.empty() ? 1 : weights.back(), 0});
}

}  // namespace lab
