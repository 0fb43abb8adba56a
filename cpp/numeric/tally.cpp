#include "numeric/tally.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/checks.hpp"
#include "numeric/radix_sort.hpp"
#include "numeric/special.hpp"
#include "numeric/sum.hpp"

namespace lab {
namespace {

/// Fractional weights that should split in half may miss by rounding. Whole ones never miss by less than ½.
double slack(double total) { return std::min(0.25, 1e-14 * total); }

std::vector<Seen> distinctValues(const Observations& data) {
  std::vector<Seen> distinct;
  // Far from 0, the last digits may be all that the values differ in. They are then not rounding.
  const double negligible = data.constant() ? infinity : 1e-10 * (data.most() - data.least());
  const auto repeats = [&](double last, double x) { return x - last <= negligible && sameButForRounding(last, x); };
  const auto add = [&](double x, double times) {
    if (distinct.empty() || !repeats(distinct.back().value, x)) distinct.push_back({x + 0.0, 0});
    distinct.back().times += times;
  };
  if (const std::vector<double> counts = data.counts(); !counts.empty()) {
    for (std::size_t k = 0; k < counts.size(); ++k) {
      if (counts[k] > 0) add(data.least() + static_cast<double>(k), counts[k]);
    }
  } else if (data.weighted()) {
    std::vector<Seen> rows;
    data.forEach([&](double x, double weight) { rows.push_back({x, weight}); });
    radixSort(rows, &Seen::value);
    for (const auto& [x, times] : rows) add(x, times);
  } else {
    std::vector<double> values(data.values().begin(), data.values().end());
    radixSort(values);
    for (const double x : values) add(x, 1);
  }
  return distinct;
}

/// Two values with the weight, mean, variance and skew of a run of values: Gauss's two-point rule.
void condense(std::span<const Seen> run, std::vector<Seen>& into) {
  if (run.size() <= 2) {
    into.insert(into.end(), run.begin(), run.end());
    return;
  }
  const double first = run.front().value;
  const double width = run.back().value - first;
  double weight = 0;
  double mean = 0;
  for (const auto& [x, times] : run) {
    weight += times;
    mean += times * (x - first) / width;
  }
  mean /= weight;
  double variance = 0;
  double third = 0;
  for (const auto& [x, times] : run) {
    const double d = (x - first) / width - mean;
    variance += times / weight * d * d;
    third += times / weight * d * d * d;
  }
  const double lean = third / variance / 2;
  const double reach = std::sqrt(lean * lean + variance);
  for (const double side : {-1.0, 1.0}) {
    const double at = std::clamp(mean + lean + side * reach, 0.0, 1.0);
    into.push_back({first + width * at, weight * (1 - side * lean / reach) / 2});
  }
}

/// A run is short both in rank, most of all in the tails, and in distance.
std::vector<Seen> sketchOf(const Tally& tally) {
  constexpr double cells = 170;
  const auto all = tally.all();
  const auto place = [&, centre = tally.lowMedian(), spread = tally.spread()](std::size_t i) {
    return std::asinh(std::clamp((all[i].value - centre) / spread, -1e300, 1e300));
  };
  const auto rank = [&](std::size_t i) {
    const double below = tally.before(i) + all[i].times / 2;
    return std::cbrt(below / tally.total()) - std::cbrt(1 - below / tally.total());
  };
  const double longest = (place(all.size() - 1) - place(0)) / cells;
  std::vector<Seen> sketch;
  for (std::size_t start = 0; start < all.size();) {
    const auto inRun = [&, from = place(start), fromRank = rank(start)](const Seen& each) {
      const auto i = static_cast<std::size_t>(&each - all.data());
      return place(i) - from <= longest && rank(i) - fromRank <= 2 / cells;
    };
    const auto rest = all.subspan(start);
    const auto length = static_cast<std::size_t>(std::ranges::partition_point(rest, inRun) - rest.begin());
    condense(rest.first(length), sketch);
    start += length;
  }
  return sketch;
}

}  // namespace

const Tally& Observations::tally() const {
  if (!store_->tally) store_->tally = std::make_shared<const Tally>(*this);
  return *store_->tally;
}

Tally::Tally(const Observations& data) : all_(distinctValues(data)), before_{0} {
  constexpr std::size_t fewEnough = 700;
  Sum sum;
  before_.reserve(all_.size() + 1);
  for (std::size_t i = 0; i < all_.size(); ++i) {
    before_.push_back((sum += all_[i].times).value());
    if (i > 0) grain_ = std::min(grain_, all_[i].value - all_[i - 1].value);
  }
  if (all_.size() > fewEnough) sketch_ = sketchOf(*this);
}

std::size_t Tally::countBelow(double x) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(all_, x, {}, &Seen::value) - all_.begin());
}

double Tally::quantile(double share) const {
  const auto reached = std::lower_bound(before_.begin() + 1, before_.end() - 1, share * total() - slack(total()));
  return all_[static_cast<std::size_t>(reached - before_.begin()) - 1].value;
}

double Tally::lowMedian() const { return quantile(0.5); }

double Tally::highMedian() const {
  const auto passed = std::upper_bound(before_.begin() + 1, before_.end() - 1, total() / 2 + slack(total()));
  return all_[static_cast<std::size_t>(passed - before_.begin()) - 1].value;
}

bool Tally::whole() const { return std::ranges::all_of(all_, isWhole, &Seen::value); }

double Tally::spread() const {
  const double between = quantile(0.75) - quantile(0.25);
  return (between > 0 ? between : all_.back().value - all_.front().value) / 2;
}

}  // namespace lab
