/// \file
/// Small mechanical changes to a solution, for mutation testing.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "runner/diagnosis/edits.hpp"

namespace plab {

struct Mutant {
  Edit edit;
  std::string from;  ///< Its line of the solution, without indentation or comment.
  std::string to;    ///< What that becomes: "" if the statement that starts there is removed.
};

/// Every basic edit and every beginner's slip, in the code between a solution's markers. A few of
/// the results do not compile.
std::vector<Mutant> mutants_of(const SourceCode& solution);

/// At most `count` of them, in their order. An edit elsewhere in the file hardly changes the
/// choice.
std::vector<Mutant> sample_of(std::vector<Mutant> mutants, std::size_t count, std::uint64_t seed);

}  // namespace plab
