#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "models/compression/byte_model.hpp"
#include "models/language/language_model.hpp"
#include "numeric/result.hpp"
#include "numeric/sum.hpp"

namespace lab {

struct CompressionProgress {
  /// The bytes that have been coded, out of all of them.
  std::size_t done;
  std::size_t total;
  /// The model's surprise at those bytes.
  double bits;
  /// The size of the file if they were all, and the part of that which is header and checksums.
  std::size_t size;
  std::size_t overhead;
};

/// Predict, code, learn: for one byte after another. The file is the same however the work is sliced.
class Compressor {
 public:
  static Result<Compressor> create(std::span<const std::uint8_t> bytes, double context);

  /// Codes up to `count` more bytes.
  Result<CompressionProgress> advance(double count);
  /// Codes the rest, and gives the file.
  std::vector<std::uint8_t> finish();

  /// Reads the bytes coded so far as UTF-8, and gives up to `count` code points from byte `from` on, with their cost.
  Result<std::vector<ScoredCharacter>> surprises(double from, double count) const;

 private:
  Compressor(std::span<const std::uint8_t> bytes, std::size_t context)
      : bytes_(bytes.begin(), bytes.end()), context_(context), model_(context) {}

  void codeUpTo(std::size_t end);

  std::vector<std::uint8_t> bytes_;
  std::size_t context_;
  ByteModel model_;
  RangeEncoder encoder_;
  // These are only reported. Nothing in the file depends on a logarithm.
  std::vector<double> bits_;
  Sum totalBits_;
};

Result<std::vector<std::uint8_t>> compress(std::span<const std::uint8_t> bytes, double context);

}  // namespace lab
