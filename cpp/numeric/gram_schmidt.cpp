#include "numeric/gram_schmidt.hpp"

#include <cstddef>

#include "numeric/copies.hpp"

namespace lab {
namespace {

Wide dot(const WideColumn& a, const WideColumn& b) {
  WideOf<Pair> sum;
  for (std::size_t i = 0; i < a.size(); ++i) sum = sum + a[i] * b[i];
  return Wide{sum.high[0], sum.low[0]} + Wide{sum.high[1], sum.low[1]};
}

void subtract(WideColumn& from, Wide times, const WideColumn& column) {
  for (std::size_t i = 0; i < from.size(); ++i) from[i] = from[i] - pairOf(times, times) * column[i];
}

}  // namespace

std::vector<std::vector<Wide>> triangleOf(std::vector<WideColumn> columns) {
  auto rows = copiesOf(std::vector<Wide>(columns.size()), columns.size());
  for (std::size_t k = 0; k < columns.size(); ++k) {
    const Wide square = dot(columns[k], columns[k]);
    if (square.high < 1e-280) continue;
    const Wide length = rows[k][k] = squareRoot(square);
    // Each later column loses its part along this one.
    for (std::size_t j = k + 1; j < columns.size(); ++j) {
      rows[k][j] = dot(columns[k], columns[j]) / length;
      subtract(columns[j], rows[k][j] / length, columns[k]);
    }
  }
  return rows;
}

}  // namespace lab
