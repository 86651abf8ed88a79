/// \file
/// The commands that only teachers use. Their code would delay every student's first verdict, so it
/// is in a second program, `plab_teacher`, which `plab` builds when one of them is given.
#pragma once

#include <variant>

#include "cli/teacher/grading_commands.hpp"
#include "cli/teacher/release_commands.hpp"

namespace plab::cli {

using TeacherCommand =
    std::variant<GradeArguments, CollectArguments, ResultsArguments, ReviewArguments,
                 TotalsArguments, GradescopeArguments, GradingCiArguments, ReleaseArguments,
                 Classroom50Arguments, NewLabArguments, MutantArguments, SlidesArguments,
                 DocsArguments>;

/// In `plab_teacher` it performs the command. In `plab` it hands on the command line's `words`.
int teach(Context context, const TeacherCommand& command, const Strings& words);

}  // namespace plab::cli
