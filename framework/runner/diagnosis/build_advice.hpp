#pragma once

#include <string>
#include <string_view>

namespace plab {

/// Explains a well-known error of GCC or Clang in plain words, or returns "". `error` is the
/// message's first line, with the course's names for types, and `code` the line that it is about.
std::string build_advice(std::string_view error, std::string_view code);

}  // namespace plab
