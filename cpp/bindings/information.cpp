#include "bindings/convert.hpp"
#include "information/entropy.hpp"

namespace lab::js {
namespace {

auto entropy(const NumbersIn& p) { return answer(lab::entropy(read(p))); }

auto entropyTerms(const NumbersIn& p, const std::string& unit) { return answer(lab::entropyTerms(read(p), unit)); }

}  // namespace

EMSCRIPTEN_BINDINGS(information) {
  Record<EntropyTerms>("EntropyTerms")
      .field<&EntropyTerms::surprise>("surprise")
      .field<&EntropyTerms::area>("area")
      .field<&EntropyTerms::entropy>("entropy")
      .field<&EntropyTerms::maximum>("maximum");

  emscripten::function("entropy(p)", &entropy);
  emscripten::function("entropyTerms(p, unit)", &entropyTerms);
}

}  // namespace lab::js
