#include "models/language/language_model.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "information/unit.hpp"
#include "numeric/checks.hpp"
#include "numeric/sum.hpp"

namespace lab {
namespace {

/// The most letters that one call scores or writes.
constexpr double maxLetters = 100000;

Problem checkTemperature(double temperature) {
  if (auto problem = checkFinite("temperature", temperature)) return problem;
  if (temperature < 0) return Error{Code::negative, "temperature", temperature};
  return {};
}

/// softmax(ln p / T). At T = 0, 1/T is ∞ and only the likeliest faces are left.
std::vector<double> nextDie(const LanguageModel& model, std::span<const Face> faces, double temperature) {
  std::vector<double> die = model.dieAfter(contextAt(faces, faces.size(), model.context));
  const double largest = std::ranges::max(die);
  if (temperature == 1 || largest == 0) return die;
  for (double& p : die) p = std::pow(p / largest, 1 / std::abs(temperature));
  const double total = std::accumulate(die.begin(), die.end(), 0.0);
  for (double& p : die) p /= total;
  return die;
}

Face roll(std::span<const double> die, Random& random) {
  double left = random.uniform();
  Face rolled = noFace;
  for (std::size_t face = 0; face < die.size() && left > 0; ++face) {
    if (die[face] > 0) rolled = static_cast<Face>(face);
    left -= die[face];
  }
  return rolled;
}

}  // namespace

Result<std::vector<double>> nextLetter(const LanguageModel& model, const Spelling& start, double temperature) {
  if (auto problem = checkTemperature(temperature)) return *problem;
  return nextDie(model, model.alphabet->facesOf(start.letters), temperature);
}

Result<TextScore> scoreText(const LanguageModel& model, const Spelling& text, const Spelling& start) {
  if (auto problem = checkLength("text", text.letters.size(), 0, maxLetters)) return *problem;
  const std::vector<Face> faces = model.alphabet->facesOf(start.letters + text.letters);
  TextScore score;
  Sum total;
  std::size_t impossible = 0;
  for (std::size_t i = 0; i < text.letters.size(); ++i) {
    const std::size_t at = start.letters.size() + i;
    const Face face = faces[at];
    double bits = infinity;
    if (face != noFace) {
      const double p = model.dieAfter(contextAt(faces, at, model.context))[face];
      bits = Unit{.bits = true}.surprise(p / static_cast<double>(model.alphabet->lettersOn(face)));
    }
    total += bits;
    if (bits == infinity) ++impossible;

    if (text.starts[i] != 0) score.characters.emplace_back();
    score.characters.back().text.push_back(text.letters[i]);
    score.characters.back().bits += bits;
    score.letters.push_back({{text.letters[i]}, face == noFace ? -1 : face, score.characters.size() - 1, bits});
  }
  score.loss = TextLoss::of(total.value(), score.letters.size(), score.characters.size(), impossible);
  return score;
}

Result<std::u32string> sampleText(const LanguageModel& model, const Spelling& start, double count, double seed,
                                  double temperature) {
  if (auto problem = checkWhole("count", count, 0, maxLetters)) return *problem;
  if (auto problem = checkWhole("seed", seed, 0, maxWhole)) return *problem;
  if (auto problem = checkTemperature(temperature)) return *problem;
  Random random(static_cast<std::uint64_t>(seed));
  std::u32string letters = start.letters;
  std::vector<Face> faces = model.alphabet->facesOf(letters);
  for (auto left = static_cast<std::size_t>(count); left > 0; --left) {
    const Face face = roll(nextDie(model, faces, temperature), random);
    if (face == noFace) break;
    faces.push_back(face);
    letters.push_back(model.alphabet->letterOn(face, random));
  }
  return letters;
}

}  // namespace lab
