#include <algorithm>
#include <array>
#include <boost/random/poisson_distribution.hpp>
#include <cmath>

#include "distributions/distribution.hpp"
#include "numeric/moments.hpp"
#include "numeric/sum.hpp"

namespace lab {
namespace {

/// How many events come in a stretch of time, when they come independently and λ are expected.
struct Poisson {
  double rate;

  static constexpr std::string_view name = "poisson";
  static constexpr std::array parameters{Parameter{"rate", Domain::nonNegative}};
  static Support support(const Fixed& /*fixed*/) { return {.low = 0, .discrete = true}; }
  static Poisson from(const Theta& theta) { return {theta[0]}; }

  /// x ln λ − λ − ln x!, as its value at λ = x less how far λ falls short of that, so that nothing large cancels.
  double logPdf(double x) const {
    return x == 0 ? 0 - rate : -logGammaRest(x) - std::log(x) - deviance(x, rate, rate - x);
  }

  /// P(X ≥ x) and P(X < x), for whole x.
  double atLeast(double x) const { return x == 0 || x == infinity ? static_cast<double>(x == 0) : gammaCdf(x, rate); }
  double below(double x) const { return x == 0 || x == infinity ? static_cast<double>(x > 0) : gammaTail(x, rate); }

  double probability(double low, double high) const {
    const double first = std::max(std::ceil(low), 0.0);
    const double end = std::max(std::ceil(high), 0.0);
    if (end - first == 1) return std::exp(logPdf(first));
    return std::max(0.0, first > rate ? atLeast(first) - atLeast(end) : below(end) - below(first));
  }

  double draw(Random& random) const {
    if (rate == 0) return 0;
    // Past this, Boost's test for a draw loses its digits, and the skew is under a millionth.
    if (rate > 1e12) return std::round(rate + std::sqrt(rate) * normalQuantile(random.uniform()));
    return static_cast<double>(boost::random::poisson_distribution<std::int64_t>(rate)(random.engine()));
  }

  struct Summary {
    Moments moments;
    /// ℓ(x̄)
    double peak;
  };

  static Summary summarise(const Observations& data) {
    const Moments moments = momentsOf(data);
    Sum peak;
    data.forEachCounted([&](double x, double weight) { peak += weight * Poisson{moments.mean}.logPdf(x); });
    return {moments, peak.value()};
  }

  /// ℓ = Σxᵢ ln λ − nλ − Σ ln xᵢ!
  double logLikelihood(const Summary& data) const {
    const Moments& x = data.moments;
    return x.count == 0 ? 0 : data.peak - x.count * deviance(x.mean, rate, -x.offsetFrom(rate));
  }

  /// dℓ/dλ = Σxᵢ / λ − n
  Theta gradient(const Summary& data) const { return {xOverY(data.moments.sum, rate) - data.moments.count}; }

  /// λ̂ = x̄
  static Result<Estimate> estimate(const Summary& data, const Fixed& fixed) {
    const bool atEdge = !fixed[0] && data.moments.mean == 0;
    return Estimate{atEdge ? Status::boundary : Status::ok, {fixed[0].value_or(data.moments.mean)}};
  }

  /// √(λ̂ / n)
  Theta standardErrors(const Summary& data, const Fixed& /*fixed*/) const {
    return {std::sqrt(rate / data.moments.count)};
  }

  /// If every count is 0: each λ at which that has a chance of 5% or more.
  Intervals exactIntervals(const Summary& data, const Fixed& /*fixed*/) const {
    if (rate > 0) return {};
    return {Interval{0, -std::log(0.05) / data.moments.count}};
  }

  static bool largeSample(const Summary& data) { return data.moments.sum >= 10; }
};

}  // namespace

const Family& poisson() { return FamilyOf<Poisson>::instance(); }

}  // namespace lab
