#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "models/language/alphabet.hpp"
#include "numeric/result.hpp"

namespace lab {

/// The letters from `from` up to `to`.
struct TextPart {
  std::size_t from = 0;
  std::size_t to = 0;
  std::size_t characters = 0;
  /// The bits that it takes to say which letter was meant, wherever the face is the shared one.
  double rareBits = 0;

  std::size_t size() const { return to - from; }
};

/// A text to learn from: its first nine tenths for training, and the rest held out. Copies share the letters.
class Corpus {
 public:
  static Result<Corpus> from(const Spelling& text);

  /// It is that of the whole text, so a letter that is only held out is a face that was never rolled.
  const Alphabet& alphabet() const { return text_->alphabet; }
  std::span<const Face> faces() const { return text_->faces; }
  bool startsCharacter(std::size_t at) const { return text_->spelling.starts[at] != 0; }

  const TextPart& training() const { return training_; }
  const TextPart& heldOut() const { return heldOut_; }
  /// `name` is "training" or "held-out".
  Result<TextPart> part(std::string_view name) const;

  /// Up to `count` characters of a part, after its first `skip`.
  Result<std::u32string> excerpt(std::string_view partName, double skip, double count) const;

 private:
  struct Text {
    Spelling spelling;
    Alphabet alphabet{spelling.letters};
    std::vector<Face> faces = alphabet.facesOf(spelling.letters);
  };

  Corpus(const Spelling& text, std::size_t split);
  TextPart measure(std::size_t from, std::size_t to) const;

  std::shared_ptr<const Text> text_;
  TextPart training_;
  TextPart heldOut_;
};

/// The context of the letter at `at`: up to `length` before it, going back no further than one that has no face.
std::span<const Face> contextAt(std::span<const Face> faces, std::size_t at, std::size_t length);

}  // namespace lab
