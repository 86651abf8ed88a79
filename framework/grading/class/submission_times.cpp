#include "grading/class/submission_times.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <set>

#include "grading/class/moodle_date.hpp"

namespace plab {
namespace {

constexpr std::string_view unread_time = "Moodle's time of submission";
constexpr std::string_view unread_deadline = "Moodle's deadline for this student";

bool lateness_costs(const GradingPolicy& terms) {
  return terms.due && terms.penalty(std::numeric_limits<int>::max()) > 0;
}

std::string unread_date_message(std::string_view what, const std::string& text,
                                const GradingPolicy& terms, std::string_view remedy) {
  return fmt::format("{}, '{}', cannot be read, so the work may be late. {}", what,
                     one_line(text, 200),
                     terms.time_zone.empty() ? "Set a time_zone in the course file." : remedy);
}

}  // namespace

void apply_worksheet_time(const Participant& participant, const GradingPolicy& terms,
                          Upload& upload) {
  if (participant.is_draft)
    upload.flags.push_back(
        {"upload", "It is a draft in Moodle, and was not submitted for grading."});
  if (!terms.due) return;
  if (const std::optional<Timestamp> time = moodle_date(participant.submitted, terms.time_zone)) {
    upload.versions.back().arrival = {*time, "platform"};
  } else if (lateness_costs(terms)) {
    upload.doubt = unread_date_message(unread_time, participant.submitted, terms,
                                       participant.submitted == "-"
                                           ? "Download the worksheet again, or give --times."
                                           : "Download the worksheet in English, or give --times.");
  }
}

void apply_worksheet_deadline(const Participant& participant, const GradingPolicy& terms,
                              Upload& upload) {
  if (!terms.due || participant.due.empty()) return;
  const std::optional<Timestamp> due = moodle_date(participant.due, terms.time_zone);
  if (due > terms.due) upload.due = due;
  const std::optional<Arrival>& arrival = upload.versions.back().arrival;
  if (due || !arrival || !lateness_costs(terms) ||
      terms.days_after(terms.due_for(upload.student, upload.group), arrival->time) == 0)
    return;
  upload.doubt = unread_date_message(
      unread_deadline, participant.due, terms,
      "Download the worksheet in English, or give the extension in the course file.");
}

void apply_worksheet(const PlatformBook& gradebook, const GradingPolicy& terms,
                     std::vector<Record>& records) {
  for (Record& record : records) {
    const Participant* participant = gradebook.participant_of(record);
    const bool awaits_time = record.ungraded.starts_with(unread_time);
    if (participant == nullptr || record.arrival) continue;
    Upload upload{.student = record.student, .versions = {{}}, .group = record.group};
    apply_worksheet_time(*participant, terms, upload);
    apply_worksheet_deadline(*participant, terms, upload);
    record.arrival = upload.versions.back().arrival;
    record.due = upload.due;
    if (record.ungraded.empty() || awaits_time) record.ungraded = upload.doubt;
    std::erase_if(record.flags, [&](const Flag& flag) {
      return flag.kind == "late" || (!upload.flags.empty() && flag.text == upload.flags[0].text);
    });
    record.flags.insert(record.flags.end(), upload.flags.begin(), upload.flags.end());
  }
}

void apply_listed_times(const SubmissionTimes& times, std::vector<Upload>& uploads) {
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
    if (time || upload.doubt.starts_with(unread_time)) upload.doubt.clear();
    if (!time) continue;
    // The listed time is that of the last version. Those that arrived before it may still count.
    Version last = upload.versions.back();
    last.arrival = {*time, "platform"};
    upload.versions.pop_back();
    std::erase_if(upload.versions,
                  [&](const Version& each) { return each.arrival && each.arrival->time >= *time; });
    upload.versions.push_back(std::move(last));
  }
}

void apply_late_marks(const GradingPolicy& terms, std::vector<Upload>& uploads) {
  for (Upload& upload : uploads) {
    if (!upload.marked_late || upload.versions.back().arrival) continue;
    if (lateness_costs(terms)) {
      upload.doubt =
          "Canvas marks it late, and does not say by how much. List the late students' times with "
          "--times, or set charged_by = \"platform\" under [late] in the course file.";
    } else {
      upload.flags.push_back({"late", "Canvas marks it late, and does not say by how much."});
    }
  }
}

Strings unmatched_times(const SubmissionTimes& times, const std::vector<Upload>& uploads) {
  std::set<std::string> known;
  for (const Upload& upload : uploads)
    known.insert({folded_id(upload.student), folded_id(upload.group)});
  Strings unmatched;
  for (const auto& [id, time] : times) {
    if (!known.contains(folded_id(id))) unmatched.push_back(id);
  }
  return unmatched;
}

}  // namespace plab
