/// \file
/// Trivial answers. `plab author check` puts them in place of every solution in a stage, and no
/// test may pass.
#pragma once

#include <cstring>
#include <optional>
#include <type_traits>
#include <vector>

namespace plab::check::trivial {

template <class Type>
struct Ones {
  /// 1 for a number; for a vector or a struct, 1.0 in each of its doubles.
  static Type make() {
    if constexpr (std::is_arithmetic_v<Type>) {
      return Type{1};
    } else {
      Type value{};
      if constexpr (std::is_trivially_destructible_v<Type> && alignof(Type) == alignof(double)) {
        const std::vector<double> ones(sizeof value / sizeof(double), 1.0);
        std::memcpy(static_cast<void*>(&value), ones.data(), sizeof value);
      }
      return value;
    }
  }
};

template <class Type>
struct Ones<std::optional<Type>> {
  static std::optional<Type> make() { return Ones<Type>::make(); }
};

template <class Type>
struct Ones<std::vector<Type>> {
  static std::vector<Type> make() { return {Ones<Type>::make()}; }
};

template <class Result, class... Parameters>
Result zero(const Parameters&...) {
  if constexpr (std::is_void_v<Result>) {
    return;
  } else if constexpr (requires(Result result) { result * 0.0; }) {
    return static_cast<Result>(Result{} * 0.0);  // A matrix starts as the identity.
  } else {
    return Result{};
  }
}

template <class Result, class... Parameters>
Result constant(const Parameters&...) {
  if constexpr (!std::is_void_v<Result>) return Ones<Result>::make();
}

template <class Result>
Result input() {
  return zero<Result>();
}

/// The first parameter that has the result's type, or else zero.
template <class Result, class First, class... Rest>
Result input(const First& first, const Rest&... rest) {
  if constexpr (std::is_same_v<Result, First>) {
    return first;
  } else {
    return input<Result>(rest...);
  }
}

}  // namespace plab::check::trivial
