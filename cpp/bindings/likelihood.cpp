#include "inference/likelihood.hpp"

#include "bindings/convert.hpp"
#include "inference/coin.hpp"
#include "inference/describe.hpp"

namespace lab::js {
namespace {

auto logLikelihood(const ModelIn& modelIn, const DataIn& dataIn) {
  return answer(modelIn, dataIn, [&](const Model& model, const Observations& data) {
    return Result(logLikelihoodOf(model, dataIn, data)(model.theta()));
  });
}

auto logLikelihoodRatio(const ModelIn& modelIn, const ModelIn& rivalIn, const DataIn& dataIn) {
  return answer(modelIn, dataIn, [&](const Model& model, const Observations& data) {
    return read(rivalIn).then([&](const Model& rival) { return lab::logLikelihoodRatio(model, rival, data); });
  });
}

auto gradient(const ModelIn& modelIn, const DataIn& dataIn) {
  return answer(modelIn, dataIn, [](const Model& model, const Observations& data) {
    return lab::gradient(model, data).then([&](const Theta& slopes) { return Result(write(model.family(), slopes)); });
  });
}

auto likelihoodTerms(const ModelIn& modelIn, const DataIn& dataIn) {
  return answer(modelIn, dataIn,
                [](const Model& model, const Observations& data) { return Result(lab::likelihoodTerms(model, data)); });
}

auto coinConstants(double heads, double flips) { return answer(lab::coinConstants(heads, flips)); }

auto describe(const DataIn& in) { return answer(read(in).then(lab::describe)); }

auto histogram(const DataIn& in, double from, double to, double bins) {
  return answer(read(in).then([&](const Observations& data) { return lab::histogram(data, from, to, bins); }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(likelihood) {
  Record<LikelihoodTerms>("LikelihoodTerms")
      .field<&LikelihoodTerms::densities>("densities")
      .field<&LikelihoodTerms::logDensities>("logDensities")
      .field<&LikelihoodTerms::product>("product")
      .field<&LikelihoodTerms::logLikelihood>("logLikelihood");
  Record<CoinConstants>("CoinConstants")
      .field<&CoinConstants::logCoefficient>("logCoefficient")
      .field<&CoinConstants::logArea>("logArea")
      .field<&CoinConstants::logAreaWithCoefficient>("logAreaWithCoefficient");
  Record<Description>("Description")
      .field<&Description::count>("count")
      .field<&Description::sum>("sum")
      .field<&Description::mean>("mean")
      .field<&Description::sumOfSquares>("sumOfSquares")
      .field<&Description::variance>("variance")
      .field<&Description::unbiasedVariance>("unbiasedVariance");
  Record<Histogram>("Histogram")
      .field<&Histogram::centres>("centres")
      .field<&Histogram::counts>("counts")
      .field<&Histogram::density>("density")
      .field<&Histogram::below>("below")
      .field<&Histogram::above>("above");

  using emscripten::function;
  function("logLikelihood(model, data)", &logLikelihood);
  function("logLikelihoodRatio(model, rival, data)", &logLikelihoodRatio);
  function("gradient(model, data)", &gradient);
  function("likelihoodTerms(model, data)", &likelihoodTerms);
  function("coinConstants(heads, flips)", &coinConstants);
  function("describe(data)", &describe);
  function("histogram(data, from, to, bins)", &histogram);
}

}  // namespace lab::js
