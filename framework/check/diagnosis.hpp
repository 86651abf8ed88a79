/// \file
/// Infers the likely cause of an error from how a result differs from the expected one.
#pragma once

#include <string>
#include <vector>

namespace plab::check {

/// A number, or the 3 components of a vector, or the 9 of a matrix, column by column.
using Components = std::vector<double>;

/// Euclidean length.
double magnitude(const Components& value);
double distance(const Components& a, const Components& b);

/// What a failure says after the two values. Each part may be empty, and each is shown with the
/// label of core/feedback_labels.hpp that says how certain it is.
struct Explanation {
  std::string observed{};      ///< A fact about the result.
  std::string likely_cause{};  ///< A mistake that gives this very result.
  std::string advice{};        ///< What to check, whatever the result.
};

/// Explains a value that is NaN or infinite, or has the size that only an unset variable or an
/// unsigned wrap-around gives. Otherwise the explanation is empty.
Explanation diagnose_special_value(const std::string& quantity, const Components& got);

/// Explains how `got` differs from `expected`: opposite sign, a typical factor, a missing root, one
/// wrong component, and so on. The explanation is empty if the error has no known pattern.
Explanation diagnose_pattern(const std::string& quantity, const Components& expected,
                             const Components& got);

}  // namespace plab::check
