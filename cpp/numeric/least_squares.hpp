#pragma once

#include <cstddef>
#include <vector>

#include "numeric/copies.hpp"
#include "numeric/wide.hpp"

namespace lab {

/// The w that minimises ‖A w − b‖, by the orthogonal factorisation A = Q R. The normal equations would lose twice as
/// many digits. Each row is rotated into R as it comes, so A is never stored.
class LeastSquares {
 public:
  using Row = std::vector<Wide>;

  explicit LeastSquares(std::size_t unknowns) : rows_(copiesOf(Row(unknowns + 1), unknowns)) {}

  /// A row of A, followed by its entry of b.
  void add(Row row);

  /// Solves R w = Qᵀ b.
  Row solution() const;

  /// About how many times over the solution magnifies rounding in A's columns. Not finite if they are dependent.
  double condition() const;

 private:
  Row backSubstituted(Row right) const;

  /// R, with Qᵀ b as a last column.
  std::vector<Row> rows_;
};

}  // namespace lab
