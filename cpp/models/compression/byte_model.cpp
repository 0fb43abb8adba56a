#include "models/compression/byte_model.hpp"

#include <algorithm>
#include <bit>

namespace lab {
namespace {

// Counts are in hundredths, so that d = 0.82 and a = 0.3 are whole.
constexpr std::uint64_t one = 100;
constexpr std::uint64_t discount = 82;
constexpr std::uint64_t added = 30;
/// The binary places kept in a quotient.
constexpr unsigned places = 24;

}  // namespace

std::span<const ByteModel::Run> ByteModel::followersOf(std::uint32_t index) const {
  const Run& run = pages_[index / pageSize][index % pageSize];
  return {&pages_[run.firstFollower / pageSize][run.firstFollower % pageSize], run.followers};
}

ByteDie ByteModel::predict() const {
  // The formula, unrolled: each context, from the longest, gives out (n − d) / (N + a) of what is left.
  ByteDie die{};
  std::uint64_t left = dieTotal - die.size();
  for (std::size_t length = known_ + 1; length-- > 0;) {
    const auto followers = followersOf(contexts_[length]);
    std::uint64_t seen = 0;
    for (const Run& run : followers) seen += run.count;
    const std::uint64_t each = (left << places) / (seen * one + added);
    for (const Run& run : followers) {
      const std::uint64_t share = (run.count * one - discount) * each >> places;
      die[run.lastByte] += share;
      left -= share;
    }
  }
  // The last prior is a fair die. The 1 that was kept back for each byte means that none is impossible.
  for (std::uint64_t& share : die) share += 1 + left / die.size();
  return die;
}

void ByteModel::learn(std::uint8_t byte) {
  // A shorter context matters only where the longer ones fail, so it counts only the bytes that were new to them.
  bool isNew = true;
  for (std::size_t length = known_ + 1; length-- > 0;) {
    contexts_[length + 1] = follower(contexts_[length], byte);
    if (isNew) isNew = at(contexts_[length + 1]).count++ == 0;
  }
  known_ = std::min(known_ + 1, longest_);
}

std::uint32_t ByteModel::follower(std::uint32_t index, std::uint8_t byte) {
  const auto followers = followersOf(index);
  const auto place = static_cast<std::uint32_t>(std::ranges::find(followers, byte, &Run::lastByte) - followers.begin());
  Run& run = at(index);
  if (place == run.followers) {
    // Their room is a power of two. When it is full, they move to twice as much.
    if (place == 0 || std::has_single_bit(place)) {
      run.firstFollower = allocate(std::max(2 * place, 1U));
      std::ranges::copy(followers, &at(run.firstFollower));
    }
    at(run.firstFollower + run.followers++).lastByte = byte;
  }
  return run.firstFollower + place;
}

std::uint32_t ByteModel::allocate(std::uint32_t count) {
  const auto end = static_cast<std::uint32_t>(pages_.size()) * pageSize;
  if (used_ + count > end) {
    pages_.emplace_back(pageSize);
    used_ = end;
  }
  used_ += count;
  return used_ - count;
}

}  // namespace lab
