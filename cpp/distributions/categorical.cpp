#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>

#include "distributions/distribution.hpp"
#include "distributions/flips.hpp"
#include "numeric/sum.hpp"

namespace lab {
namespace {

/// One roll of a die: outcome k, counted from 0, with probability p[k].
struct Categorical {
  std::span<const double> p;

  static constexpr std::string_view name = "categorical";
  static constexpr std::array parameters{Parameter{"p", Domain::simplex}};
  static Support support(const Fixed& fixed) {
    const double outcomes = fixed.empty() ? maxOutcomes : static_cast<double>(fixed.size());
    return {.low = 0, .high = outcomes - 1, .discrete = true};
  }
  static Categorical from(const Theta& theta) { return {theta}; }

  double mass(std::size_t k) const { return k < p.size() ? p[k] : 0; }
  double logPdf(double x) const { return std::log(mass(static_cast<std::size_t>(x))); }

  double probability(double low, double high) const {
    Sum sum;
    for (std::size_t k = 0; k < p.size(); ++k) {
      if (low <= static_cast<double>(k) && static_cast<double>(k) < high) sum += p[k];
    }
    return std::min(sum.value(), 1.0);
  }

  double draw(Random& random) const {
    // If rounding leaves some of u over, it goes to the last outcome that is possible.
    double u = random.uniform();
    std::size_t outcome = 0;
    for (std::size_t k = 0; k < p.size() && u > 0; ++k) {
      if (p[k] > 0) outcome = k;
      u -= p[k];
    }
    return static_cast<double>(outcome);
  }

  /// n_k, how often each outcome was seen.
  using Summary = std::vector<double>;

  static Summary summarise(const Observations& data) {
    // A value of weight 0 still lengthens the list: that is how to name a face that was never rolled.
    const Support widest = support({});
    double last = data.most();
    if (data.weighted()) {
      for (const double x : data.values()) last = widest.contains(x) ? std::max(last, x) : last;
    }
    Summary counts(static_cast<std::size_t>(std::max(last + 1, 0.0)));
    data.forEach([&](double x, double weight) { counts[static_cast<std::size_t>(x)] += weight; });
    return counts;
  }

  /// ℓ = Σ n_k ln p_k
  double logLikelihood(const Summary& counts) const {
    Sum sum;
    for (std::size_t k = 0; k < counts.size(); ++k) sum += xLogY(counts[k], mass(k));
    return sum.value();
  }

  /// ∂ℓ/∂p_k = n_k / p_k, ignoring the constraint Σ p_k = 1.
  Theta gradient(const Summary& counts) const {
    Theta slopes(p.size());
    for (std::size_t k = 0; k < std::min(p.size(), counts.size()); ++k) slopes[k] = xOverY(counts[k], p[k]);
    return slopes;
  }

  /// p̂_k = n_k / n. With some held fixed, the free outcomes divide what is left in the same proportions.
  static Result<Estimate> estimate(Summary counts, Fixed fixed) {
    if (fixed.empty()) fixed.resize(counts.size());
    counts.resize(fixed.size());
    double left = 1;
    double n = 0;
    for (std::size_t k = 0; k < fixed.size(); ++k) {
      left -= fixed[k].value_or(0);
      if (!fixed[k]) n += counts[k];
    }
    if (fixed.size() == 1 && fixed[0].value_or(1) != 1) return Error{Code::singleOutcome, "p"};
    Estimate best{Status::ok, Theta(fixed.size())};
    for (std::size_t k = 0; k < fixed.size(); ++k) {
      best.theta[k] = fixed[k].value_or(left * xOverY(counts[k], n));
      if (!fixed[k] && (counts[k] == 0 || counts[k] == n)) best.status = Status::boundary;
    }
    return best;
  }

  /// Each outcome against all the others is a coin.
  template <class Ask>
  auto askEachCoin(const Summary& counts, Ask ask) const {
    const double n = std::accumulate(counts.begin(), counts.end(), 0.0);
    std::vector<decltype(ask(Flips{}, 0.0))> answers;
    for (std::size_t k = 0; k < p.size(); ++k) {
      const double seen = k < counts.size() ? counts[k] : 0;
      answers.push_back(ask(Flips{seen, n - seen}, p[k]));
    }
    return answers;
  }

  Theta standardErrors(const Summary& counts, const Fixed& /*fixed*/) const {
    return askEachCoin(counts, [](const Flips& coin, double share) { return coin.standardError(share); });
  }

  Intervals exactIntervals(const Summary& counts, const Fixed& /*fixed*/) const {
    return askEachCoin(counts, [](const Flips& coin, double) { return coin.exactInterval(); });
  }

  bool largeSample(const Summary& counts) const {
    const auto served = [](const Flips& coin, double) { return coin.exactInterval() || coin.largeSample(); };
    return std::ranges::all_of(askEachCoin(counts, served), std::identity());
  }
};

}  // namespace

const Family& categorical() { return FamilyOf<Categorical>::instance(); }

}  // namespace lab
