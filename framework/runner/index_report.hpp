/// \file
/// In a sanitized build this comes before common_headers.hpp. It makes libstdc++ print the index
/// and the size when its check of an index fails. platform/crash_message.cpp reads that line.

#if __has_include(<bits/c++config.h>)
#include <bits/c++config.h>

namespace plab::index_report {

/// `Start{}->*index < size` groups as `(Start{}->*index) < size`, so both numbers can be seen.
struct Start {};
struct Index {
  unsigned long value;
};

Index operator->*(Start, auto) = delete;

inline Index operator->*(Start, unsigned long index) {
  return {index};
}

inline void operator<(Index index, unsigned long size) {
  __builtin_printf("\nBad index: %lu %lu\n", index.value, size);
}

}  // namespace plab::index_report

#undef __glibcxx_assert
#define __glibcxx_assert(condition)                                       \
  do {                                                                    \
    if (!__builtin_is_constant_evaluated() && !bool(condition)) {         \
      [&](auto start) {                                                   \
        if constexpr (requires { start->*condition; }) start->*condition; \
      }(::plab::index_report::Start{});                                   \
      __builtin_printf("\nAssertion '%s' failed.\n", #condition);         \
      __builtin_abort();                                                  \
    }                                                                     \
  } while (false)
#endif
