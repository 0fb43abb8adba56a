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

}  // namespace lab
