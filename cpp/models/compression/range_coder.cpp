#include "models/compression/range_coder.hpp"

#include <numeric>

namespace lab {
namespace {

/// What 1 is worth in the highest of the eight digits.
constexpr std::uint64_t topDigit = std::uint64_t{1} << 56U;

}  // namespace

void RangeEncoder::raiseLow(std::uint64_t by) {
  low_ += by;
  if (low_ >= by) return;
  // It overflowed, so carry 1 into the digits that are already written.
  std::size_t at = digits_.size() - 1;
  while (++digits_[at] == 0) --at;
}

void RangeEncoder::encode(const ByteDie& die, std::uint8_t byte) {
  const std::uint64_t part = width_ / dieTotal;
  raiseLow(part * std::accumulate(die.begin(), die.begin() + byte, std::uint64_t{0}));
  for (width_ = part * die[byte]; width_ < topDigit; width_ *= 256) {
    digits_.push_back(static_cast<std::uint8_t>(low_ / topDigit));
    low_ *= 256;
  }
}

std::vector<std::uint8_t> RangeEncoder::code() const {
  // The interval is at least one digit wide, so `low`, rounded up to one more digit, is inside it.
  RangeEncoder ended = *this;
  ended.raiseLow(topDigit - 1);
  ended.digits_.push_back(static_cast<std::uint8_t>(ended.low_ / topDigit));
  return ended.digits_;
}

RangeDecoder::RangeDecoder(std::span<const std::uint8_t> code) : code_(code.begin(), code.end()) {
  while (read_ <= lookAhead) readDigit();
}

void RangeDecoder::readDigit() {
  offset_ = offset_ * 256 + (read_ < code_.size() ? code_[read_] : 0);
  ++read_;
}

std::optional<std::uint8_t> RangeDecoder::decode(const ByteDie& die) {
  const std::uint64_t part = width_ / dieTotal;
  std::size_t byte = 0;
  while (offset_ >= part * die[byte]) {
    offset_ -= part * die[byte];
    if (++byte == die.size()) return {};
  }
  for (width_ = part * die[byte]; width_ < topDigit; width_ *= 256) readDigit();
  if (read_ > code_.size() + lookAhead) return {};
  return static_cast<std::uint8_t>(byte);
}

}  // namespace lab
