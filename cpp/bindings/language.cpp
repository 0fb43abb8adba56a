#include <emscripten/bind.h>
#include <emscripten/em_js.h>

#include "bindings/bind.hpp"
#include "models/language/letter_counts.hpp"
#include "models/language/letter_network.hpp"

// The way back from web/engine/letters.ts. It is here so that a light core does without it.
// clang-format off
EM_JS(emscripten::EM_VAL, composeLetters, (const char32_t* letters, std::size_t count), {
  let text = "";
  for (let i = 0; i < count; ++i) text += String.fromCodePoint(HEAPU32[(letters >>> 2) + i]);
  return Emval.toHandle(text.normalize("NFC"));
})
// clang-format on

namespace lab::js {
namespace {

/// It comes as two lists of bytes: the code points, and where characters start.
Spelling readSpelling(Arguments& in) {
  const Bytes points = in.bytes();
  const Bytes starts = in.bytes();
  return {{reinterpret_cast<const char32_t*>(points.data()), starts.size()}, {starts.begin(), starts.end()}};
}

struct TextSize {
  std::size_t letters;
  std::size_t characters;
};

struct CorpusFacts {
  std::vector<FaceName> faces;
  std::size_t distinct;
  double guessingBits;
  TextSize training;
  TextSize heldOut;
};

CorpusFacts describe(const Corpus& self) {
  const Alphabet& alphabet = self.alphabet();
  const auto sizeOf = [](const TextPart& part) { return TextSize{part.size(), part.characters}; };
  return {alphabet.names(), alphabet.letters(), alphabet.guessingBits(), sizeOf(self.training()),
          sizeOf(self.heldOut())};
}

LetterCounts count(const Corpus& self) { return LetterCounts(self); }

auto predictByCounts(const LetterCounts& self, const Spelling& start, double context, double added,
                     double temperature) {
  return self.model(context, added).then([&](const auto& model) { return nextLetter(model, start, temperature); });
}

auto scoreByCounts(const LetterCounts& self, const Spelling& text, double context, double added,
                   const Spelling& start) {
  return self.model(context, added).then([&](const auto& model) { return scoreText(model, text, start); });
}

auto sampleByCounts(const LetterCounts& self, const Spelling& start, double context, double added, double count,
                    double seed, double temperature) {
  return self.model(context, added).then([&](const auto& model) {
    return sampleText(model, start, count, seed, temperature);
  });
}

auto predictByNetwork(LetterNetwork& self, const Spelling& start, double temperature) {
  return nextLetter(self.model(), start, temperature);
}

auto scoreByNetwork(LetterNetwork& self, const Spelling& text, const Spelling& start) {
  return scoreText(self.model(), text, start);
}

auto sampleByNetwork(LetterNetwork& self, const Spelling& start, double count, double seed, double temperature) {
  return sampleText(self.model(), start, count, seed, temperature);
}

}  // namespace

LAB_ARGUMENT(Spelling, "letters", readSpelling(in));

val writeLetters(std::u32string_view letters) {
  return val::take_ownership(composeLetters(letters.data(), letters.size()));
}

[[gnu::constructor]] static void bindLanguage() {
  emscripten::class_<Corpus>("Corpus");
  bind<Corpus::from>("corpus(text)", "A text to learn from, with its last tenth held out.");
  bind<describe>("Corpus.describe()", "The faces of its die, and the sizes of its two parts.");
  bind<&Corpus::excerpt>("Corpus.excerpt(part: CorpusPart, { skip = 0, count })",
                         "Up to `count` characters of a part, after its first `skip`.");

  emscripten::class_<LetterCounts>("LetterCounts");
  bind<count>("Corpus.counts()", "Counts the training text, for every length of context at once.");
  bind<&LetterCounts::losses>("LetterCounts.losses({ context, added = 0 })",
                              "The loss on each part, with `added` added to every count.");
  bind<&LetterCounts::after>("LetterCounts.after(start, { context })",
                             "How often each face followed the last letters of `start`.");
  bind<predictByCounts>("LetterCounts.predict(start, { context, added = 0, temperature = 1 })",
                        "The probability of each face after `start`. All are 0 if the counts give no die.");
  bind<scoreByCounts>("LetterCounts.score(text, { context, added = 0, start = '' })",
                      "The surprise at each letter and character of a text that follows `start`.");
  bind<sampleByCounts>("LetterCounts.sample(start, { context, added = 0, count, seed, temperature = 1 })",
                       "`start`, and `count` more letters. It ends early if the counts give no die.");

  emscripten::class_<LetterNetwork>("LetterNetwork");
  bind<LetterNetwork::create>("Corpus.network({ context = 5, hidden = 256, seed = 1, steps })",
                              "An untrained network from the last `context` letters to the next.");
  bind<&LetterNetwork::train>("LetterNetwork.train(steps = Infinity)", "Takes up to this many more steps of the run.");
  bind<&LetterNetwork::evaluate>("LetterNetwork.evaluate(part: CorpusPart, { letters = Infinity })",
                                 "Judges up to `letters` more of a part. The loss is on all since the last step.");
  bind<predictByNetwork>("LetterNetwork.predict(start, { temperature = 1 })",
                         "The probability of each face after `start`.");
  bind<scoreByNetwork>("LetterNetwork.score(text, { start = '' })",
                       "The surprise at each letter and character of a text that follows `start`.");
  bind<sampleByNetwork>("LetterNetwork.sample(start, { count, seed, temperature = 1 })",
                        "`start`, and `count` more letters.");
}

}  // namespace lab::js
