/// \file
/// What is generated from a reference solution's text.
#pragma once

#include <string>
#include <string_view>

#include "course/course.hpp"

namespace plab {

/// The solution with each body between `// BEGIN SOLUTION` and `// END SOLUTION` replaced by a call
/// of not_written(), and without what is between `// BEGIN HIDDEN` and `// END HIDDEN`. Throws
/// InputError if the markers do not pair up, or a body is not a whole function's.
std::string make_starter(const Stage& stage, std::string_view solution);

/// The same, with every body giving the answer of check/trivial.hpp called `kind`.
std::string make_trivial_answer(const Stage& stage, std::string_view solution,
                                std::string_view kind);

/// Defines each function of a starter as a call to another process. See remote/proxy.hpp.
std::string make_proxy(std::string_view starter);

/// The names of the functions that the student writes, from the solution or from its starter.
Strings stage_functions(const Stage& stage, std::string_view solution);

}  // namespace plab
