#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "numeric/random.hpp"

namespace lab {

/// A letter is a code point of the decomposed text (NFD), so a Hangul syllable is two or three.
/// A character is what a reader sees as one. web/engine/letters.ts makes these from a string.
struct Spelling {
  std::u32string letters;
  /// 1 for each letter that starts a character, and 0 for the others.
  std::vector<std::uint8_t> starts;
};

/// A face of the die that rolls the next letter.
using Face = std::uint8_t;
/// Stands for a letter that the alphabet lacks, and for what lies past the end of a text.
inline constexpr Face noFace = 255;

/// The three places in a Hangul syllable, any other letter, and the face that the rarest letters share.
enum class FaceKind : std::uint8_t { initial, vowel, final, plain, rare };
std::string_view nameOf(FaceKind kind);

struct FaceName {
  std::u32string letter;
  /// The letter as it is written alone, which differs for jamo.
  std::u32string label;
  FaceKind kind;
};

/// The letters of one text, in Unicode's order. If there are too many for a face each, the rarest share the last one.
class Alphabet {
 public:
  explicit Alphabet(std::u32string_view text);

  std::size_t faces() const { return common_.size() + (rare_.empty() ? 0 : 1); }
  std::size_t letters() const { return common_.size() + rare_.size(); }
  /// The surprise at each letter, if all are equally likely.
  double guessingBits() const { return std::log2(static_cast<double>(letters())); }
  /// How many letters share a face. Each has an equal part of its probability.
  std::size_t lettersOn(Face face) const { return face < common_.size() ? 1 : rare_.size(); }

  std::vector<Face> facesOf(std::u32string_view text) const;
  char32_t letterOn(Face face, Random& random) const;
  std::vector<FaceName> names() const;

 private:
  std::u32string common_;
  std::u32string rare_;
  /// By code point, as far as the text's last.
  std::vector<Face> faceOf_;
};

}  // namespace lab
