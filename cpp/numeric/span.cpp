#include "numeric/span.hpp"

#include <cmath>

#include "numeric/checks.hpp"

namespace lab {

Result<std::vector<double>> pointsOf(const Span& span) {
  constexpr double maxPoints = 2000;
  if (auto problem = checkFinite("from", span.from)) return *problem;
  if (auto problem = checkFinite("to", span.to)) return *problem;
  if (auto problem = checkWhole("points", span.points, 1, maxPoints)) return *problem;
  std::vector<double> points(static_cast<std::size_t>(span.points), span.from);
  for (std::size_t i = 1; i < points.size(); ++i) {
    points[i] = std::lerp(span.from, span.to, static_cast<double>(i) / (span.points - 1));
  }
  return points;
}

}  // namespace lab
