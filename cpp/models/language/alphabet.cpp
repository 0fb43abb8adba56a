#include "models/language/alphabet.hpp"

#include <algorithm>
#include <array>

namespace lab {
namespace {

/// Unicode has one run of jamo for each place in a syllable, and other letters for showing them alone.
struct JamoRun {
  FaceKind kind;
  char32_t first;
  std::u32string_view alone;
};

constexpr std::array<JamoRun, 3> jamoRuns{{
    {FaceKind::initial, 0x1100, U"ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"},
    {FaceKind::vowel, 0x1161, U"ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"},
    {FaceKind::final, 0x11A8, U"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"},
}};

FaceName faceNameOf(char32_t letter) {
  for (const auto& [kind, first, alone] : jamoRuns) {
    if (letter >= first && letter - first < alone.size()) return {{letter}, {alone[letter - first]}, kind};
  }
  return {{letter}, {letter}, FaceKind::plain};
}

}  // namespace

std::string_view nameOf(FaceKind kind) {
  switch (kind) {
    case FaceKind::initial: return "initial";
    case FaceKind::vowel: return "vowel";
    case FaceKind::final: return "final";
    case FaceKind::plain: return "plain";
    case FaceKind::rare: return "rare";
  }
  return {};
}

Alphabet::Alphabet(std::u32string_view text) {
  std::vector<std::size_t> counts(text.empty() ? 0 : std::ranges::max(text) + 1);
  for (const char32_t letter : text) ++counts[letter];
  faceOf_.resize(counts.size(), noFace);

  // Commonest first. The number that is sorted is how often a letter is absent, and then the letter itself.
  std::vector<std::uint64_t> ranked;
  for (std::size_t letter = 0; letter < counts.size(); ++letter) {
    if (counts[letter] > 0) ranked.push_back(std::uint64_t{text.size() - counts[letter]} << 32U | letter);
  }
  std::ranges::sort(ranked);
  const std::size_t kept = ranked.size() <= noFace ? ranked.size() : noFace - 1;
  for (std::uint64_t& each : ranked) each = static_cast<char32_t>(each);
  std::ranges::sort(std::span(ranked).first(kept));

  for (const std::uint64_t each : ranked) {
    const auto letter = static_cast<char32_t>(each);
    faceOf_[letter] = static_cast<Face>(common_.size());
    (common_.size() < kept ? common_ : rare_).push_back(letter);
  }
}

std::vector<Face> Alphabet::facesOf(std::u32string_view text) const {
  std::vector<Face> faces(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) faces[at] = text[at] < faceOf_.size() ? faceOf_[text[at]] : noFace;
  return faces;
}

char32_t Alphabet::letterOn(Face face, Random& random) const {
  if (face < common_.size()) return common_[face];
  return rare_[static_cast<std::size_t>(random.uniform() * static_cast<double>(rare_.size()))];
}

std::vector<FaceName> Alphabet::names() const {
  std::vector<FaceName> all(faces(), {U"", U"…", FaceKind::rare});
  std::ranges::transform(common_, all.begin(), faceNameOf);
  return all;
}

}  // namespace lab
