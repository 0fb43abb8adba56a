#pragma once

#include <span>

/// The loops that a million values go through on every call, written for SIMD.
namespace lab {

struct Extremes {
  double least;
  double most;
  bool anyNan;

  bool within(double size) const { return !anyNan && least >= -size && most <= size; }
};

/// ∞ and −∞ for no values.
Extremes extremesOf(std::span<const double> values);

/// Compensated, as a Sum is.
double sumOf(std::span<const double> values);

/// For finite values.
bool allWhole(std::span<const double> values);

/// Σ ln(1 + ((xᵢ − centre) / width)²), to within about 1e-16 a term. It is not finite if a product overflows.
double sumOfLog1pSquares(std::span<const double> values, double centre, double width);

}  // namespace lab
