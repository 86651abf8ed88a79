#pragma once

#include <cstdint>
#include <string>

#include "course/course.hpp"
#include "course/project.hpp"

namespace plab {

struct TestRequest {
  std::string selection;  ///< A lab, a stage, or "" for the whole course.
  std::uint64_t seed = 1;
  bool solution = false, json = false, sanitize = false, started = false;
  std::string junit{};
};

/// Tests the selected stages, prints and saves each verdict, and names the next step. Returns the
/// exit status.
int run_test_session(CourseContext context, const TestRequest& request);

/// Tests one stage, or the next one of a selection, and searches its code for the cause of a
/// failure. Returns the exit status.
int explain_stage(CourseContext context, const std::string& selection, std::uint64_t seed);

}  // namespace plab
