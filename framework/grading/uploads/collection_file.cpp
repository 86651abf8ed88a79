#include "grading/uploads/collection_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "grading/roster/roster.hpp"

namespace plab {
namespace {

constexpr int collection_format = 1;

/// An earlier release began a second entry when the roster changed the spelling of an id. Entries
/// with different repositories are left apart, and so grading reports them as ambiguous.
Json with_one_entry_per_student(const Json& students) {
  Json merged = Json::object();
  std::map<std::string, std::string, IdLess> spellings;
  for (const auto& item : students.items()) {
    const Json& entry = item.value();
    const auto [first, is_new] = spellings.try_emplace(item.key(), item.key());
    if (is_new || merged[first->second].at("repository") != entry.at("repository")) {
      merged[item.key()] = entry;
      continue;
    }
    Json& kept = merged[first->second];
    const Json labs = entry.value("labs", Json::object());
    for (const auto& lab : labs.items()) {
      for (const Json& version : lab.value()) insert_version(kept["labs"][lab.key()], version);
    }
    for (const Json& time : entry.value("failed_at", Json::array()))
      kept["failed_at"].push_back(time);
    kept["error"] = entry.at("error");
  }
  return merged;
}

/// Why a failed collection may have cost a student points, or "". `times` are those of all.
std::string collection_problem(const Upload& upload, const GradingPolicy& policy,
                               const std::set<Timestamp>& times,
                               const std::set<Timestamp>& failures) {
  const std::optional<Timestamp> due = policy.due_for(upload.student, upload.group);
  const auto cost = [&](Timestamp time) { return policy.penalty(policy.days_after(due, time)); };
  std::optional<Timestamp> failed;  // The first since the last success.
  bool seen_when_due = false;
  const auto message = [&](const char* consequence) {
    return fmt::format(
        "the collection at {} failed, so {}. Collect again with --at, or give --times or an "
        "extension.",
        format_timestamp(*failed, policy.time_zone), consequence);
  };
  for (const Timestamp time : due ? times : std::set<Timestamp>{}) {
    if (failures.contains(time)) {
      failed = failed.value_or(time);
      continue;
    }
    const bool has_new_work = std::ranges::any_of(upload.versions, [&](const Version& version) {
      return version.submitted_at->time == time;
    });
    if (failed && has_new_work && cost(*failed) < cost(time))
      return message("later work may only seem late");
    failed.reset();
    seen_when_due |= time >= *due;
  }
  return failed && !seen_when_due ? message("there may be newer work") : "";
}

std::set<Timestamp> timestamps_in(const Json& texts) {
  std::set<Timestamp> times;
  for (const std::string text : texts) times.insert(parse_timestamp(text, ""));
  return times;
}

/// Flags the files of a later repository, unless they are the same as one of the student's own.
void flag_uncounted_work(const Json& entry, const Lab& lab, Upload& upload) {
  const Json other = entry.value("not_counted", Json::object()).value(lab.id, Json{});
  if (other.is_null()) return;
  const Json versions = entry.value("labs", Json::object()).value(lab.id, Json::array());
  for (const Json& own : versions) {
    if (own.at("receipt") == other.at("receipt")) return;
  }
  upload.flags.push_back(
      {"roster", fmt::format("After the deadline, the roster gave {} the repository {}. Its files "
                             "for this lab may be someone else's, so they do not count. To count "
                             "them, grade them with --student.",
                             upload.student, other.at("repository").get<std::string>())});
}

}  // namespace

void insert_version(Json& versions, const Json& version) {
  if (versions.is_null()) versions = Json::array();
  auto place = versions.end();
  while (place != versions.begin() && (place - 1)->at("time") > version.at("time")) --place;
  if (place == versions.begin() || (place - 1)->at("receipt") != version.at("receipt"))
    versions.insert(place, version);
}

void refuse_damaged(const fs::path& folder, const Json::exception& error) {
  throw InputError{
      fmt::format("{} is damaged: {}", (folder / "collected.json").string(), error.what())};
}

Json read_collection(const fs::path& folder) {
  const fs::path file = folder / "collected.json";
  if (!fs::exists(file)) return {{"format", collection_format}, {"students", Json::object()}};
  Json json = Json::parse(plain_lines(read_file(file, 256 << 20)), nullptr, false);
  if (json.is_object() && json["format"] == collection_format && json["students"].is_object()) {
    try {
      json["students"] = with_one_entry_per_student(json["students"]);
    } catch (const Json::exception& error) {
      refuse_damaged(folder, error);
    }
    return json;
  }
  throw InputError{file.string() + " is not a record of collections of format 1."};
}

fs::path version_file(const fs::path& folder, const std::string& receipt) {
  return folder / ".versions" / (receipt + ".zip");
}

bool is_collection(const fs::path& folder) {
  return fs::is_regular_file(folder / "collected.json");
}

std::optional<Timestamp> last_collection(const fs::path& folder) {
  const std::string last = read_collection(folder).value("last", "");
  return last.empty() ? std::nullopt : std::optional{parse_timestamp(last, "")};
}

bool is_on_time(const Lab& lab, Timestamp at) {
  return lab.policy.days_after(lab.policy.due, at) == 0;
}

Uploads collected_uploads(const fs::path& folder, const Lab& lab) try {
  Uploads uploads;
  Json record = read_collection(folder);
  const std::set<Timestamp> times = timestamps_in(record["times"]);
  std::vector<std::size_t> leavers;
  for (const auto& item : record["students"].items()) {
    Json& entry = item.value();
    Upload& upload = uploads.all.emplace_back(
        Upload{student_key(item.key()), entry.at("name"), entry.at("repository")});
    upload.source = UploadSource::collection;
    const Strings own = entry.value("repositories", Json::object()).value(lab.id, Strings{});
    if (!own.empty()) upload.path = own.back();
    flag_uncounted_work(entry, lab, upload);
    upload.group = entry.value("groups", Json::object()).value(lab.id, "");
    for (const Json& each : entry["labs"][lab.id]) {
      upload.versions.push_back(
          {version_file(folder, each.at("receipt")),
           SubmissionTime{parse_timestamp(each.at("time").get<std::string>(), ""), "collection"},
           each.at("commit"), each.at("problem"), each.at("notes")});
    }
    // The last collection says nothing about this lab if it fetched another repository.
    const std::string repository = entry.at("repository");
    const bool has_left = upload.path != repository && !repository.empty();
    if (has_left) leavers.push_back(uploads.all.size() - 1);
    const std::string error = has_left ? "" : entry.at("error").get<std::string>();
    const std::set<Timestamp> failures = timestamps_in(entry["failed_at"]);
    if (upload.versions.empty() && error.empty() &&
        entry.value("not_counted", Json::object()).contains(lab.id)) {
      // Without a successful collection at the deadline, the roster may have been wrong then.
      const auto last = std::find_if(times.rbegin(), times.rend(),
                                     [&](Timestamp time) { return is_on_time(lab, time); });
      if (last != times.rend() && failures.contains(*last))
        upload.time_problem =
            "it could not be collected at the deadline, and the roster now gives a "
            "repository that may be someone else's. If it is the right one, collect again with "
            "--at.";
    }
    if (upload.versions.empty()) {
      upload.versions.push_back({{},
                                 {},
                                 has_left ? "" : entry.value("commit", ""),
                                 error.empty() ? "" : "it could not be collected: " + error});
      continue;
    }
    upload.time_problem = collection_problem(upload, lab.policy, times, failures);
    if (!error.empty()) {
      upload.flags.push_back(
          {"upload", "The last collection failed, so this may be old work: " + error});
    }
  }
  // A student who has left a repository shares its collection problem with those who stayed.
  for (const std::size_t i : leavers) {
    for (const Upload& other : uploads.all) {
      if (uploads.all[i].time_problem.empty() && other.path == uploads.all[i].path)
        uploads.all[i].time_problem = other.time_problem;
    }
  }
  return uploads;
} catch (const Json::exception& error) {
  refuse_damaged(folder, error);
}

}  // namespace plab
