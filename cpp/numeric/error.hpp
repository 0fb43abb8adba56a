#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lab {

/// The rule that a call broke. JavaScript sees `notFinite` as "not-finite", and web/engine/english.ts words each one.
enum class Code : std::uint8_t {
  // A number.
  notNumber,
  notFinite,
  notPositive,
  notAboveZero,
  negative,
  notBetween,
  notInside,
  notWhole,
  notBinary,
  notDivisor,
  notAtMost,
  notBelow,
  tooLarge,
  // A list.
  empty,
  badLength,
  differentLengths,
  noProbabilities,
  badSum,
  badKeep,
  tooFewOutcomes,
  badWeight,
  zeroWeights,
  weightsTooLarge,
  noPairs,
  badLogit,
  noFiniteLogit,
  // A name.
  unknownChoice,
  unknownFamily,
  unknownParameter,
  unknownKind,
  // A model, or its fit to some data.
  missingParameter,
  needsList,
  needsNumber,
  needsTrials,
  sameParameter,
  singleOutcome,
  notCountable,
  outsideSupport,
  outsideOpenSupport,
  outsideDiscreteSupport,
  impossibleData,
  extremeUnits,
  tooSteep,
  noRatio,
  cannotAscend,
  // Digits.
  badImage,
  badImages,
  oddStroke,
  coordinateTooLarge,
  badPointCount,
  diverged,
  // Texts and files.
  textTooShort,
  notCompressed,
  unknownVersion,
  damagedFile,
  // Exercises.
  indistinctSlips,
  // Any call.
  outOfMemory,
};

// NOLINTBEGIN(readability-redundant-member-init): "= {}" lets a field be left out under -Wextra.
/// Why a call was refused, as facts that any language can word. The views are of names that the core itself holds.
struct Error {
  Code code;
  std::string_view argument = {};
  /// The number that broke the rule, and its place if the argument is a list.
  std::optional<double> value = {};
  std::optional<std::size_t> index = {};
  /// The limits that it had to keep to.
  std::optional<double> low = {};
  std::optional<double> high = {};
  /// The argument or family that set those limits.
  std::string_view other = {};
  /// A name that is not known, and those that are.
  std::optional<std::string> given = {};
  std::vector<std::string_view> choices = {};
};
// NOLINTEND(readability-redundant-member-init)

/// For a name that is none of `choices`.
inline Error unknown(Code code, std::string_view argument, std::string_view given,
                     std::vector<std::string_view> choices = {}) {
  return {.code = code, .argument = argument, .given = std::string(given), .choices = std::move(choices)};
}

}  // namespace lab
