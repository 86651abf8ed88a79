#include "grading/class/earlier_work.hpp"

#include <algorithm>

#include "grading/class/roster_index.hpp"

namespace plab {
namespace {

/// Marks a time that was given for a resubmission itself.
constexpr const char* own_time_source = "resubmission";

/// The versions of a record whose files the folder has, in order of arrival.
std::vector<Version> stored_versions(const GradeBook& book, const Record& record,
                                     const std::string& except_receipt = "") {
  std::vector<Version> versions;
  for (const Record& each : versions_of(record)) {
    const fs::path zip = book.stored_zip(each.receipt);
    if (each.receipt != except_receipt && fs::exists(zip))
      versions.push_back({fs::absolute(zip), each.arrival, each.commit});
  }
  return versions;
}

/// Empty if the files cannot be read.
std::string receipt_of_version(const Lab& lab, const Version& version, const FileSet& starters) {
  if (!version.problem.empty()) return "";
  if (version.location.empty()) return Submission{}.receipt();
  try {
    return read_submission(lab, version.location, starters).receipt();
  } catch (const UnreadableSubmission&) {
    return "";
  }
}

void take_identity(Upload& upload, const Record& record) {
  upload.student = record.student;
  if (upload.name.empty()) upload.name = record.name;
  if (upload.group.empty()) upload.group = record.group;
  upload.participant = record.participant;
  upload.due = record.due;
}

/// `versions` are those of the resubmission, and `upload` is what the class's download holds.
void put_in_place(const Record& record, std::vector<Version> versions, const std::string& receipt,
                  Upload& upload) {
  const bool replaced = std::count(record.replaces.begin(), record.replaces.end(), receipt) > 0;
  const bool own_time = record.arrival && record.arrival->source == own_time_source;
  if (replaced && !own_time && versions.size() == 1 && upload.versions.size() == 1) {
    versions[0].arrival = upload.versions[0].arrival;
  }
  std::erase_if(upload.flags, [](const Flag& flag) { return flag.kind == "late"; });
  if (!replaced && !receipt.empty() && receipt != record.receipt &&
      receipt != Submission{}.receipt()) {
    upload.flags.push_back({"resubmission",
                            "The files that were graded with --student count, and the class has "
                            "another upload that is new since then: " +
                                upload.path + ". To use that one, grade it with --student."});
  }
  upload.versions = std::move(versions);
  upload.path = record.path;
  upload.doubt.clear();
}

}  // namespace

std::vector<Upload> uploads_for_name(const GradeBook& book, const std::optional<Roster>& roster,
                                     const Upload& upload) {
  std::vector<Upload> students, members;
  const auto consider = [&](const Record& known) {
    if (same_id(known.student, upload.student)) take_identity(students.emplace_back(upload), known);
    if (same_id(known.group, upload.student)) take_identity(members.emplace_back(upload), known);
  };
  for (const Record& record : book.records()) consider(record);
  for (const Absentee& each : book.missing())
    consider({.student = each.student,
              .name = each.name,
              .participant = each.participant,
              .group = each.group});
  if (!students.empty()) return {students[0]};
  if (!members.empty()) return members;
  if (!roster) return {upload};

  const RosterIndex index{*roster};
  for (const Enrolled* owner : index.owners_of_folder(upload.student)) {
    const Record* old = book.find(owner->id);
    take_identity(students.emplace_back(upload),
                  old != nullptr
                      ? *old
                      : Record{.student = owner->id, .name = owner->name, .group = owner->group});
  }
  if (students.empty())
    students.emplace_back(upload).flags.push_back(
        {"roster", "The roster has nobody of this name."});
  return students;
}

void continue_earlier_record(const GradeBook& book, Upload& upload) {
  const Record* old = book.find(upload.student);
  if (old == nullptr) return;
  std::optional<Arrival>& arrival = upload.versions[0].arrival;
  if (arrival) arrival->source = own_time_source;
  if (!arrival) arrival = old->arrival;
}

std::set<std::string, IdLess> restore_resubmissions(const GradeBook& book, const Lab& lab,
                                                    const FileSet& starters,
                                                    std::vector<Upload>& uploads) {
  std::set<std::string, IdLess> students;
  for (const Record& record : book.records()) {
    if (!record.resubmitted) continue;
    std::vector<Version> versions = stored_versions(book, record);
    if (versions.empty()) continue;
    const auto upload = std::find_if(uploads.begin(), uploads.end(), [&](const Upload& each) {
      return same_id(each.student, record.student);
    });
    if (upload == uploads.end()) {
      take_identity(uploads.emplace_back(Upload{"", "", record.path, std::move(versions)}), record);
    } else if (upload->path == record.path) {
      continue;  // It was the class's own upload that had been graded on its own.
    } else {
      put_in_place(record, std::move(versions),
                   receipt_of_version(lab, upload->versions.back(), starters), *upload);
    }
    students.insert(record.student);
  }
  return students;
}

void restore_earlier_versions(const GradeBook& book, const Lab& lab, const FileSet& starters,
                              Upload& upload) {
  const Record* old = book.find(upload.student);
  if (old == nullptr || upload.versions.size() != 1) return;
  const Terms& terms = lab.terms;
  const std::optional<Arrival> arrival = upload.versions[0].arrival;
  const std::optional<Moment> due = terms.due_for(upload.student, upload.group, upload.due);
  const bool too_late = arrival ? terms.penalty(terms.days_after(due, arrival->time)) >= 1
                                : upload.marked_late && due && due == terms.due &&
                                      terms.late.last_day() == 0 && old->ungraded.empty();
  if (!too_late) return;
  std::vector<Version> earlier =
      stored_versions(book, *old, receipt_of_version(lab, upload.versions[0], starters));
  if (arrival) {
    std::erase_if(earlier, [&](const Version& each) {
      return each.arrival && each.arrival->time >= arrival->time;
    });
  } else if (!earlier.empty()) {
    upload.versions.clear();
    upload.doubt.clear();
    upload.flags.push_back({"upload", "A later upload was late, so it does not count."});
  }
  upload.versions.insert(upload.versions.begin(), earlier.begin(), earlier.end());
}

}  // namespace plab
