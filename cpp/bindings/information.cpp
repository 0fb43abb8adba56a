#include "bindings/convert.hpp"
#include "information/cross_entropy.hpp"
#include "information/entropy.hpp"
#include "information/softmax.hpp"

namespace lab::js {
namespace {

auto entropy(const NumbersIn& p) { return answer(lab::entropy(read(p))); }

auto entropyTerms(const NumbersIn& p, const std::string& unit) { return answer(lab::entropyTerms(read(p), unit)); }

auto crossEntropy(const NumbersIn& truth, const NumbersIn& model, double delta, const std::string& unit) {
  return answer(lab::crossEntropy(read(truth), read(model), delta, unit));
}

auto klDivergence(const NumbersIn& truth, const NumbersIn& model, const std::string& unit) {
  return answer(lab::klDivergence(read(truth), read(model), unit));
}

auto runningSurprise(const NumbersIn& model, const NumbersIn& outcomes, const std::string& unit) {
  return answer(lab::runningSurprise(read(model), read(outcomes), unit));
}

auto logSoftmax(const NumbersIn& logits) { return answer(lab::logSoftmax(read(logits))); }

auto softmaxCrossEntropy(const NumbersIn& logits, const NumbersIn& target) {
  return answer(lab::softmaxCrossEntropy(read(logits), read(target)));
}

auto softmaxStep(const NumbersIn& logits, const NumbersIn& target, double stepSize) {
  return answer(lab::softmaxStep(read(logits), read(target), stepSize));
}

auto softmaxStages(const NumbersIn& logits, double label, const std::string& recipe) {
  return answer(lab::softmaxStages(read(logits), label, recipe));
}

}  // namespace

EMSCRIPTEN_BINDINGS(information) {
  Record<EntropyTerms>("EntropyTerms")
      .field<&EntropyTerms::surprise>("surprise")
      .field<&EntropyTerms::area>("area")
      .field<&EntropyTerms::entropy>("entropy")
      .field<&EntropyTerms::maximum>("maximum");
  Record<SoftmaxLoss>("SoftmaxLoss").field<&SoftmaxLoss::loss>("loss").field<&SoftmaxLoss::gradient>("gradient");
  Record<SoftmaxStages>("SoftmaxStages")
      .field<&SoftmaxStages::probabilities>("probabilities")
      .field<&SoftmaxStages::scores>("scores")
      .field<&SoftmaxStages::loss>("loss");

  using emscripten::function;
  function("entropy(p)", &entropy);
  function("entropyTerms(p, unit)", &entropyTerms);
  function("crossEntropy(truth, model, delta, unit)", &crossEntropy);
  function("klDivergence(truth, model, unit)", &klDivergence);
  function("runningSurprise(model, outcomes, unit)", &runningSurprise);
  function("logSoftmax(logits)", &logSoftmax);
  function("softmaxCrossEntropy(logits, target)", &softmaxCrossEntropy);
  function("softmaxStep(logits, target, stepSize)", &softmaxStep);
  function("softmaxStages(logits, label, recipe)", &softmaxStages);
}

}  // namespace lab::js
