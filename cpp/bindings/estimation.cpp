#include "bindings/convert.hpp"
#include "inference/ascent.hpp"
#include "inference/fit.hpp"
#include "inference/repeat.hpp"

namespace lab::js {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(Path);

struct AscentPointOut {
  Params params{val::undefined()};
  double logLikelihood = 0;
  bool overshot = false;
  bool fell = false;
};

struct AscentOut {
  Path path{val::undefined()};
  std::string ending;
};

Intervals writeIntervals(const Family& family, const Fit& best) {
  const auto parameters = family.parameters();
  val intervals = val::object();
  for (std::size_t i = 0; i < best.intervals.size(); ++i) {
    const auto& interval = best.intervals[i];
    if (!interval) continue;
    const std::string name(parameterAt(parameters, i).name);
    const val ends = write({interval->low, interval->high});
    if (isSimplex(parameters)) {
      if (i == 0) intervals.set(name, val::array());
      intervals[name].call<void>("push", ends);
    } else {
      intervals.set(name, ends);
    }
  }
  return Intervals(intervals);
}

std::optional<FitOut> fit(const std::string& name, const DataIn& dataIn, const ParamsIn& fixed) {
  const auto family = findFamily(name);
  if (!family) return refuse(family.error());
  const auto best = read(dataIn).then([&](const Observations& data) { return lab::fit(**family, data, read(fixed)); });
  if (!best) return refuse(best.error());
  return FitOut{std::string(nameOf(best->status)), write(**family, best->theta), best->logLikelihood,
                writeIntervals(**family, *best)};
}

auto ascend(const ModelIn& startIn, const DataIn& dataIn, const AscentOptions& options) {
  return answer(startIn, dataIn, [&](const Model& start, const Observations& data) {
    return lab::ascend(start, data, options).then([&](const Ascent& ascent) {
      val path = val::array();
      for (const auto& [theta, logLikelihood, overshot, fell] : ascent.path) {
        path.call<void>("push", AscentPointOut{write(start.family(), theta), logLikelihood, overshot, fell});
      }
      return Result(AscentOut{Path(path), std::string(nameOf(ascent.ending))});
    });
  });
}

auto repeatSamples(const ModelIn& in, double size, const Draws& draws) {
  return answer(read(in).then([&](const Model& model) { return lab::repeatSamples(model, size, draws); }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(estimation) {
  using namespace emscripten;
  register_type<Intervals>("Record<string, [number, number] | [number, number][]>");
  register_type<Path>("AscentPoint[]");
  Record<FitOut>("Fit")
      .field<&FitOut::status>("status")
      .field<&FitOut::params>("params")
      .field<&FitOut::logLikelihood>("logLikelihood")
      .field<&FitOut::intervals>("intervals");
  value_object<AscentOptions>("AscentOptions")
      .field("stepSize", &AscentOptions::stepSize)
      .field("steps", &AscentOptions::steps)
      .field("tolerance", &AscentOptions::tolerance);
  Record<AscentPointOut>("AscentPoint")
      .field<&AscentPointOut::params>("params")
      .field<&AscentPointOut::logLikelihood>("logLikelihood")
      .field<&AscentPointOut::overshot>("overshot")
      .field<&AscentPointOut::fell>("fell");
  Record<AscentOut>("Ascent").field<&AscentOut::path>("path").field<&AscentOut::ending>("ending");

  Record<Repeats>("Repeats")
      .field<&Repeats::means>("means")
      .field<&Repeats::variances>("variances")
      .field<&Repeats::unbiasedVariances>("unbiasedVariances")
      .field<&Repeats::lastSample>("lastSample")
      .field<&Repeats::shrinkage>("shrinkage");

  function("repeatSamples(model, size, draws)", &repeatSamples);
  function("fit(family, data, fixed)", &fit);
  function("ascend(start, data, options)", &ascend);
}

}  // namespace lab::js
