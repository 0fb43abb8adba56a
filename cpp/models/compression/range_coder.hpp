#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

/// Arithmetic coding in whole numbers. The interval is [low, low + width), and each byte keeps its own share of it.
/// Whenever it has narrowed 256 times, a digit of `low` in base 256 is written out, and the rest is scaled up.
namespace lab {

/// Each byte's probability, in parts of `dieTotal`. Each is at least 1, and they add up to no more than that.
using ByteDie = std::array<std::uint64_t, 256>;
inline constexpr std::uint64_t dieTotal = std::uint64_t{1} << 38U;

class RangeEncoder {
 public:
  void encode(const ByteDie& die, std::uint8_t byte);

  /// The length that `code` has now.
  std::size_t size() const { return digits_.size() + 1; }
  /// A fraction that is inside the interval, if zeros follow it.
  std::vector<std::uint8_t> code() const;

 private:
  void raiseLow(std::uint64_t by);

  std::vector<std::uint8_t> digits_;
  std::uint64_t low_ = 0;
  std::uint64_t width_ = ~std::uint64_t{0};
};

class RangeDecoder {
 public:
  explicit RangeDecoder(std::span<const std::uint8_t> code);

  /// The byte whose share holds the code. Nothing, if no encoder could have written that code.
  std::optional<std::uint8_t> decode(const ByteDie& die);
  /// Whether the encoder would have ended the code here.
  bool atEnd() const { return read_ == code_.size() + lookAhead; }

 private:
  /// It holds eight digits, where the encoder ends with one.
  static constexpr std::size_t lookAhead = 7;

  void readDigit();

  std::vector<std::uint8_t> code_;
  std::size_t read_ = 0;
  /// The code, less `low`.
  std::uint64_t offset_ = 0;
  std::uint64_t width_ = ~std::uint64_t{0};
};

}  // namespace lab
