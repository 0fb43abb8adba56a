#include "bindings/convert/results.hpp"

#include <emscripten/em_js.h>

// clang-format off
EM_JS(emscripten::EM_VAL, toNumber, (double number), { return Emval.toHandle(number); })
EM_JS(emscripten::EM_VAL, toFlag, (bool flag), { return Emval.toHandle(Boolean(flag)); })
EM_JS(emscripten::EM_VAL, toText, (const char* text, std::size_t length), {
  return Emval.toHandle(UTF8ToString(text >>> 0, length));
})
// Array.from walks a typed array with an iterator, which is many times slower than this.
EM_JS(emscripten::EM_VAL, copyToArray, (const double* numbers, std::size_t count), {
  const array = new Array(count);
  const heap = HEAPF64;
  for (let i = 0; i < count; ++i) array[i] = heap[(numbers >>> 3) + i];
  return Emval.toHandle(array);
})
EM_JS(emscripten::EM_VAL, copyToBytes, (const std::uint8_t* bytes, std::size_t count), {
  return Emval.toHandle(HEAPU8.slice(bytes >>> 0, (bytes >>> 0) + count));
})
// To make a name's string costs more than a small call does, so the last one made at each address is tried first.
EM_JS(void, setField, (emscripten::EM_VAL object, const char* name, std::size_t length, emscripten::EM_VAL value, double number), {
  const known = (setField.known ||= new Map());
  let key = known.get(name) || "";
  let same = 0;
  while (same < length && key.charCodeAt(same) == HEAPU8[(name >>> 0) + same]) ++same;
  if (same < length || key.length > length) known.set(name, (key = UTF8ToString(name >>> 0, length)));
  Emval.toValue(object)[key] = value ? Emval.toValue(value) : number;
})
EM_JS(void, pushItem, (emscripten::EM_VAL array, emscripten::EM_VAL value), {
  Emval.toValue(array).push(Emval.toValue(value));
})
EM_JS_DEPS(results, "$Emval,$UTF8ToString")
// clang-format on

namespace lab::js {

val writeNumber(double number) { return val::take_ownership(toNumber(number)); }

val writeFlag(bool flag) { return val::take_ownership(toFlag(flag)); }

val writeNumbers(std::span<const double> numbers) {
  return val::take_ownership(copyToArray(numbers.data(), numbers.size()));
}

val writeBytes(std::span<const std::uint8_t> bytes) {
  return val::take_ownership(copyToBytes(bytes.data(), bytes.size()));
}

val writeText(std::string_view text) { return val::take_ownership(toText(text.data(), text.size())); }

val writeParams(const Family& family, const Theta& theta) {
  val params = val::object();
  const auto parameters = family.parameters();
  if (isSimplex(parameters)) {
    set(params, parameters.front().name, write(theta));
  } else {
    for (std::size_t i = 0; i < parameters.size(); ++i) set(params, parameters[i].name, theta[i]);
  }
  return params;
}

val refuse(const Error& error) {
  const val facts = val::object();
  set(facts, "code", static_cast<double>(error.code));
  if (!error.argument.empty()) set(facts, "argument", write(error.argument));
  if (error.index) set(facts, "index", static_cast<double>(*error.index));
  if (error.value) set(facts, "value", *error.value);
  if (error.given) set(facts, "value", write(*error.given));
  if (error.low) set(facts, "low", *error.low);
  if (error.high) set(facts, "high", *error.high);
  if (!error.other.empty()) set(facts, "other", write(error.other));
  if (!error.choices.empty()) set(facts, "choices", write(error.choices));
  val answer = val::object();
  set(answer, "refusal", facts);
  return answer;
}

void set(const val& object, std::string_view name, const val& value) {
  setField(object.as_handle(), name.data(), name.size(), value.as_handle(), 0);
}

void set(const val& object, std::string_view name, double value) {
  setField(object.as_handle(), name.data(), name.size(), nullptr, value);
}

void push(const val& array, const val& value) { pushItem(array.as_handle(), value.as_handle()); }

}  // namespace lab::js
