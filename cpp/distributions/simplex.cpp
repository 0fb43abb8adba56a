#include "distributions/simplex.hpp"

#include <numeric>

#include "numeric/checks.hpp"

namespace lab {

Result<std::vector<double>> withProbability(std::span<const double> p, double index, double value) {
  if (auto problem = checkDistribution("p", p)) return *problem;
  const auto others = static_cast<double>(p.size() - 1);
  if (others == 0) return Error{"p needs at least two outcomes"};
  if (auto problem = checkWhole("index", index, 0, others)) return *problem;
  if (auto problem = checkProbability("value", value)) return *problem;

  const auto chosen = static_cast<std::size_t>(index);
  std::vector<double> next(p.begin(), p.end());
  next[chosen] = 0;
  const double rest = std::accumulate(next.begin(), next.end(), 0.0);
  for (double& share : next) share = (1 - value) * (rest > 0 ? share / rest : 1 / others);
  next[chosen] = value;
  return next;
}

}  // namespace lab
