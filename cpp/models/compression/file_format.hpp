#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "numeric/result.hpp"

/// What surrounds the code in a saved file. docs/api.md sets it out byte by byte.
namespace lab {

inline constexpr std::size_t maxOriginalSize = std::size_t{4} << 20U;
/// The bytes of a file that are not its code.
inline constexpr std::size_t fileOverhead = 18;

struct CompressedFile {
  std::size_t context;
  std::size_t originalSize;
  std::uint32_t originalChecksum;
  std::span<const std::uint8_t> code;
};

/// CRC-32, as in gzip.
std::uint32_t checksumOf(std::span<const std::uint8_t> bytes);

std::vector<std::uint8_t> writeFile(const CompressedFile& file);
/// Checks all that can be checked without decoding. The code is a view of `bytes`.
Result<CompressedFile> readFile(std::span<const std::uint8_t> bytes);

}  // namespace lab
