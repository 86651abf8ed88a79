/// \file
/// Finds what a C++ file defines, and which names each definition uses, without compiling it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/text.hpp"

namespace plab {

/// A name that a definition uses. Members and local variables are left out.
struct NameUse {
  std::string name;
  std::string qualifier;                      ///< "std" in `std::sort`, or "".
  std::optional<std::size_t> argument_count;  ///< If it is called there.
};

/// A function, class, variable or macro that is defined outside any function or class.
struct Definition {
  std::string name;
  std::size_t parameter_count = 0;
  std::vector<NameUse> uses;  ///< Without those that follow the function's last `return`.
};

/// Accepts any text. Macros are not expanded, and of the conditions only `#if 0` is understood.
std::vector<Definition> find_definitions(std::string_view code);

/// The names in the code's `#include "..."` lines.
Strings quoted_includes(std::string_view code);

}  // namespace plab
