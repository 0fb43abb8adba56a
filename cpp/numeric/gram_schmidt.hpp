#pragma once

#include <vector>

#include "numeric/pair.hpp"
#include "numeric/wide.hpp"

namespace lab {

/// A column of a matrix, two rows at a time.
using WideColumn = std::vector<WideOf<Pair>>;

inline WideOf<Pair> pairOf(Wide a, Wide b) { return {Pair{a.high, b.high}, Pair{a.low, b.low}}; }

/// The rows of R in A = Q R, by modified Gram–Schmidt. They pose the same problem of least squares as all the rows of
/// A do. Entries must not be far above 1, and what is left of a column below about 1e-140 counts as 0.
std::vector<std::vector<Wide>> triangleOf(std::vector<WideColumn> columns);

}  // namespace lab
