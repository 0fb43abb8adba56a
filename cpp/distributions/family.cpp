#include "distributions/family.hpp"

#include "numeric/vector_loops.hpp"

namespace lab {

std::optional<std::size_t> Support::firstOutside(const Observations& data) const {
  if (admits(data.least()) && admits(data.most()) && (!discrete || allWhole(data.values()))) return {};
  for (std::size_t i = 0; i < data.values().size(); ++i) {
    if (data.weight(i) > 0 && !admits(data.values()[i])) return i;
  }
  return {};
}

}  // namespace lab
