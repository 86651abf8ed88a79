#pragma once

#include <cstdint>
#include <functional>

#include "runner/diagnosis/diagnosis.hpp"

namespace plab {

/// Builds of stages, by id.
using StageBuilds = std::map<std::string, StageBuild>;

/// Builds the student's files of these stages, on all cores. Untouched ones are left out.
StageBuilds build_student_stages(const Project& project, const StageBuilder& builder,
                                 const Stages& stages, BuildMode mode);

/// The same, but borrowed and supplied stages are built from their solutions, unless they belong to
/// `own_lab`, which may be empty.
StageBuilds build_with_borrowed_stages(const Project& project, const StageBuilder& builder,
                                       Stages stages, std::string_view own_lab, BuildMode mode);

/// The libraries among `builds`.
StageLibraries libraries_of(const StageBuilds& builds);

struct RunOptions {
  bool solution = false;  ///< Tests the reference, on the hidden tests too.
  BuildMode mode = BuildMode::optimised;
  std::uint64_t seed = 1;
  Diagnosis diagnosis = Diagnosis::none;
};

/// Tests `wanted` as a student sees it: each stage runs on the student's own earlier stages, and is
/// blocked if it calls one that is not written. Calls `on_verdict` as each comes in.
Verdicts test_stages(const Project& project, const Course& course, const Stages& wanted,
                     const RunOptions& options,
                     const std::function<void(const StageVerdict&)>& on_verdict);

}  // namespace plab
