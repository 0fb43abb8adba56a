#pragma once

#include <emscripten/val.h>

#include <array>
#include <boost/pfr.hpp>
#include <concepts>
#include <cstdint>
#include <ranges>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include "distributions/family.hpp"

/// From the core's values to JavaScript's.
namespace lab::js {

using emscripten::val;

val writeNumber(double number);
val writeFlag(bool flag);
/// A copy, since a view of the heap goes blank when memory grows.
val writeNumbers(std::span<const double> numbers);
val writeBytes(std::span<const std::uint8_t> bytes);
val writeText(std::string_view text);
/// Composed, so that jamo are syllables again. Only a core that has language models defines this.
val writeLetters(std::u32string_view letters);
/// θ by its parameters' names.
val writeParams(const Family& family, const Theta& theta);

/// `{ refusal }`, which the engine throws. Throwing from here would skip a light core's destructors, and leak.
val refuse(const Error& error);

void set(const val& object, std::string_view name, const val& value);
void set(const val& object, std::string_view name, double value);
void push(const val& array, const val& value);

template <class T>
inline constexpr bool isResult = false;
template <class T>
inline constexpr bool isResult<Result<T>> = true;

/// A list becomes an array, a struct a plain object, and any other class an object that JavaScript holds.
template <class T>
val write(const T& value) {
  if constexpr (isResult<T>) {
    return value ? write(*value) : refuse(value.error());
  } else if constexpr (std::same_as<T, bool>) {
    return writeFlag(value);
  } else if constexpr (std::is_arithmetic_v<T>) {
    return writeNumber(static_cast<double>(value));
  } else if constexpr (std::is_enum_v<T>) {
    return writeText(nameOf(value));
  } else if constexpr (std::same_as<T, const Family*>) {
    return writeText(value->name());
  } else if constexpr (std::convertible_to<T, std::string_view>) {
    return writeText(value);
  } else if constexpr (std::same_as<T, std::u32string>) {
    return writeLetters(value);
  } else if constexpr (std::same_as<T, Interval>) {
    return writeNumbers(std::array{value.low, value.high});
  } else if constexpr (std::same_as<T, std::vector<double>>) {
    return writeNumbers(value);
  } else if constexpr (std::same_as<T, std::vector<std::uint8_t>>) {
    return writeBytes(value);
  } else if constexpr (std::same_as<T, std::vector<std::uint32_t>>) {
    return writeNumbers(std::vector<double>(value.begin(), value.end()));
  } else if constexpr (!std::same_as<T, val> && std::ranges::range<T>) {
    val array = val::array();
    for (const auto& item : value) push(array, write(item));
    return array;
  } else if constexpr (std::is_aggregate_v<T>) {
    val object = val::object();
    boost::pfr::for_each_field_with_name(value, [&]<class Field>(std::string_view name, const Field& field) {
      if constexpr (std::same_as<Field, double> || std::same_as<Field, val>) {
        set(object, name, field);
      } else {
        set(object, name, write(field));
      }
    });
    return object;
  } else {
    return val(value);
  }
}

/// A list of what `convert` makes of each item.
template <class Items, class Convert>
auto each(const Items& items, Convert convert) {
  std::vector<std::remove_cvref_t<decltype(convert(*items.begin()))>> converted;
  converted.reserve(items.size());
  for (const auto& item : items) converted.push_back(convert(item));
  return converted;
}

}  // namespace lab::js
