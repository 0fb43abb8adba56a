#pragma once

#include <cmath>

namespace lab {

/// A number of about 32 digits, as the sum of two doubles (Dekker's arithmetic). It must stay below about 1e299.
/// With SIMD vectors for its parts, it is one such number in each lane.
template <class Real>
struct WideOf {
  Real high{};
  /// What rounding to `high` left out.
  Real low{};
};

using Wide = WideOf<double>;

template <class Real>
WideOf<Real> exactSum(Real a, Real b) {
  const Real sum = a + b;
  const Real added = sum - a;
  return {sum, (a - (sum - added)) + (b - added)};
}

/// WASM has no fused multiply-add, so each factor is cut into halves whose products are exact.
template <class Real>
WideOf<Real> exactProduct(Real a, Real b) {
  const auto halves = [](Real x) {
    const Real spread = (0x1p27 + 1) * x;
    const Real high = spread - (spread - x);
    return WideOf<Real>{high, x - high};
  };
  const auto p = halves(a);
  const auto q = halves(b);
  const Real product = a * b;
  return {product, ((p.high * q.high - product) + p.high * q.low + p.low * q.high) + p.low * q.low};
}

template <class Real>
WideOf<Real> operator+(WideOf<Real> a, WideOf<Real> b) {
  const auto sum = exactSum(a.high, b.high);
  return exactSum(sum.high, sum.low + (a.low + b.low));
}

template <class Real>
WideOf<Real> operator-(WideOf<Real> a, WideOf<Real> b) {
  return a + WideOf<Real>{-b.high, -b.low};
}

template <class Real>
WideOf<Real> operator*(WideOf<Real> a, WideOf<Real> b) {
  const auto product = exactProduct(a.high, b.high);
  return exactSum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

inline Wide operator/(Wide a, Wide b) {
  const double first = a.high / b.high;
  return exactSum(first, (a - b * Wide{first}).high / b.high);
}

/// For a > 0.
inline Wide squareRoot(Wide a) {
  const double first = std::sqrt(a.high);
  return exactSum(first, (a - exactProduct(first, first)).high / (2 * first));
}

/// a × 2ᵉ, which is exact.
inline Wide scaled(Wide a, int e) { return {std::ldexp(a.high, e), std::ldexp(a.low, e)}; }

/// The e for which |x| / 2ᵉ is from ½ to 1, or 0 for 0.
inline int exponentOf(double x) { return x == 0 ? 0 : std::ilogb(x) + 1; }

}  // namespace lab
