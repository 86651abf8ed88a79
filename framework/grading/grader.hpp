#pragma once

#include <cstdint>

#include "course/test_suite.hpp"
#include "grading/submission.hpp"

namespace plab {

struct GradeOptions {
  std::uint64_t seed = 1;
  bool hidden = true;  ///< Runs the hidden tests too.
};

/// The stages that a lab needs and whose solutions a release lacks. There grade() has the student's
/// own files, under `project.work`, stand in for them, and so a stage may be blocked.
Stages needs_without_reference(const Project& project, const Course& course, const Lab& lab);

/// Tests each stage of a submission with the reference standing in for the stages that it needs.
/// So one early slip is charged once, and no stage is ever blocked.
Verdicts grade(const Project& project, const Course& course, const Lab& lab,
               const Submission& submission, const GradeOptions& options);

}  // namespace plab
