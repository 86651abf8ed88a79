#include "grading/results/versions.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace plab {
namespace {

Timestamp submission_time(const GradeRecord& record) {
  return record.submitted_at.value_or(SubmissionTime{}).time;
}

}  // namespace

std::vector<GradeRecord> versions_of(GradeRecord record) {
  std::vector<GradeRecord> versions = std::exchange(record.others, {});
  versions.push_back(std::move(record));
  std::ranges::stable_sort(versions, {}, submission_time);
  return versions;
}

GradeRecord combine_versions(std::vector<GradeRecord> versions, std::size_t chosen) {
  GradeRecord record = std::move(versions[chosen]);
  versions.erase(versions.begin() + chosen);
  record.others = std::move(versions);
  return record;
}

GradeRecord best_version(GradeRecord record, const Lab& lab, const Overrides& overrides) {
  if (record.others.empty()) return record;
  const bool resubmitted = std::exchange(record.resubmitted, false);
  Strings replaces = std::exchange(record.replaces, {});
  auto replaced_times = std::exchange(record.replaced_times, {});
  std::vector<GradeRecord> versions = versions_of(std::move(record));
  std::vector<double> ranks;
  for (const GradeRecord& version : versions) {
    const Mark mark = make_mark(version, lab, overrides);
    ranks.push_back(mark.too_late ? -1 : mark.ungraded.empty() ? mark.score : INFINITY);
  }
  const std::size_t best = std::ranges::max_element(ranks) - ranks.begin();
  GradeRecord chosen = combine_versions(std::move(versions), best);
  chosen.resubmitted = resubmitted;
  chosen.replaces = std::move(replaces);
  chosen.replaced_times = std::move(replaced_times);
  return chosen;
}

GradeRecord with_history(GradeRecord record, const GradeRecord* old, bool keep_times) {
  if (old == nullptr) return record;
  // An upload that cannot be read today takes nothing from the one that was.
  if (record.receipt.empty()) record.receipt = old->receipt;
  if (record.name.empty()) record.name = old->name;
  for (const GradeRecord& before : versions_of(*old)) {
    const auto inherit = [&](GradeRecord& version) {
      if (version.receipt != before.receipt) return;
      if (!before.best.empty()) version.best = before.best;
      if (!version.submitted_at && keep_times) version.submitted_at = before.submitted_at;
      const std::optional<SubmissionTime> first =
          before.first_submitted_at ? before.first_submitted_at : before.submitted_at;
      const bool moved = !version.participant.empty() && first && version.submitted_at &&
                         first->time < version.submitted_at->time;
      version.first_submitted_at = moved ? first : std::nullopt;
    };
    inherit(record);
    for (GradeRecord& other : record.others) inherit(other);
  }
  return record;
}

void note_resubmission(GradeRecord& record, const GradeRecord* old) {
  if (old != nullptr && old->resubmitted) {
    record.replaces = old->replaces;
    record.replaced_times = old->replaced_times;
  } else if (old != nullptr) {
    for (const GradeRecord& version : versions_of(*old)) {
      record.replaces.push_back(version.receipt);
      if (version.submitted_at) record.replaced_times[version.receipt] = *version.submitted_at;
    }
  }
  const std::string& receipt = (record.others.empty() ? record : record.others.back()).receipt;
  record.resubmitted = std::ranges::count(record.replaces, receipt) == 0;
  if (record.resubmitted) return;
  record.replaces.clear();
  record.replaced_times.clear();
}

std::vector<GradeRecord> versions_before(const GradeRecord& old, const std::string& receipt,
                                         const std::optional<SubmissionTime>& submitted_at) {
  std::vector<GradeRecord> earlier;
  for (GradeRecord& version : versions_of(old)) {
    std::optional<SubmissionTime>& own = version.submitted_at;
    // A later time that was given to the earlier files has turned out to be that of the new ones.
    if (submitted_at && own && version.first_submitted_at && own->time == submitted_at->time)
      own = version.first_submitted_at;
    if (version.receipt != receipt && !(submitted_at && own && own->time >= submitted_at->time))
      earlier.push_back(std::move(version));
  }
  std::ranges::stable_sort(earlier, {}, submission_time);
  return earlier;
}

}  // namespace plab
