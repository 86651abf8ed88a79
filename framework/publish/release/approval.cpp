#include "publish/release/approval.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "publish/release/leaks.hpp"

namespace plab {

void require_closed_labs(const ReleasePlan& plan, bool publish_early) {
  if (plan.early.empty() || publish_early) return;
  throw InputError{
      fmt::format("nothing is written, since students could hand in what this would publish:\n{}"
                  "To publish it anyway, add --publish-early.",
                  indent(join(plan.early, "\n"), "  "))};
}

void approve_publishing(CourseContext context, const ReleasePlan& plan, const FileSet& outcome,
                        const Strings& allowed) {
  const Strings leaks = find_leaks(context.project, context.course, plan, outcome, allowed);
  if (!leaks.empty()) {
    throw InputError{
        fmt::format("nothing is written, since students would get what is secret. Fix these, in "
                    "the course or in "
                    "the folder. If a quotation is meant, add --allow FILE.\n{}",
                    "  " + join(leaks, "\n  "))};
  }
  for (const std::string& line : plan.notes) fmt::print(stderr, "Warning: {}\n", line);
  for (const std::string& line : plan.early)
    fmt::print(stderr, "Warning: this publishes {}\n", line);
}

void write_release_files(const ReleaseWriter& writer, bool commit) {
  for (const auto& [path, copy] : writer.write(commit)) {
    fmt::print("{} had been edited there, and that version is kept in {}\n", path, copy.string());
  }
}

}  // namespace plab
