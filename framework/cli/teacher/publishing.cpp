#include "cli/teacher/publishing.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cctype>
#include <cstdio>

#include "core/error.hpp"
#include "course/release/leaks.hpp"

namespace plab::cli {

void approve_publishing(Context context, const ReleasePlan& plan, const FileSet& outcome,
                        const Strings& allowed, bool ask) {
  const Strings leaks = find_leaks(context.project, context.course, plan, outcome, allowed);
  if (!leaks.empty()) {
    throw InputError{
        fmt::format("nothing is written, since students would get what is secret. Mend these, in "
                    "the course or in "
                    "the folder. If a quotation is meant, add --allow FILE.\n{}",
                    "  " + join(leaks, "\n  "))};
  }
  for (const Strings* lines : {&plan.notes, &plan.warnings}) {
    for (const std::string& line : *lines) fmt::print(stderr, "Warning: {}\n", line);
  }
  if (plan.warnings.empty() || !ask || isatty(STDIN_FILENO) == 0 || isatty(STDERR_FILENO) == 0)
    return;
  fmt::print(stderr, "Go on? [y/N] ");
  if (std::tolower(std::getchar()) != 'y') throw InputError{"nothing is written."};
}

void write_and_tell(const ReleaseWriter& writer) {
  for (const auto& [path, copy] : writer.write()) {
    fmt::print("{} had been edited there, and that version is kept in {}\n", path, copy.string());
  }
}

}  // namespace plab::cli
