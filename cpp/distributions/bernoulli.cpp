#include <array>

#include "distributions/distribution.hpp"
#include "distributions/flips.hpp"

namespace lab {
namespace {

/// One flip of a coin: 1 with probability p, otherwise 0.
struct Bernoulli {
  double p;

  static constexpr std::string_view name = "bernoulli";
  static constexpr std::array parameters{Parameter{"p", Domain::probability}};
  static Support support(const Fixed& /*fixed*/) { return {.low = 0, .high = 1, .discrete = true}; }
  static Bernoulli from(const Theta& theta) { return {theta[0]}; }

  double logPdf(double x) const { return xLogY(x, p) + xLog1mY(1 - x, p); }

  double probability(double low, double high) const {
    const bool zero = low <= 0 && 0 < high;
    const bool one = low <= 1 && 1 < high;
    return (zero ? 1 - p : 0) + (one ? p : 0);
  }

  double draw(Random& random) const { return random.uniform() < p ? 1 : 0; }

  using Summary = Flips;

  static Flips summarise(const Observations& data) {
    Flips flips;
    data.forEach([&](double x, double weight) {
      flips.heads += weight * x;
      flips.tails += weight * (1 - x);
    });
    return flips;
  }

  double logLikelihood(const Flips& flips) const { return flips.logLikelihood(p); }
  Theta gradient(const Flips& flips) const { return {flips.slope(p)}; }
  static Result<Estimate> estimate(const Flips& flips, const Fixed& fixed) { return flips.estimate(fixed[0]); }
  Theta standardErrors(const Flips& flips, const Fixed& /*fixed*/) const { return {flips.standardError(p)}; }
  static Intervals exactIntervals(const Flips& flips, const Fixed& /*fixed*/) { return {flips.exactInterval()}; }
  static bool largeSample(const Flips& flips) { return flips.largeSample(); }
};

}  // namespace

const Family& bernoulli() { return FamilyOf<Bernoulli>::instance(); }

}  // namespace lab
