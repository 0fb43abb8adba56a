#include "models/compression/decompressor.hpp"

#include "numeric/checks.hpp"
#include "numeric/special.hpp"

namespace lab {

Result<Decompressor> Decompressor::create(std::span<const std::uint8_t> file) {
  return readFile(file).then([](const CompressedFile& parts) { return Result(Decompressor(parts)); });
}

Result<DecompressionProgress> Decompressor::advance(double count) {
  const auto end = endOfSlice("count", count, bytes_.size(), size_);
  if (!end) return end.error();
  while (!damaged_ && bytes_.size() < *end) {
    if (const auto byte = decoder_.decode(model_.predict())) {
      bytes_.push_back(*byte);
      model_.learn(*byte);
    } else {
      damaged_ = true;
    }
  }
  if (bytes_.size() == size_) damaged_ = !decoder_.atEnd() || checksumOf(bytes_) != checksum_;
  if (damaged_) return Error{Code::damagedFile, "file"};
  return DecompressionProgress{bytes_.size(), size_, context_};
}

Result<std::vector<std::uint8_t>> Decompressor::finish() {
  return advance(infinity).then([&](const DecompressionProgress&) { return Result(bytes_); });
}

Result<std::vector<std::uint8_t>> decompress(std::span<const std::uint8_t> file) {
  return Decompressor::create(file).then([](Decompressor decompressor) { return decompressor.finish(); });
}

}  // namespace lab
