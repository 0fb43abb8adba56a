#include "inference/repeat.hpp"

#include <cmath>

#include "inference/describe.hpp"

namespace lab {

Result<Repeats> repeatSamples(const Model& model, double size, const Draws& draws) {
  if (auto problem = checkWhole("size", size, 2, maxValues)) return *problem;
  if (auto problem = checkWhole("count", draws.count, 1, std::floor(maxValues / size))) return *problem;
  const auto values = sample(model, {.count = draws.count * size, .seed = draws.seed, .skip = draws.skip * size});
  if (!values) return values.error();

  Repeats repeats;
  repeats.shrinkage = (size - 1) / size;
  const auto length = static_cast<std::ptrdiff_t>(size);
  for (auto start = values->begin(); start != values->end(); start += length) {
    repeats.lastSample.assign(start, start + length);
    const auto sums = Observations::from(repeats.lastSample).then(describe);
    if (!sums) return sums.error();
    repeats.means.push_back(sums->mean);
    repeats.variances.push_back(sums->variance);
    repeats.unbiasedVariances.push_back(sums->unbiasedVariance);
  }
  return repeats;
}

}  // namespace lab
