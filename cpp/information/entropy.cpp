#include "information/entropy.hpp"

#include <cmath>
#include <string>

#include "numeric/checks.hpp"
#include "numeric/sum.hpp"

namespace lab {

Result<double> entropy(std::span<const double> p) {
  return entropyTerms(p, "nats").then([](const EntropyTerms& terms) { return Result(terms.entropy); });
}

Result<EntropyTerms> entropyTerms(std::span<const double> p, std::string_view unit) {
  if (auto problem = checkDistribution("p", p)) return *problem;
  const bool bits = unit == "bits";
  if (!bits && unit != "nats") return Error{"unit must be nats or bits, but it is \"" + std::string(unit) + "\""};
  const auto log = [bits](double x) { return bits ? std::log2(x) : std::log(x); };

  EntropyTerms terms;
  Sum total;
  for (const double probability : p) {
    // Subtracting from 0 gives a certain outcome the surprise 0, where negating would give −0.
    const double surprise = 0 - log(probability);
    terms.surprise.push_back(surprise);
    terms.area.push_back(probability == 0 ? 0 : probability * surprise);
    total += terms.area.back();
  }
  terms.entropy = total.value();
  terms.maximum = log(static_cast<double>(p.size()));
  return terms;
}

}  // namespace lab
