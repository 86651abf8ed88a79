/// \file
/// Access to the fields of an aggregate, which C++20 gives only through structured bindings.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <tuple>
#include <type_traits>

namespace plab {

inline constexpr std::size_t max_fields = 32;

/// Converts to any type. It is only used to count initializers, and is never called.
struct AnyField {
  template <class Type>
  operator Type() const {
    std::abort();
  }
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
  if constexpr ((valid && !has_more) || sizeof...(Fields) > max_fields) {
    return sizeof...(Fields);
  } else {
    return field_count<Aggregate, Fields..., AnyField>();
  }
}

#define PLAB_APPLY_IF(number, ...)   \
  if constexpr (count == (number)) { \
    auto& [__VA_ARGS__] = value;     \
    return function(__VA_ARGS__);    \
  }

/// Calls `function` with a reference to each field of `value`. No field can be missed: a wrong
/// count does not compile.
template <class Aggregate, class Function>
auto apply_fields(Aggregate& value, const Function& function) {
  constexpr std::size_t count = field_count<std::remove_const_t<Aggregate>>();
  static_assert(count <= max_fields, "A struct that is sent may have at most 32 fields.");
  if constexpr (count == 0) {
    static_assert(std::is_empty_v<Aggregate>, "The fields of this struct cannot be counted.");
    return function();
  }
  // clang-format off
  PLAB_APPLY_IF(1, a)
  PLAB_APPLY_IF(2, a,b)
  PLAB_APPLY_IF(3, a,b,c)
  PLAB_APPLY_IF(4, a,b,c,d)
  PLAB_APPLY_IF(5, a,b,c,d,e)
  PLAB_APPLY_IF(6, a,b,c,d,e,f)
  PLAB_APPLY_IF(7, a,b,c,d,e,f,g)
  PLAB_APPLY_IF(8, a,b,c,d,e,f,g,h)
  PLAB_APPLY_IF(9, a,b,c,d,e,f,g,h,i)
  PLAB_APPLY_IF(10, a,b,c,d,e,f,g,h,i,j)
  PLAB_APPLY_IF(11, a,b,c,d,e,f,g,h,i,j,k)
  PLAB_APPLY_IF(12, a,b,c,d,e,f,g,h,i,j,k,l)
  PLAB_APPLY_IF(13, a,b,c,d,e,f,g,h,i,j,k,l,m)
  PLAB_APPLY_IF(14, a,b,c,d,e,f,g,h,i,j,k,l,m,n)
  PLAB_APPLY_IF(15, a,b,c,d,e,f,g,h,i,j,k,l,m,n,o)
  PLAB_APPLY_IF(16, a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p)
  PLAB_APPLY_IF(17, a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q)
  PLAB_APPLY_IF(18, a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r)
  PLAB_APPLY_IF(19, a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s)
  PLAB_APPLY_IF(20, a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t)
  PLAB_APPLY_IF(21, a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u)
  PLAB_APPLY_IF(22, a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v)
  PLAB_APPLY_IF(23, a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v,w)
  PLAB_APPLY_IF(24, a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v,w,x)
  PLAB_APPLY_IF(25, a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v,w,x,y)
  PLAB_APPLY_IF(26, a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v,w,x,y,z)
  PLAB_APPLY_IF(27, a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v,w,x,y,z,aa)
  PLAB_APPLY_IF(28, a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v,w,x,y,z,aa,ab)
  PLAB_APPLY_IF(29, a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v,w,x,y,z,aa,ab,ac)
  PLAB_APPLY_IF(30, a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v,w,x,y,z,aa,ab,ac,ad)
  PLAB_APPLY_IF(31, a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v,w,x,y,z,aa,ab,ac,ad,ae)
  PLAB_APPLY_IF(32, a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v,w,x,y,z,aa,ab,ac,ad,ae,af)
  // clang-format on
}

#undef PLAB_APPLY_IF

/// A tuple of references to the fields of `value`.
template <class Aggregate>
auto fields_of(Aggregate& value) {
  return apply_fields(value, [](auto&... fields) { return std::tie(fields...); });
}

}  // namespace plab
