#include <fmt/format.h>

#include "cli/teacher/grading_commands.hpp"
#include "core/error.hpp"
#include "course/ci_reports.hpp"
#include "grading/class/collection.hpp"

namespace plab::cli {
namespace {

Roster roster_with_repositories(const CollectArguments& arguments) {
  Roster roster = read_roster(arguments.roster);
  std::map<std::string, std::string> owners;
  for (Enrolled& student : roster) {
    std::string& place = student.repository;
    if (place.empty() && !(student.user.empty() && contains(arguments.pattern, "{user}"))) {
      place =
          replace_all(replace_all(arguments.pattern, "{user}", student.user), "{id}", student.id);
    } else if (!place.empty() && !contains(place, ":")) {
      place = fs::absolute(arguments.roster).parent_path() / place;
    }
    if (place.empty()) continue;
    if (!contains(place, ":")) place = fs::absolute(place).lexically_normal();
    // Partners may share one, and so may a slip of the pen.
    if (const auto [first, is_new] = owners.try_emplace(place, student.id); !is_new) {
      fmt::print(stderr, "Warning: {} and {} have one repository.\n", first->second, student.id);
    }
  }
  if (!owners.empty()) return roster;
  throw InputError{arguments.roster +
                   " gives no repository. Add a column 'repository', or give --pattern."};
}

/// The last collection before a deadline decides what is on time.
void warn_of_missed_deadlines(const Course& course, std::optional<Moment> last, Moment at) {
  for (const Lab& lab : course.labs()) {
    const Terms& terms = lab.terms;
    if (terms.days_late("", at) == 0 || (last && *last >= *terms.due)) continue;
    fmt::print(
        stderr,
        "Warning: lab {} was due at {}, and nothing was collected then. Work that is new in "
        "this collection counts as late. To let it count as on time, collect again with --at {}\n",
        lab.id, moment_text(*terms.due, terms.time_zone), moment_text(*terms.due, terms.time_zone));
  }
}

}  // namespace

int perform(Context context, const CollectArguments& arguments) {
  const Roster roster = roster_with_repositories(arguments);
  const Moment at = arguments.at.empty()
                        ? current_moment()
                        : parse_moment(arguments.at, context.course.labs().front().terms.time_zone);
  if (at > current_moment()) throw InputError{"--at is in the future."};
  const std::optional<Moment> last = last_collection(arguments.out);
  std::size_t failures = 0;
  for (const Fetched& each : collect(context.project, context.course, roster, arguments.out, at)) {
    failures += each.error.empty() ? 0 : 1;
    fmt::print("{} {}  {}\n", each.error.empty() ? "✓" : "✗", each.student,
               each.commit + each.error);
    if (is_on_github() && !each.error.empty()) {
      fmt::print("{}",
                 github_annotation("warning", "Not collected", each.student + ": " + each.error));
    }
  }
  warn_of_missed_deadlines(context.course, last, at);
  fmt::print("Collected {} of {} repositories, as of {}, into {}\n", roster.size() - failures,
             roster.size(), moment_text(at), arguments.out);
  return failures == roster.size() ? exit_failed : exit_done;
}

}  // namespace plab::cli
