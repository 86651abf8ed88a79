/// \file
/// Signs that marks are not what the instructor means them to be.
#pragma once

#include <set>

#include "grading/results/mark.hpp"

namespace plab {

/// Overrides that match nothing, lateness that cannot be charged, and stages or seeds that were
/// never graded.
Strings warnings_of(const Results& results, const Overrides& overrides);

/// After the whole class was `entered`: extensions that are nobody's, and marks from earlier runs.
Strings class_warnings(const Results& results, const std::set<std::string, IdLess>& entered);

}  // namespace plab
