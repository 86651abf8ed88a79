/// \file
/// Checks of what a student's function gave a scene. A bad number, size or index would otherwise
/// break whichever stage used it next, and be blamed on that one. A check that fails throws a
/// SimulationError that names the function and its stage.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <optional>
#include <string_view>
#include <tuple>
#include <type_traits>

#include "core/math.hpp"
#include "scene/limits.hpp"
#include "scene/simulation_error.hpp"
#include "scene/stage_function.hpp"

namespace plab {

/// Where a result came from: a stage's function, or else a description such as "The solver".
struct ResultSource {
  template <class Source>
  ResultSource(const Source& source) {
    if constexpr (std::is_convertible_v<const Source&, std::string_view>) {
      description = source;
    } else {
      function = source;
    }
  }

  StageFunction function;
  std::string_view description;
};

/// Stops the scene, with a message such as "Stage 11.4: sealed_pockets gave an empty pocket."
[[noreturn]] void reject(ResultSource source, std::string_view what_it_gave);
[[noreturn]] void reject_number(ResultSource source, double number, double limit);

template <class Value>
void check_numbers(const Value& value, ResultSource source, double limit = max_magnitude);

/// Checks positions, sizes or velocities, whose bound is tighter than that of other numbers.
template <class Value>
void check_coordinates(const Value& value, ResultSource source) {
  check_numbers(value, source, max_coordinate);
}

/// Checks every number in a GLM type, optional, tuple, range or struct. Of a struct, it checks the
/// members `position` and `velocity`, and those that a function in the struct's namespace lists:
///
///     inline auto numbers_of(const Load& load) { return std::tie(load.force, load.torque); }
template <class Value>
void check_numbers(const Value& value, ResultSource source, double limit) {
  if constexpr (std::is_floating_point_v<Value>) {
    if (!(std::abs(value) <= limit)) reject_number(source, value, limit);
  } else if constexpr (requires { std::begin(value); }) {
    for (const auto& item : value) check_numbers(item, source, limit);
  } else if constexpr (requires { typename Value::length_type; }) {
    for (int i = 0; i < Value::length(); ++i) check_numbers(value[i], source, limit);
  } else if constexpr (requires { value.has_value(); }) {
    if (value) check_numbers(*value, source, limit);
  } else if constexpr (requires { std::tuple_size<Value>::value; }) {
    std::apply([&](const auto&... part) { (check_numbers(part, source, limit), ...); }, value);
  } else if constexpr (std::is_class_v<Value>) {
    constexpr bool has_position = requires {
      value.position;
    };
    constexpr bool has_velocity = requires {
      value.velocity;
    };
    constexpr bool lists_numbers = requires {
      numbers_of(value);
    };
    static_assert(has_position || has_velocity || lists_numbers, "Define numbers_of() for it.");
    if constexpr (has_position) check_coordinates(value.position, source);
    if constexpr (has_velocity) check_coordinates(value.velocity, source);
    if constexpr (lists_numbers) check_numbers(numbers_of(value), source, limit);
  }
}

inline void check_index(std::size_t index, std::size_t count, ResultSource source) {
  if (index >= count) reject(source, fmt::format("the index {}, in a list of {}", index, count));
}

/// Returns `list` if it has `size` items.
template <class List>
List of_size(std::size_t size, ResultSource source, List list) {
  if (list.size() == size) return list;
  reject(source, fmt::format("a list of {}, and it must have {}", list.size(), size));
}

/// Returns `links` if the ends `a` and `b` of each are among `count` particles.
template <class Links>
Links with_ends_below(std::size_t count, ResultSource source, Links links) {
  for (const auto& link : links) check_index(std::max(link.a, link.b), count, source);
  return links;
}

/// Calls a function, and checks the numbers in its result: `checked(radiance, world, ray, 3, 1)`.
template <class Result, class... Parameters>
Result checked(Result (*function)(Parameters...), std::type_identity_t<Parameters>... arguments) {
  Result result = function(std::forward<Parameters>(arguments)...);
  check_numbers(result, function);
  return result;
}

/// The same for a function that must return a list of `size` items.
template <class Result, class... Parameters>
Result checked_list(std::size_t size, Result (*function)(Parameters...),
                    std::type_identity_t<Parameters>... arguments) {
  return of_size(size, function, checked(function, std::forward<Parameters>(arguments)...));
}

}  // namespace plab
