#pragma once

#include "runner/diagnosis/edits.hpp"

namespace plab {

/// What the exception says, before the number of the line.
inline constexpr const char* nan_marker = "the first NaN is on line ";

/// An edit after which the code throws an exception as soon as a statement declares, assigns or
/// returns a number or a vector that is NaN.
Edit nan_checks(const SourceCode& code);

}  // namespace plab
