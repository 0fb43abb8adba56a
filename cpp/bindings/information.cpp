#include "bindings/bind.hpp"
#include "information/codes.hpp"
#include "information/cross_entropy.hpp"
#include "information/entropy.hpp"
#include "information/softmax.hpp"

namespace lab::js {
namespace {

auto crossEntropyIn(Numbers truth, Numbers model, std::string_view unit, double delta) {
  return crossEntropy(truth, model, delta, unit);
}

}  // namespace

[[gnu::constructor]] static void bindInformation() {
  bind<entropy>("entropy(p)", "H(p), in nats.");
  bind<entropyTerms>("entropyTerms(p, unit: Unit = 'nats')", "Each outcome's surprise and its share of the entropy.");
  bind<crossEntropyIn>("crossEntropy(truth, model, { unit: Unit = 'nats', delta = 0 })",
                       "H(truth, model) = −Σ truth ln(model + delta). `delta` is 0 unless given.");
  bind<klDivergence>("klDivergence(truth, model, { unit: Unit = 'nats' })", "KL(truth ‖ model)");
  bind<runningSurprise>("runningSurprise(model, outcomes, { unit: Unit = 'nats' })",
                        "The model's mean surprise at the first outcome, the first two, and so on.");
  bind<huffman>("huffman(p)", "The yes-or-no questions that find an outcome in the fewest, on average.");
  bind<meanLength>("meanLength(p, lengths)", "Σ p × length, for any code or tree of questions.");
  bind<logSoftmax>("logSoftmax(logits)", "Log probabilities. A logit may be -Infinity.");
  bind<softmaxCrossEntropy>("softmaxCrossEntropy(logits, target)",
                            "The cross-entropy of softmax(logits) against target probabilities, and its gradient.");
  bind<softmaxStep>("softmaxStep(logits, target, stepSize)",
                    "The logits after one step of gradient descent on that loss.");
  bind<softmaxStages>("softmaxStages(logits, label, recipe: Recipe = 'stable')",
                      "Each stage from logits to loss, by the right recipe or by a common mistake.");
}

}  // namespace lab::js
