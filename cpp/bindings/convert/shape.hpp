#pragma once

#include <boost/type_index/ctti_type_index.hpp>

#include "bindings/convert/results.hpp"

namespace lab::js {

/// What `write` makes of a T, for tools/core to turn into a TypeScript type.
template <class T>
val shapeOf() {
  const auto named = [](std::string_view key, const val& parts) {
    val shape = val::object();
    set(shape, "name", write(boost::typeindex::ctti_type_index::type_id<T>().pretty_name()));
    set(shape, key, parts);
    return shape;
  };
  if constexpr (isResult<T>) {
    return shapeOf<decltype(*std::declval<T>())>();
  } else if constexpr (std::same_as<T, val>) {
    return writeText("unknown");
  } else if constexpr (std::is_arithmetic_v<T>) {
    return writeText(std::same_as<T, bool> ? "boolean" : "number");
  } else if constexpr (std::is_enum_v<T>) {
    std::vector<std::string_view> names;
    while (!nameOf(static_cast<T>(names.size())).empty()) names.push_back(nameOf(static_cast<T>(names.size())));
    return named("choices", write(names));
  } else if constexpr (std::same_as<T, const Family*>) {
    return writeText("Family");
  } else if constexpr (std::convertible_to<T, std::string_view> || std::same_as<T, std::u32string>) {
    return writeText("string");
  } else if constexpr (std::same_as<T, Interval>) {
    return writeText("Interval");
  } else if constexpr (std::same_as<T, std::vector<std::uint8_t>>) {
    return writeText("Uint8Array");
  } else if constexpr (std::ranges::range<T>) {
    return write(std::array{shapeOf<std::ranges::range_value_t<T>>()});
  } else if constexpr (std::is_aggregate_v<T>) {
    const val fields = val::object();
    [&]<std::size_t... i>(std::index_sequence<i...>) {
      (set(fields, boost::pfr::get_name<i, T>(), shapeOf<boost::pfr::tuple_element_t<i, T>>()), ...);
    }(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
    return named("fields", fields);
  } else {
    return named("held", write(true));
  }
}

}  // namespace lab::js
