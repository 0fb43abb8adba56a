#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace lab {

/// A function of each value.
template <class Function>
std::vector<double> mapped(std::span<const double> values, Function function) {
  std::vector<double> results(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) results[i] = function(values[i]);
  return results;
}

}  // namespace lab
