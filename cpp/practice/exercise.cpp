#include "practice/exercise.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lab::practice {

double Dice::whole(int low, int high) { return low + std::floor(random_.uniform() * (high - low + 1)); }

double Dice::oneOf(std::initializer_list<double> values) {
  return std::data(values)[static_cast<std::size_t>(whole(0, static_cast<int>(values.size()) - 1))];
}

std::vector<double> Dice::wholes(std::size_t count, int low, int high) {
  std::vector<double> values(count);
  for (double& value : values) value = whole(low, high);
  return values;
}

std::vector<double> Dice::shares(std::size_t count) {
  std::vector<double> shares;
  int left = 20;
  for (auto others = static_cast<int>(count) - 1; others >= 0; --others) {
    const double part = others == 0 ? left : whole(1, std::min(14, left - others));
    left -= static_cast<int>(part);
    shares.push_back(part / 20);
  }
  shuffle(shares);
  return shares;
}

double thousandths(double value) { return std::round(1000 * value) / 1000; }

Exercise compute(std::vector<Number> numbers, double answer, std::vector<Slip> slips) {
  return {std::move(numbers), answer, 1e-3, std::move(slips)};
}

Exercise predict(Dice& dice, std::vector<Number> numbers, std::string_view right, std::vector<std::string_view> all) {
  dice.shuffle(all);
  Exercise exercise{.numbers = std::move(numbers), .options = std::move(all)};
  for (std::size_t i = 0; i < exercise.options.size(); ++i) {
    const auto place = static_cast<double>(i);
    if (exercise.options[i] == right) {
      exercise.answer = place;
    } else {
      exercise.slips.push_back({exercise.options[i], place});
    }
  }
  return exercise;
}

Exercise findLine(Dice& dice, std::vector<Number> numbers) {
  return {.numbers = std::move(numbers), .answer = dice.whole(0, 3), .options = {"1", "2", "3", "4"}};
}

Exercise drag(std::vector<Number> numbers, double start, double answer, double tolerance,
              std::function<double(double)> reading) {
  numbers.emplace_back("start", start);
  numbers.emplace_back("goal", thousandths(reading(answer)));
  return {.numbers = std::move(numbers),
          .answer = answer,
          .tolerance = tolerance,
          .reading = std::move(reading),
          .start = start};
}

}  // namespace lab::practice
