#include <array>
#include <string>

#include "distributions/family.hpp"

namespace lab {

const Family& bernoulli();
const Family& binomial();
const Family& categorical();
const Family& normal();

std::span<const Family* const> families() {
  static const std::array table{&bernoulli(), &binomial(), &categorical(), &normal()};
  return table;
}

Result<const Family*> findFamily(std::string_view name) {
  std::string known;
  for (const Family* family : families()) {
    if (family->name() == name) return family;
    known += (known.empty() ? "" : ", ") + std::string(family->name());
  }
  return Error{"unknown family \"" + std::string(name) + "\"; the families are " + known};
}

}  // namespace lab
