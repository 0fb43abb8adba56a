#include "models/compression/file_format.hpp"

#include <algorithm>
#include <array>
#include <boost/crc.hpp>

#include "models/compression/byte_model.hpp"

namespace lab {
namespace {

/// No UTF-8 text starts like this.
constexpr std::array<std::uint8_t, 4> signature{0x89, 'L', 'L', 'Z'};
constexpr std::uint8_t version = 1;

constexpr std::size_t versionAt = 4;
constexpr std::size_t contextAt = 5;
constexpr std::size_t sizeAt = 6;
constexpr std::size_t checksumAt = 10;
constexpr std::size_t codeAt = 14;

void appendNumber(std::vector<std::uint8_t>& bytes, std::uint32_t number) {
  for (unsigned i = 0; i < 4; ++i) bytes.push_back(static_cast<std::uint8_t>(number >> (8 * i)));
}

std::uint32_t numberAt(std::span<const std::uint8_t> bytes, std::size_t at) {
  std::uint32_t number = 0;
  for (unsigned i = 0; i < 4; ++i) number |= std::uint32_t{bytes[at + i]} << (8 * i);
  return number;
}

}  // namespace

std::uint32_t checksumOf(std::span<const std::uint8_t> bytes) {
  boost::crc_32_type crc;
  crc.process_bytes(bytes.data(), bytes.size());
  return static_cast<std::uint32_t>(crc.checksum());
}

std::vector<std::uint8_t> writeFile(const CompressedFile& file) {
  std::vector<std::uint8_t> bytes(signature.begin(), signature.end());
  bytes.push_back(version);
  bytes.push_back(static_cast<std::uint8_t>(file.context));
  appendNumber(bytes, static_cast<std::uint32_t>(file.originalSize));
  appendNumber(bytes, file.originalChecksum);
  bytes.insert(bytes.end(), file.code.begin(), file.code.end());
  appendNumber(bytes, checksumOf(bytes));
  return bytes;
}

Result<CompressedFile> readFile(std::span<const std::uint8_t> bytes) {
  if (bytes.size() < signature.size() || !std::ranges::equal(bytes.first(signature.size()), signature))
    return Error{Code::notCompressed, "file"};
  if (bytes.size() > versionAt && bytes[versionAt] != version)
    return Error{Code::unknownVersion, "file", bytes[versionAt], {}, version, version};
  const Error damaged{Code::damagedFile, "file"};
  if (bytes.size() <= fileOverhead) return damaged;
  const CompressedFile file{bytes[contextAt], numberAt(bytes, sizeAt), numberAt(bytes, checksumAt),
                            bytes.subspan(codeAt, bytes.size() - fileOverhead)};
  if (file.context > ByteModel::longestContext || file.originalSize > maxOriginalSize) return damaged;
  // No byte costs more than 38 bits.
  if (file.code.size() > 5 * file.originalSize + 1) return damaged;
  const std::size_t end = codeAt + file.code.size();
  if (numberAt(bytes, end) != checksumOf(bytes.first(end))) return damaged;
  return file;
}

}  // namespace lab
