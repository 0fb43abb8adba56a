#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "distributions/parameters.hpp"
#include "numeric/checks.hpp"
#include "numeric/observations.hpp"
#include "numeric/random.hpp"
#include "numeric/special.hpp"

namespace lab {

/// The values that a family can produce.
struct Support {
  double low = -infinity;
  double high = infinity;
  bool discrete = false;

  bool contains(double x) const { return std::isfinite(x) && x >= low && x <= high && (!discrete || isWhole(x)); }
};

enum class Status : std::uint8_t { ok, boundary, notUnique, noMaximum, notConverged };

struct Estimate {
  Status status;
  /// With no maximum, the limit towards which the likelihood grows.
  Theta theta;
};

/// ℓ(θ) for one data set. It holds only what its family needs of the data, so with sufficient
/// statistics a call costs the same for ten points as for a million.
class Likelihood {
 public:
  virtual ~Likelihood() = default;
  virtual double log(const Theta& theta) const = 0;
  virtual Theta gradient(const Theta& theta) const = 0;
  virtual Result<Estimate> maximise(const Fixed& fixed) const = 0;
};

/// A family chosen at run time. Write a Distribution and let FamilyOf implement this.
/// Arguments are trusted here; Model and the functions in inference/ check them.
class Family {
 public:
  virtual ~Family() = default;
  virtual std::string_view name() const = 0;
  virtual std::span<const Parameter> parameters() const = 0;
  /// What some θ that agrees with `fixed` can produce.
  virtual Support support(const Fixed& fixed) const = 0;
  virtual double logPdf(const Theta& theta, double x) const = 0;
  virtual double probability(const Theta& theta, double low, double high) const = 0;
  virtual double draw(const Theta& theta, Random& random) const = 0;
  /// Null if a value lies outside the support whatever θ is.
  virtual std::unique_ptr<Likelihood> likelihood(const Observations& data) const = 0;

  Support widestSupport() const { return support(Fixed(isSimplex(parameters()) ? 0 : parameters().size())); }
};

/// The table of all families.
std::span<const Family* const> families();
Result<const Family*> findFamily(std::string_view name);

}  // namespace lab
