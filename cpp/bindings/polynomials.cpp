#include "bayes/polynomial.hpp"
#include "bayes/validation.hpp"
#include "bindings/bind.hpp"
#include "inference/fit.hpp"

namespace lab::js {

[[gnu::constructor]] static void bindPolynomials() {
  bind<fitPolynomial>("fitPolynomial(x, y, { degree, decay = 0 })",
                      "The weights, from the constant up, that maximise ℓ − (decay/2) Σw². The constant is left free.");
  bind<polynomial>("polynomial(x, weights)", "A polynomial's height at each x. The weights go from the constant up.");
  bind<polynomialLosses>("polynomialLosses(x, y, weights, { decay = 0 })",
                         "The mean squared error, and the two terms whose sum fitPolynomial minimises.");
  bind<validationCurve>("validationCurve(x, y, heldOutX, heldOutY, { degrees, decays })",
                        "A polynomial fit's training and held-out mean squared errors, for each degree and decay.");
  bind<priorSpread>("priorSpread(decay)", "The standard deviation of the normal prior that a decay stands for.");
}

}  // namespace lab::js
