#include <emscripten/bind.h>

#include "bindings/bind.hpp"
#include "information/narrowing.hpp"
#include "models/compression/compressor.hpp"
#include "models/compression/decompressor.hpp"

namespace lab::js {

[[gnu::constructor]] static void bindCompression() {
  bind<narrowInterval>("narrowInterval(p, outcomes)", "Arithmetic coding by one die, outcome by outcome.");
  bind<compress>("compress(bytes, { context = 6 })", "A file about as long as a count model's surprise at the bytes.");
  bind<decompress>("decompress(file)", "The bytes that `compress` was given.");

  emscripten::class_<Compressor>("Compressor");
  bind<Compressor::create>("compressor(bytes, { context = 6 })", "`compress`, in slices.");
  bind<&Compressor::advance>("Compressor.advance(count)", "Codes up to this many more bytes.");
  bind<&Compressor::finish>("Compressor.finish()", "Codes the rest, and gives the file.");
  bind<&Compressor::surprises>("Compressor.surprises({ from = 0, count })",
                               "Up to `count` coded characters from byte `from` on, with the bits that each took.");

  emscripten::class_<Decompressor>("Decompressor");
  bind<Decompressor::create>("decompressor(file)", "`decompress`, in slices.");
  bind<&Decompressor::advance>("Decompressor.advance(count)", "Decodes up to this many more bytes.");
  bind<&Decompressor::finish>("Decompressor.finish()", "Decodes the rest, and gives them all.");
}

}  // namespace lab::js
