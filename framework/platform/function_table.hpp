/// \file
/// The table that tells a scene's process which stage each function belongs to, and whether it is
/// written. `plab` makes it from the stages' source code (runner/written_functions.hpp).
#pragma once

#include <string>
#include <vector>

namespace plab {

/// The environment variable that holds the path of the table.
inline constexpr const char* function_table_variable = "PLAB_FUNCTION_TABLE";

struct FunctionEntry {
  std::string library;  ///< The shared library that defines it.
  std::string stage;    ///< Such as "04.1".
  std::string name;     ///< Such as "spring_force".
  std::size_t parameter_count = 0;
  /// The earliest unwritten function that a call can reach, which may be this one. Both are empty
  /// if there is none.
  std::string missing_stage{}, missing_name{};
  bool withheld = false;  ///< Whether this release of the course lacks the stage's lab.
};

std::string function_table_text(const std::vector<FunctionEntry>& table);

/// The table of this process. It is empty in a program that is linked with the stages directly.
const std::vector<FunctionEntry>& loaded_function_table();

/// The entry of the function at this address, or null if it is not a stage's function.
const FunctionEntry* find_function(const void* address, std::size_t parameter_count);

/// Whether stage `a` comes before stage `b` in the course, as "06.2" does before "06.10".
bool is_earlier_stage(const std::string& a, const std::string& b);

}  // namespace plab
