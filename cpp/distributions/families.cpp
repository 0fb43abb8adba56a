#include <array>
#include <vector>

#include "distributions/family.hpp"

namespace lab {

const Family& bernoulli();
const Family& beta();
const Family& binomial();
const Family& categorical();
const Family& exponential();
const Family& gamma();
const Family& laplace();
const Family& lognormal();
const Family& normal();
const Family& normalMixture();
const Family& poisson();
const Family& studentT();
const Family& uniform();
const Family& weibull();

namespace {

template <auto... family>
std::span<const Family* const> tableOf() {
  static const std::array table{&family()...};
  return table;
}

}  // namespace

std::span<const Family* const> families() {
#ifdef LAB_FAMILIES
  // A light core has those that web/engine/cores.json gives it.
  return tableOf<LAB_FAMILIES>();
#else
  return tableOf<bernoulli, binomial, categorical, poisson, normal, lognormal, exponential, uniform, laplace, studentT,
                 gamma, beta, weibull, normalMixture>();
#endif
}

Result<const Family*> findFamily(std::string_view name) {
  for (const Family* family : families()) {
    if (family->name() == name) return family;
  }
  std::vector<std::string_view> known;
  for (const Family* family : families()) known.push_back(family->name());
  return unknown(Code::unknownFamily, "family", name, std::move(known));
}

}  // namespace lab
