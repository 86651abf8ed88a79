#pragma once

#include "check/matchers.hpp"
#include "core/feedback_labels.hpp"

namespace plab::check {

/// Writes a matcher's explanation, and is false.
inline bool mismatch(std::ostream* out, const std::string& expected, const std::string& got,
                     const Explanation& explanation) {
  if (out == nullptr) return false;
  *out << explanation_start << expected << "\ngot       " << got;
  for (const auto& [start, text] : {std::pair{"", explanation.observed},
                                    std::pair{label::likely_cause, explanation.likely_cause},
                                    std::pair{label::advice, explanation.advice}}) {
    if (!text.empty()) *out << '\n' << start << text;
  }
  return false;
}

}  // namespace plab::check
