#include <fmt/format.h>

#include "core/error.hpp"
#include "grading/commands.hpp"
#include "grading/uploads/collection.hpp"
#include "grading/uploads/collection_file.hpp"
#include "runner/reports/ci_reports.hpp"

namespace plab {
namespace {

/// The repository that `--pattern` gives the student, or "" if it needs something that they lack.
std::string repository_from_pattern(std::string pattern, const RosterEntry& student) {
  for (const auto& [field, value] :
       {std::pair{"{user}", student.user}, {"{id}", student.id}, {"{group}", student.group}}) {
    if (value.empty() && contains(pattern, field)) return "";
    pattern = replace_all(pattern, field, value);
  }
  return pattern;
}

Roster roster_with_repositories(const CollectRequest& request) {
  Roster roster = read_roster(request.roster);
  // A member without a repository shares a partner's: one in the roster, or else the pattern's.
  std::map<std::string, std::string> of_groups;
  for (RosterEntry& student : roster) {
    std::string& place = student.repository;
    if (place.empty()) continue;
    if (!contains(place, ":")) place = fs::absolute(request.roster).parent_path() / place;
    if (!student.group.empty()) of_groups.try_emplace(student.group, place);
  }
  std::map<std::string, std::string> from_pattern;
  for (RosterEntry& student : roster) {
    if (!student.repository.empty() || of_groups.contains(student.group)) continue;
    student.repository = repository_from_pattern(request.pattern, student);
    if (!student.group.empty() && !student.repository.empty())
      from_pattern.try_emplace(student.group, student.repository);
  }
  of_groups.merge(from_pattern);
  std::map<std::string, const RosterEntry*> owners;
  for (RosterEntry& student : roster) {
    std::string& place = student.repository;
    if (place.empty()) place = of_groups[student.group];
    if (place.empty()) continue;
    if (!contains(place, ":")) place = fs::absolute(place).lexically_normal();
    const auto [first, is_new] = owners.try_emplace(place, &student);
    if (is_new) continue;
    if (student.group.empty() || first->second->group != student.group) {
      fmt::print(stderr, "Warning: {} and {} share a repository, so they get the same marks.\n",
                 first->second->id, student.id);
    }
  }
  if (!owners.empty()) return roster;
  throw InputError{request.roster +
                   " gives no repository. Add a column 'repository', or give --pattern."};
}

/// The last collection before a deadline decides what is on time.
void warn_of_missed_deadlines(const Course& course, std::optional<Timestamp> last, Timestamp at) {
  for (const Lab& lab : course.labs()) {
    const GradingPolicy& policy = lab.policy;
    if (policy.days_late("", at) == 0 || (last && *last >= *policy.due)) continue;
    fmt::print(
        stderr,
        "Warning: lab {} was due at {}, and nothing was collected then. Work that is new in "
        "this collection counts as late. To let it count as on time, collect again with --at {}\n",
        lab.id, format_timestamp(*policy.due, policy.time_zone),
        format_timestamp(*policy.due, policy.time_zone));
  }
}

}  // namespace

int collect_roster(CourseContext context, const CollectRequest& request) {
  const Roster roster = roster_with_repositories(request);
  const Timestamp at =
      request.at.empty()
          ? current_time()
          : parse_timestamp(request.at, context.course.labs().front().policy.time_zone);
  if (at > current_time()) throw InputError{"--at is in the future."};
  const std::optional<Timestamp> last = last_collection(request.out);
  std::size_t failures = 0;
  for (const FetchResult& each :
       collect(context.project, context.course, roster, request.out, at)) {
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
             roster.size(), format_timestamp(at), request.out);
  return failures == roster.size() ? exit_failed : exit_done;
}

}  // namespace plab
