/// \file
/// Small mechanical changes to a solution, for mutation testing (DeMillo, Lipton and Sayward 1978).
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace plab {

struct Mutant {
  std::string kind;  ///< "sign", "operator", "constant", "comparison" or "dropped".
  int line = 0;      ///< Counted from 1.
  std::string from;  ///< That line of the solution, without indentation or comment.
  std::string to;    ///< What it becomes: "" if the statement that starts there is dropped.
  std::string text;  ///< The whole changed file.
};

/// Every change to the code between a solution's markers. It reads text, not syntax, so it needs
/// clang-format's spaces around binary operators. A few of the results do not compile.
std::vector<Mutant> mutants_of(std::string_view solution);

/// At most `count` of them, in their order. An edit elsewhere in the file hardly changes the
/// choice.
std::vector<Mutant> sample_of(std::vector<Mutant> mutants, std::size_t count, std::uint64_t seed);

}  // namespace plab
