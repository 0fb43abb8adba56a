#pragma once

#include <span>
#include <string_view>
#include <utility>

#include "distributions/family.hpp"

namespace lab {

/// A family with checked values for all its parameters.
class Model {
 public:
  static Result<Model> from(std::string_view family, std::span<const Named> params);

  const Family& family() const { return *family_; }
  const Theta& theta() const { return theta_; }
  Support support() const { return family_->support(Fixed(theta_.begin(), theta_.end())); }

  /// The log density, or the log mass of a discrete family. It is −∞ outside the support.
  Result<double> logPdf(double x) const;
  Result<double> pdf(double x) const;
  /// P(low ≤ X < high)
  Result<double> probability(double low, double high) const;

 private:
  Model(const Family& family, Theta theta) : family_(&family), theta_(std::move(theta)) {}

  const Family* family_;
  Theta theta_;
};

}  // namespace lab
