#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "models/compression/range_coder.hpp"

namespace lab {

/// Counts of bytes, learned while coding, so a file need not hold them. Each context takes the next shorter one's
/// die p′ as its prior: p = (n − d + (a + d u) p′) / (N + a), where it has seen N bytes of u kinds, and this one n
/// times. The discount d applies only where n > 0.
///
/// It uses whole numbers alone, so every machine finds the same dice. Any change to them needs a new file version.
class ByteModel {
 public:
  static constexpr std::size_t longestContext = 6;

  explicit ByteModel(std::size_t context) : longest_(context) { allocate(1); }

  /// The die for the next byte.
  ByteDie predict() const;
  void learn(std::uint8_t byte);

 private:
  /// A run of bytes that has been seen. Its followers are the runs that are one byte longer, side by side.
  struct Run {
    std::uint32_t count = 0;
    std::uint32_t firstFollower = 0;
    std::uint16_t followers = 0;
    std::uint8_t lastByte = 0;
  };
  /// Memory grows a page at a time, so that no step has to copy it all.
  static constexpr std::uint32_t pageSize = 4096;

  Run& at(std::uint32_t index) { return pages_[index / pageSize][index % pageSize]; }
  std::span<const Run> followersOf(std::uint32_t index) const;
  std::uint32_t allocate(std::uint32_t count);
  std::uint32_t follower(std::uint32_t index, std::uint8_t byte);

  std::vector<std::vector<Run>> pages_;
  std::uint32_t used_ = 0;
  std::size_t longest_;
  /// The runs that end at the last byte, by their length, up to `known_`. The first is the empty one.
  std::array<std::uint32_t, longestContext + 2> contexts_{};
  std::size_t known_ = 0;
};

}  // namespace lab
