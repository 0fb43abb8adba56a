#include "information/narrowing.hpp"

#include <cmath>
#include <cstdint>

#include "numeric/checks.hpp"
#include "numeric/sum.hpp"

namespace lab {
namespace {

std::string wordInside(double low, double high) {
  // An end that is one half on paper may be a rounding short of it.
  constexpr double slack = 0x1p-52;
  for (int digits = 0;; ++digits) {
    const double first = std::ceil(std::ldexp(low - slack, digits));
    if (first + 1 > std::ldexp(high + slack, digits)) continue;
    std::string word;
    while (digits-- > 0) word.push_back((static_cast<std::uint64_t>(first) >> digits) % 2 == 0 ? '0' : '1');
    return word;
  }
}

}  // namespace

Result<Narrowing> narrowInterval(std::span<const double> p, std::span<const double> outcomes) {
  constexpr double maxOutcomes = 10000;
  constexpr double maxWordBits = 40;
  const auto shares = normalised("p", p);
  if (!shares) return shares.error();
  if (auto problem = checkLength("outcomes", outcomes.size(), 0, maxOutcomes)) return *problem;

  std::vector<double> below{0};
  Sum total;
  for (const double share : *shares) below.push_back((total += share).value());

  Narrowing narrowing;
  NarrowedInterval now;
  for (const double outcome : outcomes) {
    if (auto problem = checkWhole("outcomes", outcome, 0, static_cast<double>(p.size() - 1))) {
      problem->index = narrowing.steps.size();
      return *problem;
    }
    const auto k = static_cast<std::size_t>(outcome);
    now = {.from = below[k],
           .to = below[k + 1],
           .low = now.low + now.width * below[k],
           .high = now.low + now.width * below[k + 1],
           .width = now.width * (*shares)[k],
           .bits = now.bits - std::log2((*shares)[k])};
    narrowing.steps.push_back(now);
  }
  if (now.bits <= maxWordBits) narrowing.word = wordInside(now.low, now.high);
  return narrowing;
}

}  // namespace lab
