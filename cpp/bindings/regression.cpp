#include <array>

#include "bindings/bind.hpp"
#include "inference/fit.hpp"
#include "inference/line_losses.hpp"
#include "inference/logistic.hpp"
#include "information/binary_losses.hpp"

namespace lab::js {
namespace {

struct NamedFit {
  Status status;
  val params;
  double logLikelihood;
  val intervals;
  val confidenceIntervals;
};

/// `spreadName` is empty for a fit that has no spread.
Result<NamedFit> byName(const Result<LineFit>& fit, std::string_view spreadName) {
  if (!fit) return fit.error();
  const std::array<std::string_view, 3> names{"slope", "intercept", spreadName};
  const auto named = [&](const auto& values) {
    val object = val::object();
    for (std::size_t i = 0; i < values.size() && !names[i].empty(); ++i) set(object, names[i], write(values[i]));
    return object;
  };
  return NamedFit{fit->status, named(std::array{fit->line.slope, fit->line.intercept, fit->spread}), fit->logLikelihood,
                  named(fit->intervals), named(fit->confidenceIntervals)};
}

auto linearByName(Numbers x, Numbers y, Noise noise) {
  return byName(fitLinear(x, y, noise), noise == Noise::normal ? "sigma" : "scale");
}

auto logisticByName(Numbers x, Numbers y, double decay) { return byName(fitLogistic(x, y, decay), {}); }

auto profileOver(Numbers x, Numbers y, const Span& slopes, Noise noise) { return slopeProfile(x, y, noise, slopes); }

}  // namespace

LAB_ARGUMENT(Noise, "text", in.accept(noiseNamed(in.text())));
LAB_ARGUMENT(Line, "line", Fields<Line>::read(in));

[[gnu::constructor]] static void bindRegression() {
  bind<linearByName>("fitLinear<N extends Noise = 'normal'>(x, y, { noise: N = 'normal' }): Estimate<NoisyLine<N>>",
                     "The likeliest line y = slope x + intercept, with normal noise unless told otherwise.");
  bind<lineLosses>("lineLosses(x, y, line, { noise: Noise = 'normal' })",
                   "A line's mean error and its −ℓ/n, with noise of spread 1.");
  bind<profileOver>("slopeProfile(x, y, slopes, { noise: Noise = 'normal' })",
                    "The same two numbers for each slope, with the best intercept for that slope.");
  bind<noiseCurve>("noiseCurve(noise: Noise, residuals)", "The density of noise of spread 1.");
  bind<logisticByName>("fitLogistic(x, y, { decay = 0 }): Estimate<Line>",
                       "The P(y = 1) = sigmoid(slope x + intercept) that maximises ℓ − (decay/2) slope².");
  bind<logisticLosses>("logisticLosses(x, y, line)",
                       "Each point's loss, their mean (the binary cross-entropy), and the accuracy.");
  bind<sigmoid>("sigmoid(x, line)", "P(y = 1) at each x.");
  bind<logit>("logit(q)", "ln(q / (1 − q)), which undoes the sigmoid.");
  bind<smoothLabel>("smoothLabel(label, smoothing, { classes = 2 })", "(1 − smoothing) label + smoothing / classes");
  bind<binaryLosses>("binaryLosses(logits, label)",
                     "The cross-entropy and the squared error of each logit's sigmoid, and their slopes.");
  bind<descendLogit>("descendLogit(start, label, { stepSize = 1, steps = 100 })",
                     "The logits that gradient descent visits on each of those two losses.");
}

}  // namespace lab::js
