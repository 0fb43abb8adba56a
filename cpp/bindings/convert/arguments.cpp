#include "bindings/convert/arguments.hpp"

#include <emscripten/em_js.h>

// Each of these crosses to JavaScript once. A val's own conversions take four or five crossings, and need Embind's
// table of types, which would be a tenth of a light core.
// clang-format off
EM_JS(emscripten::EM_VAL, itemAt, (emscripten::EM_VAL list, std::size_t i), {
  return Emval.toHandle(Emval.toValue(list)[i]);
})
EM_JS(double, numberAt, (emscripten::EM_VAL list, std::size_t i), { return Emval.toValue(list)[i]; })
EM_JS(std::size_t, lengthAt, (emscripten::EM_VAL list, std::size_t i), { return Emval.toValue(list)[i].length; })
EM_JS(void, copyNumbersAt, (emscripten::EM_VAL list, std::size_t i, double* to), {
  HEAPF64.set(Emval.toValue(list)[i], to >>> 3);
})
EM_JS(void, copyBytesAt, (emscripten::EM_VAL list, std::size_t i, void* to), {
  HEAPU8.set(Emval.toValue(list)[i], to >>> 0);
})
EM_JS(std::size_t, textLengthAt, (emscripten::EM_VAL list, std::size_t i), {
  return lengthBytesUTF8(Emval.toValue(list)[i]);
})
EM_JS(void, copyTextAt, (emscripten::EM_VAL list, std::size_t i, char* to, std::size_t length), {
  stringToUTF8(Emval.toValue(list)[i], to >>> 0, length + 1);
})
EM_JS_DEPS(arguments, "$Emval,$lengthBytesUTF8,$stringToUTF8")
// clang-format on

namespace lab::js {

val Arguments::item() { return val::take_ownership(itemAt(list_.as_handle(), next_++)); }

bool Arguments::skip() {
  if (item().isUndefined()) return true;
  --next_;
  return false;
}

double Arguments::number() { return numberAt(list_.as_handle(), next_++); }

std::string Arguments::string() {
  std::string text(textLengthAt(list_.as_handle(), next_), ' ');
  copyTextAt(list_.as_handle(), next_++, text.data(), text.size());
  return text;
}

std::string_view Arguments::text() { return keep(string()); }

std::vector<double> Arguments::list() {
  std::vector<double> values(lengthAt(list_.as_handle(), next_));
  copyNumbersAt(list_.as_handle(), next_++, values.data());
  return values;
}

void* Arguments::own(void* object, void (*destroy)(void*)) {
  // It is owned before the list grows, which may run out of memory.
  std::unique_ptr<void, void (*)(void*)> owned(object, destroy);
  kept_.push_back(std::move(owned));
  return object;
}

void* Arguments::room(std::size_t size) {
  return own(::operator new(size), [](void* kept) { ::operator delete(kept); });
}

Numbers Arguments::numbers() {
  const std::size_t size = lengthAt(list_.as_handle(), next_);
  auto* copy = static_cast<double*>(room(size * sizeof(double)));
  copyNumbersAt(list_.as_handle(), next_++, copy);
  return {copy, size};
}

std::span<const std::vector<double>> Arguments::lists() {
  std::vector<std::vector<double>> all(lengthAt(list_.as_handle(), next_));
  Arguments inner(item());
  for (auto& each : all) each = inner.list();
  return keep(std::move(all));
}

Bytes Arguments::bytes() {
  const std::size_t size = lengthAt(list_.as_handle(), next_);
  void* copy = room(size);
  copyBytesAt(list_.as_handle(), next_++, copy);
  return {static_cast<const std::uint8_t*>(copy), size};
}

/// They come as their count, and then each one's name, whether it is a list, and its value.
Params Arguments::params() {
  std::vector<Named> all(static_cast<std::size_t>(number()));
  for (auto& [name, values, isList] : all) {
    name = string();
    isList = flag();
    values = isList ? list() : std::vector<double>(1, number());
  }
  return keep(std::move(all));
}

const Family* Arguments::family() {
  const auto* found = accept(findFamily(text()));
  family_ = found != nullptr ? *found : nullptr;
  return family_;
}

const Model* Arguments::model() {
  const std::string_view name = text();
  const Model* model = accept(Model::from(name, params()));
  if (model != nullptr) family_ = &model->family();
  return model;
}

/// It comes as a dataset, or as nothing and then values and any weights.
Dataset* Arguments::dataset() {
  if (!skip()) return readDataset(*this);
  std::vector<double> values = list();
  const auto* data = accept(Observations::from(std::move(values), skip() ? std::nullopt : std::optional(list())));
  return data != nullptr ? &keep(Dataset(*data)) : nullptr;
}

const Observations* Arguments::observations() {
  const Dataset* data = dataset();
  return data != nullptr ? &data->observations() : nullptr;
}

const LogLikelihood* Arguments::logLikelihood() {
  Dataset* data = dataset();
  return data != nullptr && family_ != nullptr ? &data->logLikelihoodOf(*family_) : nullptr;
}

}  // namespace lab::js
