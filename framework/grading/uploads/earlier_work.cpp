#include "grading/uploads/earlier_work.hpp"

#include <algorithm>

#include "grading/results/stored_files.hpp"
#include "grading/results/versions.hpp"
#include "grading/roster/roster_index.hpp"
#include "grading/uploads/submission_times.hpp"

namespace plab {
namespace {

/// Marks a time that was given for a resubmission itself.
constexpr const char* own_time_source = "resubmission";

constexpr const char* late_upload_note = "A later upload was late, so it does not count.";

/// Those of the graded versions whose files the folder has.
std::vector<Version> stored_versions(const GradeStore& store,
                                     const std::vector<GradeRecord>& graded) {
  std::vector<Version> versions;
  for (const GradeRecord& each : graded) {
    const fs::path zip = stored_zip(store.folder(), each.receipt);
    if (fs::exists(zip)) versions.push_back({fs::absolute(zip), each.submitted_at, each.commit});
  }
  return versions;
}

/// The receipt of the upload's last version. Empty if its files cannot be read.
std::string last_receipt(const EarlierWork& earlier, const Upload& upload) {
  const VersionFiles files =
      read_version(upload, upload.versions.back(), earlier.lab, earlier.starters);
  return files.problem.empty() ? files.submission.receipt() : "";
}

void take_identity(Upload& upload, const GradeRecord& record) {
  upload.student = record.student;
  if (upload.name.empty()) upload.name = record.name;
  if (upload.group.empty()) upload.group = record.group;
  upload.participant = record.participant;
  upload.due = record.due;
}

/// `versions` are those of the resubmission, and `upload` is what the class's download holds.
void put_in_place(const GradeRecord& record, std::vector<Version> versions,
                  const std::string& receipt, Upload& upload) {
  const bool replaced = std::ranges::count(record.replaces, receipt) > 0;
  const bool own_time = record.submitted_at && record.submitted_at->source == own_time_source;
  if (replaced && !own_time && versions.size() == 1 && upload.versions.size() == 1) {
    versions[0].submitted_at = upload.versions[0].submitted_at;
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
  upload.time_problem.clear();
}

/// The record of this upload's earlier versions. It has another name if the roster has changed.
const GradeRecord* earlier_record(const GradeStore& store, const Upload& upload) {
  const GradeRecord* own = store.find(upload.student);
  if (own != nullptr && same_id(own->group, upload.group)) return own;
  for (const GradeRecord& record : store.records()) {
    if (record.path == upload.path) return &record;
  }
  return own != nullptr && own->group.empty() ? own : nullptr;
}

/// A list that leaves a student out says that the work was on time, unless Canvas tells that.
bool has_remembered_time(const Upload& upload, const ListedTimes& list, TimeSources sources) {
  const std::optional<SubmissionTime>& submitted_at = upload.versions[0].submitted_at;
  if (!submitted_at) {
    return !list.empty() && !sources.list_is_given && upload.source != UploadSource::canvas &&
           upload.source != UploadSource::anonymous_canvas;
  }
  if (submitted_at->source != "platform") return false;
  return is_listed_time(list, submitted_at->time) ? !sources.list_is_given
                                                  : !sources.worksheet_is_given;
}

/// Why the upload's time cannot be taken for that of the files with this receipt, or "".
std::string why_untimed(const Upload& upload, const std::string& receipt, const GradeRecord* old,
                        const ListedTimes& list, TimeSources sources) {
  const std::optional<SubmissionTime>& submitted_at = upload.versions[0].submitted_at;
  bool is_known = false, time_is_taken = false;
  for (const GradeRecord& version :
       old != nullptr ? versions_of(*old) : std::vector<GradeRecord>{}) {
    const bool same_time = submitted_at && submitted_at->source == "platform" &&
                           version.submitted_at && version.submitted_at->time == submitted_at->time;
    if (version.receipt == receipt && same_time) return "";
    is_known |= version.receipt == receipt;
    time_is_taken |= same_time && !version.receipt.empty() && !version.first_submitted_at;
  }
  if (time_is_taken || (!is_known && has_remembered_time(upload, list, sources))) {
    return "The worksheet or list of times is from before them. Grade again with a fresh "
           "--gradebook or --times, or accept them with --student.";
  }
  return !is_known && old != nullptr && old->ungraded.empty() ? upload.time_problem : "";
}

bool is_too_late(const Upload& upload, const GradeRecord& old, const GradingPolicy& policy) {
  const std::optional<SubmissionTime>& submitted_at = upload.versions[0].submitted_at;
  const std::optional<Timestamp> due = policy.due_for(upload.student, upload.group, upload.due);
  if (submitted_at) return policy.penalty(policy.days_after(due, submitted_at->time)) >= 1;
  return upload.marked_late && due && due == policy.due && policy.late.last_day() == 0 &&
         old.ungraded.empty();
}

/// Puts the stored versions that came before the upload, whose files have this receipt, ahead of
/// it.
void add_earlier_versions(const GradeStore& store, const GradeRecord& old,
                          const std::string& receipt, Upload& upload) {
  const std::optional<SubmissionTime> submitted_at = upload.versions[0].submitted_at;
  const std::vector<Version> earlier =
      stored_versions(store, versions_before(old, receipt, submitted_at));
  if (!submitted_at && !earlier.empty()) {
    upload.versions.clear();
    upload.time_problem.clear();
    upload.flags.push_back({"upload", late_upload_note});
  }
  upload.versions.insert(upload.versions.begin(), earlier.begin(), earlier.end());
}

/// The versions that came with the class, of which a resubmission keeps the receipts and times.
std::vector<GradeRecord> class_versions(const GradeRecord& record) {
  if (!record.resubmitted) return versions_of(record);
  std::vector<GradeRecord> versions;
  for (const std::string& receipt : record.replaces) {
    GradeRecord& version =
        versions.emplace_back(GradeRecord{.student = record.student, .receipt = receipt});
    if (record.replaced_times.contains(receipt))
      version.submitted_at = record.replaced_times.at(receipt);
  }
  return versions;
}

/// The upload for each student that its name means, in the store or else in the roster.
std::vector<Upload> uploads_for_name(const GradeStore& store, const Roster& roster,
                                     const Upload& upload) {
  std::vector<Upload> students, members;
  const auto consider = [&](const GradeRecord& known) {
    if (same_id(known.student, upload.student)) take_identity(students.emplace_back(upload), known);
    if (same_id(known.group, upload.student)) take_identity(members.emplace_back(upload), known);
  };
  for (const GradeRecord& record : store.records()) consider(record);
  for (const MissingStudent& each : store.missing())
    consider({.student = each.student,
              .name = each.name,
              .participant = each.participant,
              .group = each.group});
  if (!students.empty()) return {students[0]};
  if (!members.empty()) return members;
  if (roster.empty()) return {upload};

  for (const RosterEntry* owner : RosterIndex{roster}.owners_of_folder(upload.student)) {
    const GradeRecord* old = store.find(owner->id);
    const GradeRecord listed{.student = owner->id, .name = owner->name, .group = owner->group};
    take_identity(students.emplace_back(upload), old != nullptr ? *old : listed);
  }
  if (students.empty())
    students.emplace_back(upload).flags.push_back(
        {"roster", "The roster has nobody of this name."});
  return students;
}

/// A single upload counts as handed in when the work that it replaces was, unless it has a time of
/// its own. If it is one of the class's uploads again, those return with their own times, and the
/// result is true.
bool continue_earlier_record(const EarlierWork& earlier, Upload& upload) {
  const GradeRecord* old = earlier.store.find(upload.student);
  if (old == nullptr) return false;
  Version& given = upload.versions[0];
  if (given.submitted_at) {
    given.submitted_at->source = own_time_source;
    return false;
  }
  const std::string receipt = last_receipt(earlier, upload);
  std::vector<Version> originals;
  bool is_original = false;
  for (const GradeRecord& each : class_versions(*old)) {
    const fs::path zip = fs::absolute(stored_zip(earlier.store.folder(), each.receipt));
    is_original |= each.receipt == receipt;
    if (each.receipt == receipt || fs::exists(zip))
      originals.push_back(
          {each.receipt == receipt ? given.location : zip, each.submitted_at, each.commit});
  }
  given.submitted_at = old->submitted_at;
  if (is_original) upload.versions = std::move(originals);
  return is_original;
}

/// Puts each resubmission in the place of that student's upload, so that it is graded with the
/// present tests. Returns the ids of those students.
std::set<std::string, IdLess> restore_resubmissions(const EarlierWork& earlier,
                                                    std::vector<Upload>& uploads) {
  std::set<std::string, IdLess> students;
  for (const GradeRecord& record : earlier.store.records()) {
    if (!record.resubmitted) continue;
    std::vector<Version> versions = stored_versions(earlier.store, versions_of(record));
    if (versions.empty()) continue;
    const auto upload = std::ranges::find_if(
        uploads, [&](const Upload& each) { return same_id(each.student, record.student); });
    if (upload == uploads.end()) {
      take_identity(uploads.emplace_back(Upload{"", "", record.path, std::move(versions)}), record);
    } else if (upload->path == record.path) {
      continue;  // It was the class's own upload that had been graded on its own.
    } else {
      put_in_place(record, std::move(versions), last_receipt(earlier, *upload), *upload);
    }
    students.insert(record.student);
  }
  return students;
}

/// If a resubmission came too late to count, this adds the earlier versions that the folder holds.
void restore_earlier_versions(const EarlierWork& earlier, Upload& upload) {
  const GradeRecord* old = earlier.store.find(upload.student);
  if (old != nullptr && upload.versions.size() == 1 &&
      is_too_late(upload, *old, earlier.lab.policy))
    add_earlier_versions(earlier.store, *old, last_receipt(earlier, upload), upload);
}

/// If a class's upload is late, this adds the earlier versions that the folder holds. If it is new
/// and has no time of its own, they take its place and it is flagged. Without any, it is ungraded.
void join_earlier_versions(const EarlierWork& earlier, TimeSources sources, Upload& upload) {
  const GradeStore& store = earlier.store;
  const GradingPolicy& policy = earlier.lab.policy;
  if (!policy.due || store.records().empty() || upload.versions.size() != 1) return;
  const GradeRecord* old = earlier_record(store, upload);
  const std::optional<SubmissionTime> submitted_at = upload.versions[0].submitted_at;
  const std::string receipt = last_receipt(earlier, upload);
  if (old != nullptr && !submitted_at && is_too_late(upload, *old, policy))
    return add_earlier_versions(store, *old, receipt, upload);

  const std::string reason =
      receipt.empty() ? "" : why_untimed(upload, receipt, old, earlier.class_times, sources);
  if (reason.empty()) {
    if (old != nullptr && submitted_at && policy.days_after(policy.due, submitted_at->time) > 0)
      add_earlier_versions(store, *old, receipt, upload);
    return;
  }
  const std::string text =
      "There are new files, which are not graded, since their time is unknown. " + reason;
  upload.flags.push_back({new_files_flag, text});
  upload.versions =
      old != nullptr ? stored_versions(store, versions_of(*old)) : std::vector<Version>{};
  upload.time_problem = old != nullptr ? old->ungraded : "";
  if (upload.versions.empty())
    upload.versions = {{.location = "",
                        .submitted_at = old != nullptr ? old->submitted_at : std::nullopt,
                        .problem = text}};
}

}  // namespace

std::vector<Upload> join_single_upload(const EarlierWork& earlier, const Roster& roster,
                                       const Upload& upload, const ListedTimes& own_times,
                                       bool is_named) {
  std::vector<Upload> uploads = uploads_for_name(earlier.store, roster, upload);
  if (!own_times.empty()) apply_listed_times(own_times, uploads);
  std::set<std::string> originals;
  for (Upload& each : uploads) {
    if (continue_earlier_record(earlier, each)) originals.insert(each.student);
  }
  if (!earlier.class_times.empty() && !uploads[0].versions.back().submitted_at)
    apply_listed_times(earlier.class_times, uploads);
  for (Upload& each : uploads) {
    if (is_named && !originals.contains(each.student)) restore_earlier_versions(earlier, each);
  }
  return uploads;
}

std::set<std::string, IdLess> join_class_uploads(const EarlierWork& earlier, TimeSources sources,
                                                 std::vector<Upload>& uploads) {
  std::set<std::string, IdLess> resubmitted = restore_resubmissions(earlier, uploads);
  for (Upload& upload : uploads) {
    if (resubmitted.contains(upload.student)) {
      restore_earlier_versions(earlier, upload);
    } else {
      join_earlier_versions(earlier, sources, upload);
    }
  }
  return resubmitted;
}

void merge_earlier_versions(const GradeStore& store, const GradingPolicy& policy,
                            GradeRecord& record) {
  const GradeRecord* old = store.find(record.student);
  if (!policy.due || old == nullptr || old->resubmitted || !same_id(old->group, record.group))
    return;
  const GradeRecord last = versions_of(record).back();
  const bool is_late =
      last.submitted_at
          ? policy.days_after(policy.due, last.submitted_at->time) > 0
          : last.ungraded.starts_with(canvas_late_note) && policy.late.last_day() == 0 &&
                policy.due_for(record.student, record.group, record.due) == policy.due;
  // A collection holds all of a student's versions itself.
  if (!is_late ||
      (!record.others.empty() && last.submitted_at && last.submitted_at->source == "collection"))
    return;

  std::vector<GradeRecord> versions = versions_before(*old, last.receipt, last.submitted_at);
  std::erase_if(versions, [](const GradeRecord& each) { return !each.ungraded.empty(); });
  if (versions.empty()) return;
  for (GradeRecord& version : versions) {
    version.student = record.student;
    version.due = record.due;
    std::erase_if(version.flags, [](const Flag& flag) {
      return flag.kind == new_files_flag || flag.text == late_upload_note;
    });
    if (!last.submitted_at) version.flags.push_back({"upload", late_upload_note});
  }
  for (const GradeRecord& own :
       last.submitted_at ? versions_of(record) : std::vector<GradeRecord>{}) {
    std::erase_if(versions, [&](const GradeRecord& each) { return each.receipt == own.receipt; });
    versions.push_back(own);
  }
  record = combine_versions(versions);
}

}  // namespace plab
