#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "distributions/family.hpp"

namespace lab {

struct Fit {
  Status status = Status::ok;
  Theta theta;
  double logLikelihood = 0;
  /// The 95% profile-likelihood interval of each entry of θ. One that was held fixed has none, and
  /// neither has any entry when there is no maximum.
  std::vector<std::optional<Interval>> intervals;
};

std::string_view nameOf(Status status);

/// The maximum-likelihood estimate, with the named parameters held fixed.
Result<Fit> fit(const Family& family, const Observations& data, std::span<const Named> held = {});

}  // namespace lab
