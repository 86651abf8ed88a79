#include "grading/uploads/submission_times.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <set>

#include "grading/roster/moodle_date.hpp"

namespace plab {
namespace {

constexpr std::string_view unread_time = "Moodle's time of submission";
constexpr std::string_view unread_deadline = "Moodle's deadline for this student";

std::string unread_date_message(std::string_view what, const std::string& text,
                                const GradingPolicy& policy, std::string_view remedy) {
  return fmt::format("{}, '{}', cannot be read, so the work may be late. {}", what,
                     one_line(text, 200),
                     policy.time_zone.empty() ? "Set a time_zone in the course file." : remedy);
}

}  // namespace

bool lateness_costs(const GradingPolicy& policy) {
  return policy.due && policy.penalty(std::numeric_limits<int>::max()) > 0;
}

void apply_worksheet_time(const Participant& participant, const GradingPolicy& policy,
                          Upload& upload) {
  if (participant.is_draft)
    upload.flags.push_back(
        {"upload", "It is a draft in Moodle, and was not submitted for grading."});
  if (!policy.due) return;
  if (const std::optional<Timestamp> time = moodle_date(participant.submitted, policy.time_zone)) {
    upload.versions.back().submitted_at = {*time, "platform"};
  } else if (lateness_costs(policy)) {
    upload.time_problem = unread_date_message(
        unread_time, participant.submitted, policy,
        participant.submitted == "-" ? "Download the worksheet again, or give --times."
                                     : "Download the worksheet in English, or give --times.");
  }
}

void apply_worksheet_deadline(const Participant& participant, const GradingPolicy& policy,
                              Upload& upload) {
  if (!policy.due || participant.due.empty()) return;
  const std::optional<Timestamp> due = moodle_date(participant.due, policy.time_zone);
  if (due > policy.due) upload.due = due;
  const std::optional<SubmissionTime>& submitted_at = upload.versions.back().submitted_at;
  if (due || !submitted_at || !lateness_costs(policy) ||
      policy.days_after(policy.due_for(upload.student, upload.group), submitted_at->time) == 0)
    return;
  upload.time_problem = unread_date_message(
      unread_deadline, participant.due, policy,
      "Download the worksheet in English, or give the extension in the course file.");
}

void apply_worksheet(const PlatformGradebook& gradebook, const GradingPolicy& policy,
                     std::vector<GradeRecord>& records) {
  for (GradeRecord& record : records) {
    const Participant* participant = gradebook.participant_of(record);
    const bool awaits_time = record.ungraded.starts_with(unread_time);
    if (participant == nullptr || record.submitted_at) continue;
    Upload upload{.student = record.student, .versions = {{}}, .group = record.group};
    apply_worksheet_time(*participant, policy, upload);
    apply_worksheet_deadline(*participant, policy, upload);
    record.submitted_at = upload.versions.back().submitted_at;
    record.due = upload.due;
    if (record.ungraded.empty() || awaits_time) record.ungraded = upload.time_problem;
    std::erase_if(record.flags, [&](const Flag& flag) {
      return flag.kind == "late" || (!upload.flags.empty() && flag.text == upload.flags[0].text);
    });
    record.flags.insert(record.flags.end(), upload.flags.begin(), upload.flags.end());
  }
}

void apply_listed_times(const ListedTimes& times, std::vector<Upload>& uploads) {
  const auto listed = [&](const std::string& id) {
    const auto entry = times.find(id);
    return entry == times.end() ? std::nullopt : std::optional{entry->second};
  };
  std::map<std::string, std::optional<Timestamp>, IdLess> group_times;
  for (const Upload& upload : uploads) {
    std::optional<Timestamp>& time = group_times[upload.group];
    time = std::max({time, listed(upload.group), listed(upload.student)});
  }
  for (Upload& upload : uploads) {
    const std::optional<Timestamp> time =
        upload.group.empty() ? listed(upload.student) : group_times[upload.group];
    if (time || upload.time_problem.starts_with(unread_time)) upload.time_problem.clear();
    if (!time) continue;
    // The listed time is that of the last version. Those that arrived before it may still count.
    Version last = upload.versions.back();
    last.submitted_at = {*time, "platform"};
    upload.versions.pop_back();
    std::erase_if(upload.versions, [&](const Version& each) {
      return each.submitted_at && each.submitted_at->time >= *time;
    });
    upload.versions.push_back(std::move(last));
  }
}

void apply_late_marks(const GradingPolicy& policy, std::vector<Upload>& uploads) {
  for (Upload& upload : uploads) {
    if (!upload.marked_late || upload.versions.back().submitted_at) continue;
    if (lateness_costs(policy)) {
      upload.time_problem = std::string{canvas_late_note} +
                            " List the late students' times with --times, or set charged_by = "
                            "\"platform\" under [late] in the course file.";
    } else {
      upload.flags.push_back({"late", canvas_late_note});
    }
  }
}

Strings unmatched_times(const ListedTimes& times, const std::vector<Upload>& uploads) {
  std::set<std::string, IdLess> known;
  for (const Upload& upload : uploads) known.insert({upload.student, upload.group});
  Strings unmatched;
  for (const auto& [id, time] : times) {
    if (!known.contains(id)) unmatched.push_back(id);
  }
  return unmatched;
}

}  // namespace plab
