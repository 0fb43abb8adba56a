#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "models/compression/compressor.hpp"
#include "models/compression/decompressor.hpp"
#include "support.hpp"

namespace lab::test {
namespace {

using Bytes = std::vector<std::uint8_t>;

Bytes noise(std::size_t size, double kinds, Random& random) {
  Bytes bytes(size);
  for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(255 - std::floor(kinds * random.uniform()));
  return bytes;
}

}  // namespace

TEST_CASE("bytes come back exactly, from a file as long as their surprise") {
  const std::size_t size = GENERATE(0U, 1U, 2U, 2000U);
  Random random(size);
  const Bytes bytes = noise(size, GENERATE(1, 3, 256), random);
  Compressor compressor = ok(Compressor::create(bytes, GENERATE(0, 2, 6)));
  const CompressionProgress end = ok(compressor.advance(1e9));
  const Bytes file = compressor.finish();
  CHECK(file.size() == end.size);
  CHECK_THAT(static_cast<double>(file.size() - fileOverhead), WithinAbs(end.bits / 8 + 0.5, 0.51));
  CHECK(ok(decompress(file)) == bytes);
  CHECK(ok(compressor.surprises(0, 5000)).size() <= size);
}

TEST_CASE("a version 1 file is the same natively as in WASM") {
  const std::string text = "the likelihood of the likeliest: 가능도";
  const Bytes file{0x89, 0x4C, 0x4C, 0x5A, 0x01, 0x06, 0x2A, 0x00, 0x00, 0x00, 0x7F, 0x50, 0x51, 0x91, 0x74, 0x59, 0xE2,
                   0xF5, 0x85, 0x3E, 0xE2, 0xBA, 0xBE, 0xDD, 0xF1, 0x31, 0xD3, 0xA7, 0x19, 0x79, 0xEB, 0x39, 0xFB, 0xC4,
                   0x53, 0xB9, 0xD1, 0x3F, 0x78, 0x5C, 0xD4, 0x61, 0x4F, 0xDB, 0xCC, 0xD6, 0xE1, 0x80, 0xB2, 0x4E};
  CHECK(ok(compress(Bytes(text.begin(), text.end()), 6)) == file);
  CHECK(ok(decompress(file)) == Bytes(text.begin(), text.end()));
}

TEST_CASE("a damaged file with a true checksum is refused, or gives the bytes back") {
  Random random(7);
  const auto below = [&](std::size_t limit) { return static_cast<std::size_t>(random.engine()() % limit); };
  for (int round = 0; round < 400; ++round) {
    const Bytes bytes = noise(below(60), 5, random);
    const Bytes whole = ok(compress(bytes, static_cast<double>(below(7))));
    CompressedFile parts = ok(readFile(whole));
    Bytes code(parts.code.begin(), parts.code.end());
    switch (round % 5) {
      case 0: code[below(code.size())] ^= static_cast<std::uint8_t>(1U << below(8)); break;
      case 1: code = noise(below(40), round % 2 == 0 ? 1 : 256, random); break;
      case 2: code.resize(below(2 * code.size())); break;
      case 3: parts.originalSize = round % 2 == 0 ? below(200) : maxOriginalSize + below(1U << 31U); break;
      default: parts.context = below(10);
    }
    parts.code = code;
    if (const auto back = decompress(writeFile(parts))) {
      CHECK(*back == bytes);
    } else {
      CHECK(back.error().code == Code::damagedFile);
    }
  }
}

}  // namespace lab::test
