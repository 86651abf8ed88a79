#include "grading/uploads/group_work.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace plab {
namespace {

Upload ungraded_group(Upload upload, const std::string& problem) {
  upload.set_problem(problem);
  return upload;
}

/// Whether another member's history goes on from this one's last version. That happens when a
/// member of a shared repository is taken off the roster, and so is no longer collected.
bool is_superseded(const Upload& upload, const std::vector<Upload>& uploads) {
  const Version& last = upload.versions.back();
  const auto is_same = [&](const Version& each) {
    return !each.commit.empty() && each.commit == last.commit && each.location == last.location;
  };
  return std::ranges::any_of(uploads, [&](const Upload& other) {
    return !is_same(other.versions.back()) &&
           other.versions.back().submitted_at.value_or(SubmissionTime{}).time >
               last.submitted_at.value_or(SubmissionTime{}).time &&
           std::ranges::any_of(other.versions, is_same);
  });
}

}  // namespace

Upload choose_group_work(const std::vector<Upload>& uploads, const Lab& lab,
                         const FileSet& starters) {
  if (uploads.size() == 1) return uploads[0];
  std::vector<const Upload*> with_work;
  std::set<std::string> receipts;
  for (const Upload& upload : uploads) {
    if (is_superseded(upload, uploads)) continue;
    const auto [submission, problem] = read_version(upload, upload.versions.back(), lab, starters);
    if (submission.has_work(lab, starters)) {
      receipts.insert(submission.receipt());
      with_work.push_back(&upload);
    }
    if (problem.empty()) continue;
    // Members who share a repository have the same history, whose earlier versions still count.
    const auto same_place = [&](const Upload& other) { return other.path == upload.path; };
    if (std::ranges::all_of(uploads, same_place)) return upload;
    return ungraded_group(upload,
                          fmt::format("the upload of the group's member {} cannot be read: {}",
                                      upload.student, problem));
  }
  if (with_work.empty()) return uploads[0];
  if (receipts.size() > 1) {
    std::set<std::string> places;
    for (const Upload* upload : with_work)
      places.insert(fmt::format("{} ({})", upload->student, upload->path));
    return ungraded_group(
        *with_work[0],
        fmt::format("the members of group '{}' handed in different files: {}. Remove all but one "
                    "upload. To grade each member alone, give --roster with their cells in the "
                    "column 'group' empty.",
                    uploads[0].group, join({places.begin(), places.end()}, ", ")));
  }
  const auto rank = [](const Upload* upload) {
    const std::optional<SubmissionTime>& submitted_at = upload->versions.back().submitted_at;
    return std::tuple{!upload->time_problem.empty(), upload->marked_late,
                      submitted_at ? submitted_at->time : 0,
                      -static_cast<int>(upload->versions.size())};
  };
  return **std::ranges::min_element(with_work, {}, rank);
}

std::string name_for_group(Strings member_ids) {
  std::ranges::sort(member_ids);
  return join(member_ids, "+");
}

}  // namespace plab
