#include "bayes/polynomial.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "inference/line.hpp"
#include "numeric/copies.hpp"
#include "numeric/gram_schmidt.hpp"
#include "numeric/least_squares.hpp"
#include "numeric/radix_sort.hpp"
#include "numeric/vector_loops.hpp"

namespace lab {
namespace {

constexpr double maxDegree = 30;
/// Powers of x are much alike, so they are solved for in 32 digits. Past this, fewer than ten would be left.
constexpr double maxCondition = 1e22;
/// Few enough for their columns to stay in the processor's cache.
constexpr std::size_t rowsAtOnce = 512;

/// The points at one x pull on the curve as their mean would, that many times over.
struct Stack {
  double x = 0;
  double count = 0;
  Wide sum;
};

/// The power of 2 that brings the largest value near 1.
int unitOf(std::span<const double> values) {
  const Extremes ends = extremesOf(values);
  return exponentOf(std::max(-ends.least, ends.most));
}

/// One for each different x, measured in the given powers of 2.
std::vector<Stack> stacksOf(std::span<const double> x, std::span<const double> y, int xUnit, int yUnit) {
  std::vector<std::pair<double, double>> points(x.size());
  for (std::size_t i = 0; i < x.size(); ++i) points[i] = {x[i], y[i]};
  radixSort(points, &std::pair<double, double>::first);
  std::vector<Stack> stacks;
  stacks.reserve(points.size());
  for (std::size_t i = 0; i < points.size(); ++i) {
    const auto [at, height] = points[i];
    if (i == 0 || at != points[i - 1].first) stacks.push_back({std::ldexp(at, -xUnit), 0, {}});
    Stack& stack = stacks.back();
    stack = {stack.x, stack.count + 1, stack.sum + Wide{std::ldexp(height, -yUnit)}};
  }
  return stacks;
}

/// Each stack's row is √count times 1, x, x², … and the mean of its y.
std::vector<WideColumn> columnsOf(std::span<const Stack> stacks, std::size_t powers) {
  const auto entriesOf = [](const Stack& stack) {
    const Wide pull = stack.count > 1 ? squareRoot({stack.count}) : Wide{stack.count};
    return std::pair(pull, stack.count > 1 ? stack.sum / pull : stack.sum);
  };
  auto columns = copiesOf(WideColumn((stacks.size() + 1) / 2), powers + 1);
  for (std::size_t i = 0; i < stacks.size(); i += 2) {
    // An odd one out is paired with a row of zeros.
    const Stack next = i + 1 < stacks.size() ? stacks[i + 1] : Stack();
    const auto [pull, height] = entriesOf(stacks[i]);
    const auto [nextPull, nextHeight] = entriesOf(next);
    const WideOf<Pair> x{Pair{stacks[i].x, next.x}};
    columns.front()[i / 2] = pairOf(pull, nextPull);
    for (std::size_t k = 1; k < powers; ++k) columns[k][i / 2] = columns[k - 1][i / 2] * x;
    columns.back()[i / 2] = pairOf(height, nextHeight);
  }
  return columns;
}

}  // namespace

Result<PolynomialFit> fitPolynomial(std::span<const double> x, std::span<const double> y, double degree, double decay) {
  if (auto problem = checkPairs(x, y)) return *problem;
  if (auto problem = checkWhole("degree", degree, 0, maxDegree)) return *problem;
  if (auto problem = checkDecay(decay)) return *problem;

  // Each column is measured in its own power of 2, which rounds nothing and keeps xᵏ from overflowing.
  const int xUnit = unitOf(x);
  const int yUnit = unitOf(y);
  const auto powerUnit = [&](std::size_t k) { return static_cast<int>(k) * xUnit; };
  const auto columnUnit = [&](std::size_t k) {
    return k > 0 && decay > 0 ? std::max(powerUnit(k), exponentOf(std::sqrt(decay))) : powerUnit(k);
  };

  const std::vector<Stack> stacks = stacksOf(x, y, xUnit, yUnit);
  // Without a prior, each different x can settle only one weight.
  const std::size_t wanted = static_cast<std::size_t>(degree) + 1;
  const std::size_t settled = decay > 0 ? wanted : std::min(wanted, stacks.size());

  // Twice the loss is Σ (yᵢ − Σ wₖ xᵢᵏ)² + Σ (0 − √decay wₖ)², so the prior is one more row for each weight.
  LeastSquares squares(settled);
  for (std::size_t first = 0; first < stacks.size(); first += rowsAtOnce) {
    // A rotation takes a root and two divisions for each entry, so the rows are first cut down to a triangle.
    const auto some = std::span(stacks).subspan(first, std::min(rowsAtOnce, stacks.size() - first));
    for (LeastSquares::Row& row : triangleOf(columnsOf(some, settled))) {
      for (std::size_t k = 0; k < settled; ++k) row[k] = scaled(row[k], powerUnit(k) - columnUnit(k));
      squares.add(std::move(row));
    }
  }
  for (std::size_t k = 1; k < settled; ++k) {
    LeastSquares::Row row(settled + 1);
    row[k] = scaled({std::sqrt(decay)}, -columnUnit(k));
    squares.add(std::move(row));
  }
  if (!(squares.condition() <= maxCondition)) return Error{Code::extremeUnits, "x"};

  PolynomialFit fit{settled == wanted ? Status::ok : Status::notUnique, std::vector<double>(wanted)};
  const LeastSquares::Row solution = squares.solution();
  for (std::size_t k = 0; k < settled; ++k) {
    const int unit = yUnit - columnUnit(k);
    fit.weights[k] = std::ldexp(solution[k].high, unit);
    // A weight that overflows, or that matters and underflows, would give some other curve.
    const double lost = std::ldexp(fit.weights[k], -unit) - solution[k].high;
    if (!(std::abs(lost) <= 1e-15)) return Error{Code::extremeUnits, "x"};
  }
  return fit;
}

}  // namespace lab
