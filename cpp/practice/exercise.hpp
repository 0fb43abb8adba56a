#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "distributions/parameters.hpp"
#include "numeric/random.hpp"

/// Exercises, made from a seed. The words that go with each kind are in web/practice.
namespace lab::practice {

enum class Sort : std::uint8_t { compute, predict, drag, line };

/// The answer that a known mistake leads to.
struct Slip {
  std::string_view name;
  double value;
};

/// One of the numbers in a question or in its worked solution.
struct Number : Named {
  Number(const char* called, double value) : Named{called, {value}, false} {}
  Number(const char* called, std::vector<double> list) : Named{called, std::move(list), true} {}
};

// NOLINTBEGIN(readability-redundant-member-init): "= {}" lets a field be left out under -Wextra.
struct Exercise {
  std::vector<Number> numbers;
  /// A value, an option's place, or a position of the handle that meets the goal.
  double answer = 0;
  /// How far off a value, or a handle's reading, may be.
  double tolerance = 0;
  std::vector<Slip> slips = {};
  /// In the order in which they are shown.
  std::vector<std::string_view> options = {};
  /// What a handle's position gives, and where the handle starts.
  std::function<double(double)> reading = {};
  double start = 0;
};
// NOLINTEND(readability-redundant-member-init)

/// Numbers that are easy to work with by hand.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : random_(seed) {}

  double whole(int low, int high);
  /// From low/per to high/per, so that 3 tenths is exactly the double that "0.3" reads as.
  double steps(int low, int high, int per) { return whole(low, high) / per; }
  bool flip() { return whole(0, 1) == 1; }
  double oneOf(std::initializer_list<double> values);
  std::vector<double> wholes(std::size_t count, int low, int high);
  /// Probabilities in twentieths, none of them 0.
  std::vector<double> shares(std::size_t count);

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t i = items.size(); i > 1; --i) {
      std::swap(items[i - 1], items[static_cast<std::size_t>(whole(0, static_cast<int>(i) - 1))]);
    }
  }

 private:
  Random random_;
};

/// To three decimals, as a figure shows it.
double thousandths(double value);

/// A value to work out, to three decimals.
Exercise compute(std::vector<Number> numbers, double answer, std::vector<Slip> slips);
/// Options in a random order. Each wrong one is a slip of its own name.
Exercise predict(Dice& dice, std::vector<Number> numbers, std::string_view right, std::vector<std::string_view> all);
/// A derivation of four lines, one of which is false.
Exercise findLine(Dice& dice, std::vector<Number> numbers);
/// A handle to move from `start` until `reading` is what it is at `answer`, which becomes the number "goal".
Exercise drag(std::vector<Number> numbers, double start, double answer, double tolerance,
              std::function<double(double)> reading);

struct Kind {
  std::string_view name;
  /// The lesson that teaches it.
  std::string_view topic;
  Sort sort;
  Exercise (*make)(Dice&);
  /// A kind and a seed always give the same exercise, so a kind is never mended. It retires, and names its successor.
  std::string_view successor = {};  // NOLINT(readability-redundant-member-init): so that it can be left out.
};

/// The tables, in the course's order.
std::span<const Kind> likelihoodKinds();
std::span<const Kind> estimationKinds();
std::span<const Kind> entropyKinds();
std::span<const Kind> questionKinds();
std::span<const Kind> crossEntropyKinds();
std::span<const Kind> lossKinds();
std::span<const Kind> priorKinds();
std::span<const Kind> languageKinds();
std::span<const Kind> compressionKinds();
std::span<const Kind> fitKinds();

}  // namespace lab::practice
