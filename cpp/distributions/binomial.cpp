#include <algorithm>
#include <array>
#include <boost/random/binomial_distribution.hpp>
#include <cmath>
#include <map>

#include "distributions/distribution.hpp"
#include "distributions/flips.hpp"
#include "numeric/sum.hpp"

namespace lab {
namespace {

/// The number of heads in n flips of a coin that lands heads with probability p.
struct Binomial {
  double n;
  double p;

  static constexpr std::string_view name = "binomial";
  static constexpr std::array parameters{Parameter{"n", Domain::count}, Parameter{"p", Domain::probability}};
  static Support support(const Fixed& fixed) {
    return {.low = 0, .high = fixed[0].value_or(maxTrials), .discrete = true};
  }
  static Binomial from(const Theta& theta) { return {theta[0], theta[1]}; }

  /// ln C(n, m) + m ln p + (n − m) ln(1 − p)
  ///
  /// For large n those three terms are huge and nearly cancel. So this takes the value at p = m/n,
  /// and subtracts how far p falls short of it (Loader's saddle-point form).
  double logPdf(double m) const {
    if (m > n) return -infinity;
    if (m == 0 || m == n) return Flips{m, n - m}.logLikelihood(p);
    const double fewer = std::min(m, n - m);
    const double peak = std::log(betaPdf(fewer + 1, n - fewer + 1, fewer / n) / (n + 1));
    const double excess = std::fma(n, p, -m);
    return peak - deviance(m, n * p, excess) - deviance(n - m, n * (1 - p), -excess);
  }

  /// P(X ≥ m) and P(X < m), for m from 0 to n + 1.
  double atLeast(double m) const { return m > n ? 0 : betaCdf(m, n - m + 1, p); }
  double below(double m) const {
    if (m == 0) return 0;
    return m > n ? 1 : betaTail(m, n - m + 1, p);
  }

  double probability(double low, double high) const {
    const double first = std::clamp(std::ceil(low), 0.0, n + 1);
    const double end = std::clamp(std::ceil(high), 0.0, n + 1);
    if (end == first + 1) return std::exp(logPdf(first));
    // Subtract within the nearer tail, where the terms are small and keep their digits.
    return first > n * p ? atLeast(first) - atLeast(end) : below(end) - below(first);
  }

  double draw(Random& random) const {
    // Boost's algorithm is the same on every platform.
    return static_cast<double>(
        boost::random::binomial_distribution<std::int64_t>(static_cast<std::int64_t>(n), p)(random.engine()));
  }

  /// How often each number of heads was seen.
  using Summary = std::map<double, double>;

  static Summary summarise(const Observations& data) {
    Summary tally;
    data.forEachCounted([&](double m, double weight) { tally[m] += weight; });
    return tally;
  }

  static Flips pooled(const Summary& tally, double trials) {
    Flips flips;
    for (const auto& [m, times] : tally) {
      flips.heads += times * m;
      flips.tails += times * (trials - m);
    }
    return flips;
  }

  double logLikelihood(const Summary& tally) const {
    Sum sum;
    for (const auto& [m, times] : tally) sum += times * logPdf(m);
    return sum.value();
  }

  Theta gradient(const Summary& tally) const { return {0, pooled(tally, n).slope(p)}; }

  static Result<Estimate> estimate(const Summary& tally, const Fixed& fixed) {
    const auto trials = fixed[0];
    if (!trials) return Error{Code::needsTrials, "fixed"};
    const Estimate best = pooled(tally, *trials).estimate(fixed[1]);
    return Estimate{best.status, {*trials, best.theta[0]}};
  }

  Theta standardErrors(const Summary& tally, const Fixed& /*fixed*/) const {
    return {0, pooled(tally, n).standardError(p)};
  }

  Intervals exactIntervals(const Summary& tally, const Fixed& /*fixed*/) const {
    return {std::nullopt, pooled(tally, n).exactInterval()};
  }

  bool largeSample(const Summary& tally) const { return pooled(tally, n).largeSample(); }
};

}  // namespace

const Family& binomial() { return FamilyOf<Binomial>::instance(); }

}  // namespace lab
