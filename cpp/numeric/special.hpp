#pragma once

#include <cmath>
#include <limits>

/// Special functions. Boost.Math's headers are slow to compile, so only special.cpp sees them.
namespace lab {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// x ln y, with 0 ln 0 = 0.
inline double xLogY(double x, double y) { return x == 0 ? 0 : x * std::log(y); }
/// x ln(1 − y), with 0 ln 0 = 0.
inline double xLog1mY(double x, double y) { return x == 0 ? 0 : x * std::log1p(-y); }
/// The derivative of x ln y with respect to y.
inline double xOverY(double x, double y) { return x == 0 ? 0 : x / y; }

/// ln C(n, k)
double logChoose(double n, double k);
/// ln(1 + x) − x, without cancellation near 0.
double log1pMinusX(double x);

/// P(Z > z) for a standard normal Z, accurate far into the upper tail.
double normalTail(double z);
/// The z for which P(Z < z) = p.
double normalQuantile(double p);

/// The regularised incomplete beta function I_x(a, b), one minus it, and its derivative in x.
double betaCdf(double a, double b, double x);
double betaTail(double a, double b, double x);
double betaPdf(double a, double b, double x);

}  // namespace lab
