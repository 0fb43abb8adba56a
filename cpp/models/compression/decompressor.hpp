#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "models/compression/byte_model.hpp"
#include "models/compression/file_format.hpp"

namespace lab {

struct DecompressionProgress {
  /// The bytes that have come back, out of all of them.
  std::size_t done;
  std::size_t total;
  /// The context that the file was made with.
  std::size_t context;
};

/// Predict, decode, learn. It has seen the same bytes as the compressor had, so it finds the same dice.
class Decompressor {
 public:
  static Result<Decompressor> create(std::span<const std::uint8_t> file);

  /// Decodes up to `count` more bytes.
  Result<DecompressionProgress> advance(double count);
  /// Decodes the rest, and gives them all.
  Result<std::vector<std::uint8_t>> finish();

 private:
  explicit Decompressor(const CompressedFile& file)
      : context_(file.context),
        size_(file.originalSize),
        checksum_(file.originalChecksum),
        model_(file.context),
        decoder_(file.code) {}

  std::size_t context_;
  std::size_t size_;
  std::uint32_t checksum_;
  ByteModel model_;
  RangeDecoder decoder_;
  std::vector<std::uint8_t> bytes_;
  bool damaged_ = false;
};

Result<std::vector<std::uint8_t>> decompress(std::span<const std::uint8_t> file);

}  // namespace lab
