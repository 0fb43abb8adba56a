#include "information/entropy.hpp"

#include "information/unit.hpp"
#include "numeric/checks.hpp"
#include "numeric/mapped.hpp"
#include "numeric/sum.hpp"

namespace lab {
namespace {

/// An outcome that never happens adds nothing, though its surprise is infinite.
double areaOf(double probability, double surprise) { return probability == 0 ? 0 : probability * surprise; }

}  // namespace

Result<double> entropy(std::span<const double> p) {
  return normalised("p", p).then([](const std::vector<double>& shares) {
    Sum total;
    for (const double probability : shares) total += areaOf(probability, Unit().surprise(probability));
    return Result(total.value());
  });
}

Result<EntropyTerms> entropyTerms(std::span<const double> p, std::string_view unitName) {
  const auto shares = normalised("p", p);
  if (!shares) return shares.error();
  const auto unit = Unit::named(unitName);
  if (!unit) return unit.error();

  EntropyTerms terms;
  terms.surprise = mapped(*shares, [in = *unit](double probability) { return in.surprise(probability); });
  terms.area = *shares;
  Sum total;
  for (std::size_t k = 0; k < p.size(); ++k) {
    terms.area[k] = areaOf(terms.area[k], terms.surprise[k]);
    total += terms.area[k];
  }
  terms.entropy = total.value();
  terms.maximum = unit->surprise(1 / static_cast<double>(p.size()));
  return terms;
}

}  // namespace lab
