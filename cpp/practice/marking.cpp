#include "practice/marking.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "numeric/checks.hpp"

namespace lab::practice {
namespace {

/// In tolerances: a value that was rounded to one digit fewer is this near.
constexpr double nearly = 6;

double goalOf(const Exercise& exercise) { return exercise.numbers.back().values.front(); }

bool distinguishable(const Exercise& exercise) {
  if (exercise.reading) return std::abs(exercise.reading(exercise.start) - goalOf(exercise)) > 3 * exercise.tolerance;
  std::vector<double> values{exercise.answer};
  for (const Slip& slip : exercise.slips) values.push_back(slip.value);
  if (!std::ranges::all_of(values, [](double value) { return std::isfinite(value); })) return false;
  std::ranges::sort(values);
  const auto crowded = [&](double a, double b) { return b - a <= 2.5 * nearly * exercise.tolerance; };
  return std::ranges::adjacent_find(values, crowded) == values.end();
}

}  // namespace

const std::vector<Kind>& kinds() {
  static const std::vector<Kind> all = [] {
    std::vector<Kind> table;
    for (const auto chapter :
         {likelihoodKinds(), estimationKinds(), entropyKinds(), questionKinds(), crossEntropyKinds(), lossKinds(),
          priorKinds(), languageKinds(), compressionKinds(), fitKinds()}) {
      table.insert(table.end(), chapter.begin(), chapter.end());
    }
    return table;
  }();
  return all;
}

Result<Kind> findKind(std::string_view name) {
  const auto found = std::ranges::find(kinds(), name, &Kind::name);
  if (found == kinds().end()) return unknown(Code::unknownKind, "kind", name);
  return *found;
}

std::string_view nameOf(Sort sort) {
  switch (sort) {
    case Sort::compute: return "compute";
    case Sort::predict: return "predict";
    case Sort::drag: return "drag";
    case Sort::line: return "line";
  }
  return {};
}

Result<Exercise> generate(const Kind& kind, double seed) {
  if (auto problem = checkWhole("seed", seed, 0, maxWhole)) return *problem;
  // The name is mixed in, so that one seed does not give every kind the same first draw.
  const auto mix = [](std::uint64_t hash, char letter) {
    return hash * 1099511628211U + static_cast<unsigned char>(letter);
  };
  Dice dice(std::accumulate(kind.name.begin(), kind.name.end(), static_cast<std::uint64_t>(seed), mix));
  for (int attempt = 0; attempt < 1000; ++attempt) {
    if (Exercise exercise = kind.make(dice); distinguishable(exercise)) return exercise;
  }
  return Error{.code = Code::indistinctSlips, .argument = "kind", .given = std::string(kind.name)};
}

Result<Mark> mark(const Exercise& exercise, double response) {
  if (auto problem = checkFinite("response", response)) return *problem;
  const auto within = [&](double value, double wanted, double times) {
    return std::abs(value - wanted) <= times * exercise.tolerance * (1 + 1e-9);
  };
  if (exercise.reading) {
    const double reading = exercise.reading(response);
    return Mark{within(reading, goalOf(exercise), 1) ? "right" : "wrong", {}, reading};
  }
  if (within(response, exercise.answer, 1)) return Mark{"right"};
  if (within(response, exercise.answer, nearly)) return Mark{"close"};
  const auto slip =
      std::ranges::find_if(exercise.slips, [&](const Slip& each) { return within(response, each.value, nearly); });
  return Mark{"wrong", slip == exercise.slips.end() ? "" : slip->name};
}

Result<std::vector<double>> shuffled(double count, double seed) {
  if (auto problem = checkWhole("count", count, 0, maxOutcomes)) return *problem;
  if (auto problem = checkWhole("seed", seed, 0, maxWhole)) return *problem;
  std::vector<double> places(static_cast<std::size_t>(count));
  std::iota(places.begin(), places.end(), 0);
  Dice(static_cast<std::uint64_t>(seed)).shuffle(places);
  return places;
}

}  // namespace lab::practice
