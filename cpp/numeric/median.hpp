#pragma once

#include <vector>

namespace lab {

/// The middle value, or the lower of the middle two. There must be one, and none may be NaN.
double medianOf(std::vector<double> values);

}  // namespace lab
