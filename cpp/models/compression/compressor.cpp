#include "models/compression/compressor.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "models/compression/file_format.hpp"
#include "numeric/checks.hpp"

namespace lab {
namespace {

bool continuesCodePoint(std::uint8_t byte) { return std::countl_one(byte) == 1; }

/// The code point that these bytes spell in UTF-8, or � if they spell none.
char32_t codePointOf(std::span<const std::uint8_t> bytes) {
  constexpr char32_t invalid = 0xFFFD;
  constexpr std::array<char32_t, 5> leastOfLength{0, 0, 0x80, 0x800, 0x10000};
  const auto marked = static_cast<std::size_t>(std::countl_one(bytes[0]));
  if (marked == 0) return bytes[0];
  if (marked == 1 || marked != bytes.size() || marked >= leastOfLength.size()) return invalid;
  char32_t point = bytes[0] & (0x7FU >> marked);
  for (const std::uint8_t byte : bytes.subspan(1)) point = point << 6U | (byte & 0x3FU);
  const bool isSurrogate = point >= 0xD800 && point < 0xE000;
  return point < leastOfLength[marked] || point > 0x10FFFF || isSurrogate ? invalid : point;
}

}  // namespace

Result<Compressor> Compressor::create(std::span<const std::uint8_t> bytes, double context) {
  if (auto problem = checkLength("bytes", bytes.size(), 0, maxOriginalSize)) return *problem;
  if (auto problem = checkWhole("context", context, 0, ByteModel::longestContext)) return *problem;
  return Compressor(bytes, static_cast<std::size_t>(context));
}

void Compressor::codeUpTo(std::size_t end) {
  bits_.reserve(bytes_.size());
  while (bits_.size() < end) {
    const std::uint8_t byte = bytes_[bits_.size()];
    const ByteDie die = model_.predict();
    encoder_.encode(die, byte);
    model_.learn(byte);
    bits_.push_back(-std::log2(static_cast<double>(die[byte]) / dieTotal));
    totalBits_ += bits_.back();
  }
}

Result<CompressionProgress> Compressor::advance(double count) {
  return endOfSlice("count", count, bits_.size(), bytes_.size()).then([&](std::size_t end) {
    codeUpTo(end);
    return Result(
        CompressionProgress{end, bytes_.size(), totalBits_.value(), fileOverhead + encoder_.size(), fileOverhead});
  });
}

std::vector<std::uint8_t> Compressor::finish() {
  codeUpTo(bytes_.size());
  return writeFile({context_, bytes_.size(), checksumOf(bytes_), encoder_.code()});
}

Result<std::vector<ScoredCharacter>> Compressor::surprises(double from, double count) const {
  constexpr double maxCount = 100000;
  if (auto problem = checkWhole("from", from, 0, static_cast<double>(bytes_.size()))) return *problem;
  if (auto problem = checkWhole("count", count, 0, maxCount)) return *problem;
  const auto endOf = [&](std::size_t start) {
    const auto length = static_cast<std::size_t>(std::countl_one(bytes_[start]));
    std::size_t end = start + 1;
    while (end < std::min(start + length, bytes_.size()) && continuesCodePoint(bytes_[end])) ++end;
    return end;
  };
  // `from` may be inside a code point, which is then left out.
  auto at = static_cast<std::size_t>(from);
  for (std::size_t before = at - std::min<std::size_t>(at, 3); before < at; ++before) at = std::max(at, endOf(before));

  std::vector<ScoredCharacter> scored;
  while (static_cast<double>(scored.size()) < count && at < bits_.size() && endOf(at) <= bits_.size()) {
    const std::size_t end = endOf(at);
    scored.push_back({{codePointOf(std::span(bytes_).subspan(at, end - at))}, 0});
    while (at < end) scored.back().bits += bits_[at++];
  }
  return scored;
}

Result<std::vector<std::uint8_t>> compress(std::span<const std::uint8_t> bytes, double context) {
  return Compressor::create(bytes, context).then([](Compressor compressor) { return Result(compressor.finish()); });
}

}  // namespace lab
