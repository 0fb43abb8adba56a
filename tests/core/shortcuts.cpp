// Each quick way through much data, against the plain one.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>
#include <vector>

#include "inference/likelihood.hpp"
#include "inference/linear.hpp"
#include "numeric/mapped.hpp"
#include "numeric/median.hpp"
#include "numeric/moments.hpp"

namespace lab {
namespace {

using Catch::Matchers::WithinRel;

std::vector<double> drawsOf(std::string_view family, const Theta& theta, std::size_t count, std::uint64_t seed = 1) {
  Random random(seed);
  std::vector<double> draws(count);
  for (double& x : draws) x = (*findFamily(family))->draw(theta, random);
  return draws;
}

TEST_CASE("a median is the middle of the sorted values, with or without ties") {
  for (std::size_t count = 1; count < 70; ++count) {
    for (auto values : {drawsOf("normal", {0, 1}, count, count), drawsOf("poisson", {1}, count, count)}) {
      const double median = medianOf(values);
      std::ranges::sort(values);
      CHECK(median == values[(count - 1) / 2]);
      CHECK(medianOf(values) == median);
    }
  }
}

TEST_CASE("no line through two points has less absolute error than the Laplace line") {
  const double slope = GENERATE(0.0, 0.7, -40.0);
  const std::size_t n = GENERATE(40U, 41U);
  const bool whole = GENERATE(false, true);
  const auto x = mapped(drawsOf("normal", {0, 3}, n), [&](double at) { return whole ? std::round(at) : at; });
  auto y = drawsOf("student-t", {1, 0, 2}, n, 2);
  for (std::size_t i = 0; i < n; ++i) y[i] = whole ? std::round(y[i] + slope * x[i]) : y[i] + slope * x[i];

  double least = infinity;
  for (std::size_t i = 0; i < n; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (x[i] == x[j]) continue;
      double error = 0;
      for (std::size_t k = 0; k < n; ++k)
        error += std::abs(y[k] - y[i] - (y[j] - y[i]) / (x[j] - x[i]) * (x[k] - x[i]));
      least = std::min(least, error / static_cast<double>(n));
    }
  }
  CHECK_THAT(fitLinear(x, y, Noise::laplace)->spread, WithinRel(least, 1e-12));
}

TEST_CASE("ℓ from counts, or from products, is the sum of its terms") {
  const auto [name, theta] = GENERATE(table<std::string_view, Theta>({{"poisson", {3}},
                                                                      {"poisson", {1e8}},
                                                                      {"binomial", {30, 0.4}},
                                                                      {"gamma", {0.02, 1}},
                                                                      {"gamma", {2, 5}},
                                                                      {"gamma", {1e4, 1}},
                                                                      {"beta", {0.5, 4}}}));
  const Family& family = **findFamily(name);
  const auto data = *Observations::from(drawsOf(name, theta, 3001));
  CHECK_THAT(family.likelihood(data)->log(theta), WithinRel(sumOfTerms(family, theta, data), 1e-13));
}

TEST_CASE("a value of weight 0 counts for nothing, however far away it is") {
  const auto data = *Observations::from({1e-300, 1e290, 3e-300}, std::vector<double>{1, 0, 1});
  CHECK_THAT(momentsOf(data).deviation, WithinRel(1e-300, 1e-15));
  CHECK(Observations::from({5, 1e9, 7, 5}, std::vector<double>{1, 0, 2, 3})->counts() == std::vector<double>{4, 0, 2});
}

TEST_CASE("ln(1 + x) − x keeps its digits") {
  for (int i = -50; i <= 50; ++i) {
    const double x = i / 100.0;
    long double series = 0;
    for (int k = 70; k >= 2; --k) series = 1.0L / k - x * series;
    CHECK_THAT(log1pMinusX(x), WithinRel(static_cast<double>(-series * x * x), 6e-16));
  }
}

}  // namespace
}  // namespace lab
