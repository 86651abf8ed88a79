/// \file
/// Looks for the cause of a failure in the student's own code, by running it again in other ways.
#pragma once

#include "runner/diagnosis/edit_search.hpp"

namespace plab {

enum class Diagnosis {
  none,
  quick,    ///< Reruns a crash under the sanitizers, and tries to correct common slips of C++.
  thorough  ///< For `plab why`: also reruns other failures, and tries hundreds of small edits.
};

/// The verdict of `failing`, with what was found. Its statuses and score stay the same.
StageVerdict diagnose(CourseContext context, const FailingStage& failing, Diagnosis depth);

}  // namespace plab
