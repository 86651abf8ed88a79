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

/// A sentence for a value that is NaN or infinite, or "".
std::string diagnose_non_number(const std::string& quantity, const Components& got);

/// A sentence on how `got` differs from `expected`: opposite sign, a typical factor, a missing
/// root, one wrong component, and so on. "" if the error has no shape that is known.
std::string diagnose_shape(const std::string& quantity, const Components& expected,
                           const Components& got);

/// A sentence for when nothing better is known, which is only a guess.
std::string guess_cause(const std::string& quantity, const Components& expected,
                        const Components& got);

}  // namespace plab::check
