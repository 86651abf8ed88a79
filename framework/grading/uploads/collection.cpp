#include "grading/uploads/collection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <set>
#include <thread>

#include "core/error.hpp"
#include "grading/batch/workers.hpp"
#include "grading/uploads/collection_file.hpp"
#include "grading/uploads/group_work.hpp"
#include "platform/git.hpp"
#include "platform/process.hpp"
#include "support/progress_bar.hpp"
#include "support/stopwatch.hpp"

namespace plab {
namespace {

constexpr double max_git_seconds = 300;
constexpr int fetches_at_once = 4;
constexpr int fetch_attempts = 3;

/// The same text for the usual spellings of one repository's address.
std::string repository_key(std::string address) {
  if (address.ends_with("/")) address.pop_back();
  if (address.ends_with(".git") && contains(address, ":")) address.resize(address.size() - 4);
  return address;
}

std::string git_in(const fs::path& clone, const Strings& arguments) {
  // Named explicitly, so that a damaged clone is never mistaken for a repository above it.
  Command command{{"git", "--git-dir", clone / ".git", "--work-tree", clone, "-c",
                   "core.hooksPath=/dev/null", "-c", "core.symlinks=false", "-c",
                   "protocol.ext.allow=never", "-c", "fetch.recurseSubmodules=no"},
                  {"GIT_TERMINAL_PROMPT=0", "GIT_LFS_SKIP_SMUDGE=1", "LC_ALL=C"}};
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  const ProcessResult outcome = run_captured(command, {.seconds = max_git_seconds});
  if (outcome.timed_out) throw InputError{fmt::format("git took over {} s", max_git_seconds)};
  if (outcome.status == 0) return std::string{trim(outcome.output)};
  if (contains(outcome.output, "couldn't find remote ref HEAD")) {
    throw InputError{"the repository is empty, or its default branch is"};
  }
  throw InputError{
      without_credentials(one_line(outcome.output.substr(0, outcome.output.find("\n\n")), 600))};
}

std::string fetch_commit(const RosterEntry& student, const fs::path& clone) {
  if (student.repository.empty()) throw InputError{"the roster gives no repository"};
  const fs::path marker = clone / ".git/plab-collected";
  if (!folder_entries(clone).empty() && !fs::exists(marker)) {
    throw InputError{clone.string() + " was not made by `collect`, so it is left alone"};
  }
  write_file(marker, "");
  git_in(clone, {"init", "--quiet"});
  const Stopwatch clock;
  for (int tried = 1;; ++tried) {
    try {
      git_in(clone,
             {"fetch", "--quiet", "--depth=1", "--no-tags", "--", student.repository, "HEAD"});
      break;
    } catch (const InputError&) {
      const bool local = !contains(student.repository, ":");
      if (local || tried == fetch_attempts || clock.seconds() > max_git_seconds) throw;
      std::this_thread::sleep_for(std::chrono::seconds{tried});
    }
  }
  git_in(clone, {"checkout", "--quiet", "--force", "--detach", "FETCH_HEAD"});
  git_in(clone, {"clean", "-ffdxq"});
  return git_in(clone, {"rev-parse", "HEAD"});
}

/// The lab's files as they are now, or null if none has been touched.
Json snapshot(const Lab& lab, const FileSet& starters, const fs::path& clone,
              const fs::path& folder) {
  try {
    const Submission submission = read_submission(lab, clone, starters);
    if (!submission.has_work(lab, starters)) return {};
    write_file(version_file(folder, submission.receipt()), make_zip(submission.files));
    return {{"receipt", submission.receipt()}, {"problem", ""}, {"notes", submission.notes}};
  } catch (const UnreadableSubmission& error) {
    return {{"receipt", ""}, {"problem", error.what()}, {"notes", Json::array()}};
  }
}

/// The indices of the roster's students, with those who share a repository together.
std::vector<std::vector<std::size_t>> by_repository(const Roster& roster) {
  std::vector<std::vector<std::size_t>> sharers;
  std::map<std::string, std::size_t> places;
  for (std::size_t i = 0; i < roster.size(); ++i) {
    const std::string place = repository_key(roster[i].repository);
    const auto [entry, is_new] = places.try_emplace(place, sharers.size());
    (is_new || place.empty() ? sharers.emplace_back() : sharers[entry->second]).push_back(i);
  }
  return sharers;
}

void note_collection(Json& entry, const RosterEntry& student, const FetchResult& fetched,
                     const std::string& time) {
  entry.update({{"name", student.name},
                {"repository", without_credentials(one_line(student.repository, 600))},
                {"error", fetched.error}});
  if (fetched.error.empty()) entry["commit"] = fetched.commit;
  Strings failures = entry.value("failed_at", Strings{});
  std::erase(failures, time);
  if (!fetched.error.empty()) failures.push_back(time);
  entry["failed_at"] = failures;
}

/// Gives each entry a repository and a group for every lab, from its last collection. They are
/// missing for a new lab, and in the records of an earlier release.
void fill_in_labs(Json& students, const Course& course) {
  std::map<std::string, Strings> sharers;
  for (const auto& item : students.items())
    sharers[repository_key(item.value().at("repository"))].push_back(item.key());
  for (Json& entry : students) {
    const std::string address = entry.at("repository");
    const Strings& members = sharers.at(repository_key(address));
    for (const Lab& lab : course.labs()) {
      if (!entry["repositories"].contains(lab.id))
        entry["repositories"][lab.id] = address.empty() ? Strings{} : Strings{address};
      if (!entry["groups"].contains(lab.id))
        entry["groups"][lab.id] =
            members.size() > 1 && !address.empty() ? name_for_group(members) : "";
    }
  }
}

LabRepositories repositories_in(const Json& entry, const Lab& lab) {
  LabRepositories result{.current = repository_key(entry.at("repository"))};
  const Strings own = entry.value("repositories", Json::object()).value(lab.id, Strings{});
  for (const std::string& address : own) result.own.push_back(repository_key(address));
  const Json rejected = entry.value("not_counted", Json::object()).value(lab.id, Json::object());
  result.rejected = repository_key(rejected.value("repository", ""));
  return result;
}

/// Notes each enrolled student's version of a lab. `versions` has those that were just fetched, by
/// `repository_key`. After the deadline, only the repository that the student had then supplies
/// versions, or one that it has moved to. What a new partner's repository holds is noted apart.
void note_versions(Json& students, const std::set<std::string>& enrolled, const Lab& lab,
                   const std::map<std::string, Json>& versions, Timestamp at) {
  std::map<std::string, LabRepositories> before;
  for (const auto& item : students.items()) {
    before[item.key()] = repositories_in(item.value(), lab);
    before[item.key()].is_in_roster = enrolled.contains(item.key());
  }
  for (const std::string& id : enrolled) {
    Json& entry = students[id];
    const LabRepositories& student = before.at(id);
    Json& own = entry["repositories"][lab.id];
    const bool is_in_time = is_on_time(lab, at);
    if (is_in_time || own.is_null()) own = Json::array();
    std::string source = student.current;
    if (is_in_time || student.owns(source) || is_move(student, before)) {
      if (!source.empty() && (own.empty() || own.back() != entry.at("repository")))
        own.push_back(entry.at("repository"));
      if (entry.contains("not_counted") && (is_in_time || source == student.rejected))
        entry["not_counted"].erase(lab.id);
    } else {
      if (versions.contains(source)) {
        Json version = versions.at(source);
        version["repository"] = entry.at("repository");
        entry["not_counted"][lab.id] = version;
      }
      source = student.own.empty() ? "" : student.own.back();
    }
    if (versions.contains(source)) insert_version(entry["labs"][lab.id], versions.at(source));
  }
}

/// Notes the student's group for each lab. Partners may change during the term, so a collection
/// after a lab's deadline does not change that lab's group.
void note_groups(Json& entry, const std::string& group, const Course& course, Timestamp at) {
  for (const Lab& lab : course.labs()) {
    if (!entry["groups"].contains(lab.id) || is_on_time(lab, at)) entry["groups"][lab.id] = group;
  }
}

}  // namespace

bool LabRepositories::owns(const std::string& repository) const {
  return std::ranges::find(own, repository) != own.end();
}

bool is_move(const LabRepositories& student,
             const std::map<std::string, LabRepositories>& whole_class) {
  if (student.current.empty() || student.current == student.rejected) return false;
  return std::ranges::all_of(whole_class, [&](const auto& entry) {
    const LabRepositories& other = entry.second;
    if (other.owns(student.current)) return false;
    if (!other.is_in_roster) return true;
    const bool is_partner = other.current == student.current;
    if (student.own.empty()) return !is_partner || other.own.empty();
    return is_partner == other.owns(student.own.back());
  });
}

std::vector<FetchResult> collect(const Project& project, const Course& course, const Roster& roster,
                                 const fs::path& folder, Timestamp at) {
  if (!find_program("git")) throw InputError{"`collect` needs git, which is not installed."};
  require_writable(folder / "collected.json");
  const Descriptor lock = lock_folder(folder);
  Json record = read_collection(folder);
  try {
    fill_in_labs(record["students"], course);
  } catch (const Json::exception& error) {
    refuse_damaged(folder, error);
  }
  const std::string time = format_timestamp(at);
  record["last"] = format_timestamp(std::max(at, last_collection(folder).value_or(at)));
  record["times"].push_back(time);
  // The record can then be committed without the clones.
  write_file(folder / ".gitignore", "/*/\n!/.versions/\n");
  std::map<std::string, FileSet> starters;
  for (const Lab& lab : course.labs()) starters[lab.id] = starter_files(project, lab);

  // A student keeps their entry and their clone if the roster now spells their id differently.
  std::set<std::string, IdLess> spellings;
  for (const auto& item : record["students"].items()) spellings.insert(item.key());
  for (const RosterEntry& student : roster) spellings.insert(student.id);

  const std::vector<std::vector<std::size_t>> repositories = by_repository(roster);
  std::vector<FetchResult> results(roster.size());
  std::set<std::string> enrolled;
  std::map<std::string, std::map<std::string, Json>> versions;  // By lab and repository.
  std::mutex mutex;
  ProgressBar bar{"Collecting", static_cast<int>(repositories.size())};
  int done = 0;
  run_on_threads(repositories.size(), fetches_at_once, [&](std::size_t i) {
    const RosterEntry& first = roster[repositories[i][0]];
    const fs::path clone = fs::absolute(folder) / *spellings.find(first.id);
    FetchResult result;
    std::map<std::string, Json> now;
    try {
      result.commit = fetch_commit(first, clone);
    } catch (const InputError& error) {
      result.error = error.what();
    }
    for (const Lab& lab : course.labs()) {
      if (result.error.empty()) now[lab.id] = snapshot(lab, starters.at(lab.id), clone, folder);
    }
    Strings sharers;
    for (const std::size_t member : repositories[i]) sharers.push_back(roster[member].id);
    const std::scoped_lock guard{mutex};
    for (const std::size_t member : repositories[i]) {
      const RosterEntry& student = roster[member];
      results[member] = {student.id, result.commit, result.error};
      const std::string& id = *spellings.find(student.id);
      enrolled.insert(id);
      Json& entry = record["students"][id];
      note_collection(entry, student, result, time);
      for (auto& [lab, version] : now) {
        if (version.is_null()) continue;
        version.update({{"time", time}, {"commit", result.commit}});
        versions[lab][repository_key(entry.at("repository"))] = version;
      }
      const bool is_unnamed = student.group.empty() && sharers.size() > 1;
      note_groups(entry, is_unnamed ? name_for_group(sharers) : student.group, course, at);
    }
    bar.show(++done);
  });
  for (const Lab& lab : course.labs())
    note_versions(record["students"], enrolled, lab, versions[lab.id], at);
  write_file(folder / "collected.json", json_text(record));
  return results;
}

}  // namespace plab
