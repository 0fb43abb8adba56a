#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "inference/line.hpp"

/// y = a x + b + noise
namespace lab {

enum class Noise : std::uint8_t { normal, laplace };

Result<Noise> noiseNamed(std::string_view name);

/// Normal noise gives least squares. Laplace noise gives least absolute deviations.
Result<LineFit> fitLinear(std::span<const double> x, std::span<const double> y, Noise noise);

}  // namespace lab
