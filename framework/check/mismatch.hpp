#pragma once

#include "check/matchers.hpp"

namespace plab::check {

/// Writes a matcher's explanation, and is false.
inline bool mismatch(std::ostream* out, const std::string& expected, const std::string& got,
                     const std::string& cause) {
  if (out != nullptr) {
    *out << explanation_start << expected << "\ngot       " << got << "\n" << cause;
  }
  return false;
}

}  // namespace plab::check
