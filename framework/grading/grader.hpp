#pragma once

#include "grading/submission.hpp"
#include "runner/test_runner.hpp"

namespace plab {

/// For a verdict in which references stood in for the needed stages. They are all written, so
/// whatever is not written belongs to the stage itself.
StageVerdict never_blocked(StageVerdict verdict, const Lab& lab);

/// The stages that a lab needs and whose solutions a release lacks. There grade() has the student's
/// own files, under `project.work`, stand in for them, and so a stage may be blocked.
Stages needs_without_reference(const Project& project, const Course& course, const Lab& lab);

/// Runs each stage's visible tests with the reference standing in for the stages that it needs.
/// So one early mistake costs points only once, and no stage is ever blocked.
Verdicts grade(const Project& project, const Course& course, const Lab& lab,
               const Submission& submission);

}  // namespace plab
