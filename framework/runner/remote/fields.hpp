/// \file
/// Access to the fields of an aggregate, which C++20 gives only through structured bindings.
#pragma once

#include <cstddef>
#include <tuple>
#include <type_traits>

namespace plab::remote {

/// Converts to any type. It is only used to count initializers, so it has no definition.
struct AnyField {
  template <class Type>
  operator Type() const;  // NOLINT(google-explicit-constructor)
};

/// The number of fields is the largest number of initializers that the aggregate accepts.
template <class Aggregate, class... Fields>
constexpr std::size_t field_count() {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
  constexpr bool valid = requires {
    Aggregate{Fields{}...};
  };
  constexpr bool has_more = requires {
    Aggregate{Fields{}..., AnyField{}};
  };
#pragma GCC diagnostic pop
  // A field with no default value makes the shorter lists invalid.
  if constexpr ((valid && !has_more) || sizeof...(Fields) > 24) {
    return sizeof...(Fields);
  } else {
    return field_count<Aggregate, Fields..., AnyField>();
  }
}

#define PLAB_TIE_IF(number, ...)     \
  if constexpr (count == (number)) { \
    auto& [__VA_ARGS__] = value;     \
    return std::tie(__VA_ARGS__);    \
  }

/// A tuple of references to the fields of `value`.
template <class Aggregate>
auto fields_of(Aggregate& value) {
  constexpr std::size_t count = field_count<std::remove_const_t<Aggregate>>();
  static_assert(count <= 24, "A struct in a lab's interface may have at most 24 fields.");
  if constexpr (count == 0) return std::tie();
  PLAB_TIE_IF(1, a)
  PLAB_TIE_IF(2, a, b)
  PLAB_TIE_IF(3, a, b, c)
  PLAB_TIE_IF(4, a, b, c, d)
  PLAB_TIE_IF(5, a, b, c, d, e)
  PLAB_TIE_IF(6, a, b, c, d, e, f)
  PLAB_TIE_IF(7, a, b, c, d, e, f, g)
  PLAB_TIE_IF(8, a, b, c, d, e, f, g, h)
  PLAB_TIE_IF(9, a, b, c, d, e, f, g, h, i)
  PLAB_TIE_IF(10, a, b, c, d, e, f, g, h, i, j)
  PLAB_TIE_IF(11, a, b, c, d, e, f, g, h, i, j, k)
  PLAB_TIE_IF(12, a, b, c, d, e, f, g, h, i, j, k, l)
  PLAB_TIE_IF(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
  PLAB_TIE_IF(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
  PLAB_TIE_IF(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
  PLAB_TIE_IF(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
  PLAB_TIE_IF(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
  PLAB_TIE_IF(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
  PLAB_TIE_IF(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
  PLAB_TIE_IF(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
  PLAB_TIE_IF(21, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u)
  PLAB_TIE_IF(22, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v)
  PLAB_TIE_IF(23, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w)
  PLAB_TIE_IF(24, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x)
}

#undef PLAB_TIE_IF

}  // namespace plab::remote
