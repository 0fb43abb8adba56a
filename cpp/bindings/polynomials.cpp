#include "bayes/polynomial.hpp"
#include "bindings/bind.hpp"
#include "inference/fit.hpp"

namespace lab::js {

[[gnu::constructor]] static void bindPolynomials() {
  bind<fitPolynomial>("fitPolynomial(x, y, { degree, decay = 0 })",
                      "The weights, from the constant up, that maximise ℓ − (decay/2) Σw². The constant is left free.");
}

}  // namespace lab::js
