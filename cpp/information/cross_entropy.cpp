#include "information/cross_entropy.hpp"

#include <algorithm>
#include <cmath>

#include "information/unit.hpp"
#include "numeric/checks.hpp"
#include "numeric/mapped.hpp"
#include "numeric/sum.hpp"

namespace lab {
namespace {

/// Σ p term(p, q), over the outcomes that can happen.
template <class Term>
Result<double> expectation(std::span<const double> truth, std::span<const double> model, Term term) {
  const auto p = normalised("truth", truth);
  if (!p) return p.error();
  const auto q = normalised("model", model);
  if (!q) return q.error();
  if (auto problem = checkSameLength("model", model.size(), "truth", truth.size())) return *problem;
  const std::span ps = *p;
  const std::span qs = *q;
  Sum sum;
  for (std::size_t k = 0; k < truth.size(); ++k) {
    if (ps[k] > 0) sum += ps[k] * term(ps[k], qs[k]);
  }
  return sum.value();
}

/// ln(p / q), keeping its digits when the two are close and not overflowing when they are far apart.
double logRatio(double p, double q) {
  return std::abs(p - q) < q / 2 ? std::log1p((p - q) / q) : std::log(p) - std::log(q);
}

}  // namespace

Result<double> crossEntropy(std::span<const double> truth, std::span<const double> model, double delta,
                            std::string_view unitName) {
  if (auto problem = checkProbability("delta", delta)) return *problem;
  return Unit::named(unitName).then(
      [&](Unit unit) { return expectation(truth, model, [&](double, double q) { return unit.surprise(q + delta); }); });
}

Result<double> klDivergence(std::span<const double> truth, std::span<const double> model, std::string_view unitName) {
  return Unit::named(unitName).then([&](Unit unit) {
    // It is never negative, whatever rounding does to the sum.
    return expectation(truth, model, logRatio).then([&](double nats) {
      return Result(unit.fromNats(std::max(0.0, nats)));
    });
  });
}

Result<std::vector<double>> runningSurprise(std::span<const double> model, std::span<const double> outcomes,
                                            std::string_view unitName) {
  const auto q = normalised("model", model);
  if (!q) return q.error();
  const auto unit = Unit::named(unitName);
  if (!unit) return unit.error();
  const auto last = static_cast<double>(model.size() - 1);
  const auto surprises = mapped(*q, [&](double probability) { return unit->surprise(probability); });
  std::vector<double> means(outcomes.size());
  Sum sum;
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    const double x = outcomes[i];
    if (!isWhole(x) || x < 0 || x > last) return Error{Code::notWhole, "outcomes", x, i, 0, last};
    sum += surprises[static_cast<std::size_t>(x)];
    means[i] = sum.value() / static_cast<double>(i + 1);
  }
  return means;
}

}  // namespace lab
