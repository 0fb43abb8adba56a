// Bits and codes.
#include "information/codes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "information/entropy.hpp"
#include "information/narrowing.hpp"
#include "practice/exercise.hpp"

namespace lab::practice {
namespace {

constexpr double bitsInByte = 8;

/// A die of four faces.
struct Die {
  std::vector<double> p;

  double bits() const { return entropyTerms(p, "bits")->entropy; }
  HuffmanCode best() const { return *huffman(p); }

  std::vector<Number> numbers() const {
    return {{"p", p},
            {"p1", p[0]},
            {"p2", p[1]},
            {"p3", p[2]},
            {"p4", p[3]},
            {"entropy", thousandths(bits())},
            {"lengths", best().lengths},
            {"least", best().meanLength}};
  }
};

Exercise treeLength(Dice& dice) {
  const Die die{dice.shares(4)};
  return compute(die.numbers(), *meanLength(die.p, std::array{1.0, 2.0, 3.0, 3.0}),
                 {{"unweighted", 2.25},
                  {"entropy", die.bits()},
                  {"last-asked", *meanLength(die.p, std::array{1.0, 2.0, 3.0, 4.0})}});
}

Exercise bestTree(Dice& dice) {
  Die die{{0.5, 0.25, 0.125, 0.125}};
  const bool isExact = dice.flip();
  if (isExact) dice.shuffle(die.p);
  while (!isExact && die.best().meanLength - die.bits() < 0.02) die.p = dice.shares(4);
  return predict(dice, die.numbers(), isExact ? "equal" : "more", {"fewer", "equal", "more"});
}

Exercise huffmanLength(Dice& dice) {
  const Die die{dice.shares(4)};
  std::vector<double> rising = die.p;
  std::ranges::sort(rising);
  std::vector<Number> numbers = die.numbers();
  numbers.insert(numbers.end(), {{"rarest", rising[0]}, {"next", rising[1]}});
  return compute(numbers, die.best().meanLength, {{"entropy", die.bits()}, {"even", 2}});
}

Exercise codeLines(Dice& dice) {
  while (true) {
    const Die die{dice.shares(4)};
    // The first face must be the likeliest, and have a shorter word than the last.
    if (std::ranges::is_sorted(die.p, std::greater{}) && die.best().lengths[0] == 1) {
      std::vector<Number> numbers = die.numbers();
      numbers.insert(numbers.end(),
                     {{"surprise", thousandths(-std::log2(die.p[3]))}, {"nats", thousandths(-std::log(die.p[3]))}});
      return findLine(dice, numbers);
    }
  }
}

/// "banana", coded with one die for a, b and n.
struct Banana {
  std::vector<double> p;

  NarrowedInterval after(std::span<const double> letters) const { return narrowInterval(p, letters)->steps.back(); }
  NarrowedInterval whole() const { return after(std::array{1.0, 0.0, 2.0, 0.0, 2.0, 0.0}); }
  std::vector<Number> numbers() const { return {{"p", p}, {"a", p[0]}, {"b", p[1]}, {"n", p[2]}}; }
};

Exercise intervalBits(Dice& dice) {
  const Banana word{dice.shares(3)};
  const NarrowedInterval last = word.whole();
  return compute(word.numbers(), last.bits,
                 {{"width", last.width},
                  {"nats", -std::log(last.width)},
                  {"once", word.after(std::array{0.0, 1.0, 2.0}).bits},
                  {"mean", last.bits / 6}});
}

Exercise fileSize(Dice& dice) {
  const double thousands = 8 * dice.whole(3, 25);
  const double loss = dice.steps(36, 70, 20);
  return compute({{"letters", 1000 * thousands}, {"loss", loss}, {"bits", std::round(1000 * thousands * loss)}},
                 thousands * loss / bitsInByte,
                 {{"kilobits", thousands * loss},
                  {"bytes", 1000 * thousands * loss / bitsInByte},
                  {"saved", thousands * (1 - loss / bitsInByte)}});
}

Exercise honestClaim(Dice& dice) {
  const bool isPossible = dice.flip();
  const Die die{dice.shares(4)};
  const double rolls = 8000 * dice.whole(1, 5);
  const double limit = thousandths(die.bits()) * rolls / bitsInByte;
  const double claim =
      100 * std::round(limit * (isPossible ? dice.steps(106, 115, 100) : dice.steps(75, 92, 100)) / 100);
  return predict(
      dice, {{"p", die.p}, {"entropy", thousandths(die.bits())}, {"rolls", rolls}, {"limit", limit}, {"claim", claim}},
      isPossible ? "above" : "below", {"above", "below", "clever"});
}

Exercise intervalLines(Dice& dice) {
  const Banana word{dice.shares(3)};
  const NarrowedInterval two = word.after(std::array{1.0, 0.0});
  std::vector<Number> numbers = word.numbers();
  numbers.insert(numbers.end(), {{"width", two.width},
                                 {"sum", word.p[0] + word.p[1]},
                                 {"bits", thousandths(two.bits)},
                                 {"nats", thousandths(-std::log(two.width))}});
  return findLine(dice, numbers);
}

}  // namespace

std::span<const Kind> questionKinds() {
  static constexpr std::array kinds{
      Kind{"tree-length", "questions", Sort::compute, treeLength},
      Kind{"best-tree", "questions", Sort::predict, bestTree},
      Kind{"huffman-length", "questions", Sort::compute, huffmanLength},
      Kind{"code-lines", "questions", Sort::line, codeLines},
  };
  return kinds;
}

std::span<const Kind> compressionKinds() {
  static constexpr std::array kinds{
      Kind{"file-size", "compress", Sort::compute, fileSize},
      Kind{"honest-claim", "compress", Sort::predict, honestClaim},
      Kind{"interval-bits", "compress", Sort::compute, intervalBits},
      Kind{"interval-lines", "compress", Sort::line, intervalLines},
  };
  return kinds;
}

}  // namespace lab::practice
