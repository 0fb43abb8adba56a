#include "numeric/special.hpp"

#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/erf.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <boost/math/special_functions/log1p.hpp>
#include <numbers>

namespace lab {
namespace {

namespace math = boost::math;
namespace policies = math::policies;

// Callers validate, so nothing throws. WASM emulates long double, so nothing is promoted to it.
constexpr policies::policy<policies::domain_error<policies::ignore_error>, policies::pole_error<policies::ignore_error>,
                           policies::overflow_error<policies::ignore_error>,
                           policies::evaluation_error<policies::ignore_error>,
                           policies::rounding_error<policies::ignore_error>, policies::promote_double<false>>
    policy;

}  // namespace

double logChoose(double n, double k) {
  return math::lgamma(n + 1, policy) - math::lgamma(k + 1, policy) - math::lgamma(n - k + 1, policy);
}

double log1pMinusX(double x) { return math::log1pmx(x, policy); }

double normalTail(double z) { return math::erfc(z / std::numbers::sqrt2, policy) / 2; }

double normalQuantile(double p) { return -std::numbers::sqrt2 * math::erfc_inv(2 * p, policy); }

double betaCdf(double a, double b, double x) { return math::ibeta(a, b, x, policy); }

double betaTail(double a, double b, double x) { return math::ibetac(a, b, x, policy); }

double betaPdf(double a, double b, double x) { return math::ibeta_derivative(a, b, x, policy); }

}  // namespace lab
