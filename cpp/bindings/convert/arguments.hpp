#pragma once

#include <emscripten/val.h>

#include <boost/pfr.hpp>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "inference/dataset.hpp"
#include "inference/surfaces.hpp"

/// From JavaScript's values to the core's.
namespace lab::js {

using emscripten::val;
using Numbers = std::span<const double>;
using Bytes = std::span<const std::uint8_t>;
using Params = std::span<const Named>;

/// A call's arguments, to be read in order. The engine has checked their types. What is read lasts as long as this.
class Arguments {
 public:
  explicit Arguments(val list) : list_(std::move(list)) {}

  val item();
  /// Passes over the next one if it was left out.
  bool skip();
  double number();
  bool flag() { return number() != 0; }
  std::string_view text();
  Numbers numbers();
  std::span<const std::vector<double>> lists();
  Bytes bytes();
  Params params();

  // Each of these is null if it is refused.
  const Family* family();
  const Model* model();
  Dataset* dataset();
  const Observations* observations();
  /// ℓ of the data, in the family that was read before it.
  const LogLikelihood* logLikelihood();

  /// Why the first refused argument was.
  const Problem& problem() const { return problem_; }

  template <class T>
  T* accept(Result<T> result) {
    if (result) return &keep(*std::move(result));
    if (!problem_) problem_.emplace(result.error());
    return nullptr;
  }

 private:
  void* own(void* object, void (*destroy)(void*));

  template <class T>
  T& keep(T value) {
    T* object = new T(std::move(value));
    own(static_cast<void*>(object), [](void* kept) { delete static_cast<T*>(kept); });
    return *object;
  }

  /// Memory that lasts as long as this. A vector would first fill it with zeros.
  void* room(std::size_t size);
  std::string string();
  std::vector<double> list();

  val list_;
  std::size_t next_ = 0;
  const Family* family_ = nullptr;
  Problem problem_;
  std::vector<std::unique_ptr<void, void (*)(void*)>> kept_;
};

/// Only a core that has datasets defines this, since it takes all of Embind.
[[gnu::weak]] Dataset* readDataset(Arguments& in);

/// How a parameter of type T is read. `kinds` names the checks in web/engine/arguments.ts, one for each JavaScript
/// argument that it takes. Any class that is not named below is an object that JavaScript holds.
template <class T>
struct In {
  static std::string kinds() { return "object"; }
  static T* read(Arguments& in) { return &in.item().as<T&>(); }
};

/// A struct takes one argument for each field, under that field's name.
template <class T>
struct Fields {
  static std::string kinds() {
    std::string all;
    boost::pfr::for_each_field_with_name(T(), [&]<class Field>(std::string_view name, const Field&) {
      all += In<Field>::kinds() + ":" + std::string(name) + " ";
    });
    return all;
  }

  static T read(Arguments& in) {
    T record;
    boost::pfr::for_each_field(record, [&]<class Field>(Field& field) { field = In<Field>::read(in); });
    return record;
  }
};

template <class T>
  requires std::is_aggregate_v<T>
struct In<T> : Fields<T> {};

template <class T>
struct In<std::optional<T>> {
  static std::string kinds() { return In<T>::kinds() + "?"; }
  static std::optional<T> read(Arguments& in) { return in.skip() ? std::nullopt : std::optional(In<T>::read(in)); }
};

/// Declares that a parameter of this type takes arguments of these kinds, and is read so from `in`.
#define LAB_ARGUMENT(Type, names, reading)                \
  template <>                                             \
  struct In<Type> {                                       \
    static std::string kinds() { return names; }          \
    static auto read(Arguments& in) { return (reading); } \
  }

LAB_ARGUMENT(double, "number", in.number());
LAB_ARGUMENT(bool, "flag", in.flag());
LAB_ARGUMENT(std::string_view, "text", in.text());
LAB_ARGUMENT(Numbers, "numbers", in.numbers());
LAB_ARGUMENT(std::span<const std::vector<double>>, "lists", in.lists());
LAB_ARGUMENT(Bytes, "bytes", in.bytes());
LAB_ARGUMENT(Params, "params", in.params());
LAB_ARGUMENT(Family, "family", in.family());
LAB_ARGUMENT(Model, "family params", in.model());
LAB_ARGUMENT(Observations, "data", in.observations());
LAB_ARGUMENT(LogLikelihood, "data", in.logLikelihood());
LAB_ARGUMENT(Span, "span", Fields<Span>::read(in));
LAB_ARGUMENT(Sweep, "sweep", (Sweep{std::string(in.text()), In<Span>::read(in)}));

}  // namespace lab::js
