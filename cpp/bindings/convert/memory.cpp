// Ends a call that cannot get memory with a refusal, where the standard library would abort the whole core.
#include <emscripten/em_js.h>

#include <cstdlib>
#include <new>

#include "numeric/error.hpp"

// The throw runs the destructors of all that the call had made, and main/core.cpp catches it.
// clang-format off
EM_JS(void, abandonCall, (lab::Code code), { throw {refusal: {code}}; })
// clang-format on

namespace {

void* granted(void* memory) {
  if (memory == nullptr) abandonCall(lab::Code::outOfMemory);
  return memory;
}

}  // namespace

// NOLINTBEGIN(misc-new-delete-overloads): the library's own delete calls free.
[[gnu::noinline]] void* operator new(std::size_t size) { return granted(std::malloc(size)); }

void* operator new(std::size_t size, std::align_val_t alignment) {
  return granted(std::aligned_alloc(static_cast<std::size_t>(alignment), size));
}
// NOLINTEND(misc-new-delete-overloads)
