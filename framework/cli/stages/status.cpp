/// \file
/// Command: status
/// Summary: Show your progress and the next step
/// Audience: students
#include "cli/command_line.hpp"
#include "course/work.hpp"
#include "runner/progress.hpp"
#include "runner/reports/verdict_text.hpp"

namespace plab::cli {

int status_command(CommandLine& line) {
  line.parse();
  const CourseContext context = line.load_course();
  const Progress progress{context.project, context.course};
  const Stages all = context.course.select("");
  const Stage* next = progress.next(all);
  for (const Lab& lab : context.course.labs()) {
    std::string lines;
    std::size_t passed = 0;
    bool open = next != nullptr && next->lab == lab.id;
    for (const Stage& stage : lab.stages) {
      const auto [state, summary] = progress.state(stage);
      passed += state == Status::passed ? 1 : 0;
      open |= state != Status::passed && !is_untouched(context.project, stage);
      lines += stage_line(stage, state, summary, stdout_has_colour());
    }
    const bool borrowed = uses_solution(context.project, lab.stages.front());
    fmt::print("Lab {:02} {}: {} of {} stages pass{}\n{}", lab.number(), lab.title, passed,
               lab.stages.size(), borrowed ? ", and later labs borrow its solution" : "",
               open && !borrowed ? indent(lines, "  ") : "");
  }
  fmt::print("\n{}", progress.next_step(all));
  return exit_done;
}

}  // namespace plab::cli
