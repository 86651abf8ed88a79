/// \file
/// Picks out of a compiler's output what a beginner needs.
#pragma once

#include <string>
#include <string_view>

#include "support/text.hpp"

namespace plab {

/// The first error, with its source line, the course's names for types, and a tip if it is a
/// well-known one. `source` is the file as the compiler named it, and is shown as `display_path`.
std::string first_error(std::string_view output, const std::string& source,
                        const std::string& display_path);

/// The warnings about `source`, one on each line, as "LINE: TEXT [-WOPTION]".
std::string warnings_about(std::string_view output, const std::string& source);

/// The files that a rule written by `-MMD` depends on.
Strings dependencies(std::string_view rule);

}  // namespace plab
