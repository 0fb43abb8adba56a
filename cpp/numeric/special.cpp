#include "numeric/special.hpp"

#include <algorithm>
#include <array>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/digamma.hpp>
#include <boost/math/special_functions/erf.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <boost/math/special_functions/log1p.hpp>
#include <boost/math/special_functions/trigamma.hpp>
#include <numbers>

// Boost needs this only for Γ of a negative number, which nothing here asks for. Its sine would bring 4 kB of π's
// digits.
template <>
double boost::math::detail::sinpx(double /*z*/) {
  return lab::notANumber;
}

namespace lab {
namespace {

namespace math = boost::math;
namespace policies = math::policies;

// Callers validate, so nothing throws. WASM emulates long double, so nothing is promoted to it.
// A gamma's series takes about 8√shape terms, which just below hugeShape is more than Boost's usual million.
constexpr policies::policy<policies::domain_error<policies::ignore_error>, policies::pole_error<policies::ignore_error>,
                           policies::overflow_error<policies::ignore_error>,
                           policies::evaluation_error<policies::ignore_error>,
                           policies::rounding_error<policies::ignore_error>, policies::promote_double<false>,
                           policies::max_series_iterations<4'000'000>>
    policy;

/// Below this the gamma's tail is in proportion to its shape, and Γ(shape) may overflow.
constexpr double tinyShape = 1e-100;

/// The z with the same tail as x has in a gamma of huge shape, to about 1/a. Boost's series would crawl there.
double gammaScore(double a, double x) {
  return std::copysign(std::sqrt(2 * deviance(a, x, x - a)), x - a) + 1 / (3 * std::sqrt(a));
}

/// From here up, six terms of Stirling's series give every digit.
constexpr double large = 15;

/// Σ coefficient(k) B_k / xᵏ, over the Bernoulli numbers B₂ to B₁₂.
template <class Coefficient>
double bernoulliSeries(double x, Coefficient coefficient) {
  constexpr std::array numbers{1.0 / 6, -1.0 / 30, 1.0 / 42, -1.0 / 30, 5.0 / 66, -691.0 / 2730};
  double sum = 0;
  for (std::size_t i = numbers.size(); i > 0; --i) {
    sum = (sum + coefficient(2 * static_cast<double>(i)) * numbers[i - 1]) / x / x;
  }
  return sum;
}

}  // namespace

double logChoose(double n, double k) {
  return math::lgamma(n + 1, policy) - math::lgamma(k + 1, policy) - math::lgamma(n - k + 1, policy);
}

double log1pMinusX(double x) {
  if (!(std::abs(x) <= 0.5)) return math::log1pmx(x, policy);
  // ln(1 + x) = 2 (s + s³/3 + s⁵/5 + …) for s = x / (2 + x), which needs a third as many terms as the series in x.
  const double s = x / (2 + x);
  double rest = 0;
  double power = 1;
  for (int odd = 3; power > 1e-17; odd += 2) {
    rest += power / odd;
    power *= s * s;
  }
  return s * (2 * s * s * rest - x);
}

double deviance(double x, double expected, double excess) {
  if (x == 0 || expected == infinity) return expected;
  if (std::abs(excess) < x / 2) return -x * log1pMinusX(excess / x);
  return x * (std::log(x) - std::log(expected)) + excess;
}

double logRatio(double x, double y) {
  if (std::abs(x - y) < y / 2) return std::log1p((x - y) / y);
  return std::isnormal(x / y) ? std::log(x / y) : std::log(x) - std::log(y);
}

double logSumExp(double a, double b) {
  const auto [smaller, larger] = std::minmax(a, b);
  return larger == -infinity ? larger : larger + std::log1p(std::exp(smaller - larger));
}

double logGamma(double x) { return x < 1e-300 ? -std::log(x) : math::lgamma(x, policy); }

double digamma(double x) { return math::digamma(x, policy); }

double trigamma(double x) { return math::trigamma(x, policy); }

double logGammaRest(double x) {
  if (x < large) return logGamma(x) - x * std::log(x) + x;
  return logRootTwoPi - std::log(x) / 2 + x * bernoulliSeries(x, [](double k) { return 1 / (k * (k - 1)); });
}

double digammaRest(double x) {
  return x < large ? std::log(x) - digamma(x) : 0.5 / x + bernoulliSeries(x, [](double k) { return 1 / k; });
}

double trigammaRest(double x) {
  return x < large ? trigamma(x) - 1 / x : (0.5 / x + bernoulliSeries(x, [](double) { return 1.0; })) / x;
}

double gammaCdf(double a, double x) {
  if (a > hugeShape) return normalTail(-gammaScore(a, x));
  return x == 0 || x == infinity || a < tinyShape ? 1 - gammaTail(a, x) : math::gamma_p(a, x, policy);
}

double gammaTail(double a, double x) {
  if (x == 0 || x == infinity) return x == 0 ? 1 : 0;
  if (a > hugeShape) return normalTail(gammaScore(a, x));
  return a < tinyShape ? a / tinyShape * gammaTail(tinyShape, x) : math::gamma_q(a, x, policy);
}

double normalTail(double z) { return math::erfc(z / std::numbers::sqrt2, policy) / 2; }

double normalQuantile(double p) { return -std::numbers::sqrt2 * math::erfc_inv(2 * p, policy); }

double betaCdf(double a, double b, double x) { return math::ibeta(a, b, x, policy); }

double betaTail(double a, double b, double x) { return math::ibetac(a, b, x, policy); }

double betaPdf(double a, double b, double x) { return math::ibeta_derivative(a, b, x, policy); }

}  // namespace lab
