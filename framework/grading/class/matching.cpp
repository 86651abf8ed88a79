#include "grading/class/matching.hpp"

#include <fmt/format.h>

namespace plab {
namespace {

/// Names uploads by the platform's ids, and returns the students who have none.
Strings apply_roster(const Roster& roster, const std::optional<PlatformBook>& gradebook,
                     std::vector<Upload>& uploads) {
  std::map<std::string, PlatformBook::Participant> participants;
  if (gradebook) participants = gradebook->participants();
  std::map<std::string, Upload> by_student;
  for (Upload& upload : uploads) {
    // Moodle's number may well equal someone else's id.
    const bool numbered = !upload.participant.empty();
    if (numbered) upload.student = "participant " + upload.participant;
    if (const Enrolled* owner =
            numbered ? person_of(roster, participants[upload.participant].identities, upload.name)
                     : owner_of(roster, upload.student)) {
      upload.student = owner->id;
      if (!owner->name.empty()) upload.name = owner->name;
    } else {
      upload.flags.push_back({"roster", "No one student of the roster has this name."});
    }
    const auto [entry, is_new] = by_student.try_emplace(upload.student, upload);
    if (is_new) continue;
    entry->second.versions = {
        {.location = "",
         .problem = fmt::format("{} and {} are both this student's. Remove one.",
                                entry->second.path, upload.path)}};
  }
  uploads.clear();
  for (auto& [student, upload] : by_student) uploads.push_back(std::move(upload));
  Strings missing;
  for (const Enrolled& each : roster) {
    if (!by_student.contains(each.id)) missing.push_back(each.id);
  }
  return missing;
}

/// The platform's time is that of the last version.
void apply_times(const SubmissionTimes& times, std::vector<Upload>& uploads) {
  for (Upload& upload : uploads) {
    if (times.contains(upload.student)) {
      upload.versions = {upload.versions.back()};
      upload.versions[0].arrival = {times.at(upload.student), "platform"};
      upload.doubt.clear();
      std::erase_if(upload.flags, [](const Flag& flag) { return flag.kind == "late"; });
    } else if (!upload.versions.back().arrival) {
      upload.flags.push_back({"late", "--times does not have it, so it is not charged."});
    }
  }
}

}  // namespace

std::optional<Strings> match_uploads(std::vector<Upload>& uploads, const Terms& /*terms*/,
                                     const std::optional<Roster>& roster,
                                     const std::optional<PlatformBook>& gradebook,
                                     const std::optional<SubmissionTimes>& times) {
  std::optional<Strings> missing;
  if (roster) missing = apply_roster(*roster, gradebook, uploads);
  if (times) apply_times(*times, uploads);
  return missing;
}

}  // namespace plab
