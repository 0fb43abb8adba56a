#include "models/language/corpus.hpp"

#include <cmath>

#include "numeric/checks.hpp"

namespace lab {

Result<Corpus> Corpus::from(const Spelling& text) {
  constexpr std::size_t fewestLetters = 100;
  const std::size_t size = text.letters.size();
  if (size < fewestLetters) return Error{Code::textTooShort, "text", size, {}, fewestLetters};
  // The held-out part starts with a whole character, unless the last one is longer than all of it.
  std::size_t split = size * 9 / 10;
  while (split < size && text.starts[split] == 0) ++split;
  return Corpus(text, split < size ? split : size * 9 / 10);
}

Corpus::Corpus(const Spelling& text, std::size_t split) {
  auto own = std::make_shared<Text>(Text{text});
  own->spelling.starts[split] = 1;
  text_ = std::move(own);
  training_ = measure(0, split);
  heldOut_ = measure(split, text.letters.size());
}

TextPart Corpus::measure(std::size_t from, std::size_t to) const {
  const auto last = static_cast<Face>(alphabet().faces() - 1);
  TextPart part{from, to};
  double onLast = 0;
  for (std::size_t at = from; at < to; ++at) {
    if (startsCharacter(at)) ++part.characters;
    if (faces()[at] == last) ++onLast;
  }
  part.rareBits = onLast * std::log2(static_cast<double>(alphabet().lettersOn(last)));
  return part;
}

Result<TextPart> Corpus::part(std::string_view name) const {
  if (name == "training") return training_;
  if (name == "held-out") return heldOut_;
  return unknown(Code::unknownChoice, "part", name, {"training", "held-out"});
}

Result<std::u32string> Corpus::excerpt(std::string_view partName, double skip, double count) const {
  if (auto problem = checkWhole("skip", skip, 0, maxValues)) return *problem;
  if (auto problem = checkWhole("count", count, 0, maxValues)) return *problem;
  return part(partName).then([&](const TextPart& chosen) {
    std::u32string letters;
    double begun = 0;
    for (std::size_t at = chosen.from; at < chosen.to; ++at) {
      if (startsCharacter(at) && ++begun > skip + count) break;
      if (begun > skip) letters.push_back(text_->spelling.letters[at]);
    }
    return Result(letters);
  });
}

std::span<const Face> contextAt(std::span<const Face> faces, std::size_t at, std::size_t length) {
  std::size_t from = at;
  while (from > 0 && at - from < length && faces[from - 1] != noFace) --from;
  return faces.subspan(from, at - from);
}

}  // namespace lab
