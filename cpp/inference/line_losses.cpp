#include "inference/line_losses.hpp"

#include <cmath>
#include <numbers>

#include "numeric/moments.hpp"
#include "numeric/sum.hpp"

namespace lab {
namespace {

double logDensity(Noise noise, double residual) {
  static const Family& normal = **findFamily("normal");
  static const Theta standard{0, 1};
  return noise == Noise::normal ? normal.logPdf(standard, residual) : -std::abs(residual) - std::numbers::ln2;
}

}  // namespace

Result<LineLosses> lineLosses(std::span<const double> x, std::span<const double> y, const Line& line, Noise noise) {
  if (auto problem = checkPairs(x, y)) return *problem;
  if (auto problem = checkLine(line)) return *problem;
  LineLosses losses;
  losses.predictions.resize(x.size());
  Sum error;
  Sum log;
  for (std::size_t i = 0; i < x.size(); ++i) {
    losses.predictions[i] = line.at(x[i]);
    const double residual = y[i] - losses.predictions[i];
    error += noise == Noise::normal ? residual * residual : std::abs(residual);
    log += logDensity(noise, residual);
  }
  const auto n = static_cast<double>(x.size());
  losses.error = error.value() / n;
  losses.loss = -log.value() / n;
  return losses;
}

Result<SlopeProfile> slopeProfile(std::span<const double> x, std::span<const double> y, Noise noise,
                                  const Span& slopes) {
  if (auto problem = checkPairs(x, y)) return *problem;
  const auto points = pointsOf(slopes);
  if (!points) return points.error();
  std::vector<double> offsets(x.size());
  SlopeProfile curve{*points, {}, {}};
  for (const double slope : curve.slope) {
    for (std::size_t i = 0; i < x.size(); ++i) offsets[i] = y[i] - slope * x[i];
    if (auto problem = checkValues("y - slope * x", offsets)) return *problem;
    const double intercept = noise == Noise::normal ? momentsOf(offsets).mean : medianOf(offsets);
    const auto losses = lineLosses(x, y, {slope, intercept}, noise);
    if (!losses) return losses.error();
    curve.error.push_back(losses->error);
    curve.loss.push_back(losses->loss);
  }
  return curve;
}

Result<DensityCurve> noiseCurve(Noise noise, const Span& residuals) {
  return pointsOf(residuals).then([&](const std::vector<double>& points) {
    DensityCurve curve{points, {}};
    for (const double residual : points) curve.density.push_back(std::exp(logDensity(noise, residual)));
    return Result(curve);
  });
}

}  // namespace lab
