/// \file
/// What grading found out about one student, before the policy and overrides give it a mark.
#pragma once

#include <cstdint>
#include <map>

#include "grading/uploads/upload.hpp"
#include "runner/reports/verdict_json.hpp"

namespace plab {

struct GradeRecord {
  std::string student;
  std::string name{};
  std::string path{}, receipt{}, commit{};
  std::uint64_t seed = 0;
  std::string tests_digest{};  ///< Of what it was graded with.
  std::string isolation{};
  std::optional<SubmissionTime> submitted_at{};
  std::vector<Flag> flags{};
  std::string ungraded{};  ///< Why its verdicts, if it has any, give no mark.
  Strings faulty_tests{};  ///< Those that it fails, and the reference too.
  Verdicts verdicts{};
  /// The share of each stage's points in the best grading that these files have had.
  std::map<std::string, double> best{};
  std::string participant{};  ///< Moodle's number for this assignment.
  std::string group{};
  std::optional<Timestamp> due{};  ///< A deadline of the student's own, granted on the platform.
  std::optional<std::uint64_t> course_seed{};  ///< The course file's, when it was graded.
  std::string work_digest{};                   ///< It is equal for identical submissions.
  bool resubmitted = false;  ///< It was graded by name, in place of the class's upload.
  Strings replaces{};        ///< The receipts of what a resubmission replaces.
  std::map<std::string, SubmissionTime> replaced_times{};  ///< Their times, by receipt.
  /// The time that Moodle first gave for these files, if it has given a later one since.
  std::optional<SubmissionTime> first_submitted_at{};
  /// Results of stages that the lab no longer has. They count again if the stage comes back.
  std::vector<Json> dropped_stages{};
  /// The student's other versions that were graded. A change of the rules may make one the best.
  std::vector<GradeRecord> others{};
};

/// A student of the roster who handed nothing in.
struct MissingStudent {
  std::string student, name, group;
  std::string participant{};  ///< Moodle's number, in case an override gives them a mark.
};

/// A stage of `test --json`, with what each test printed.
Json verdict_in_full(const StageVerdict& verdict);
StageVerdict verdict_from_json(const Json& json, const Stage& stage, const Lab& lab);

/// All of an entry of grades.json but what follows from the rules.
Json record_json(const GradeRecord& record);
/// Only `student` and `seed` must be there. Throws Json's exceptions, or InputError.
GradeRecord record_from_json(const Json& json, const Lab& lab);

}  // namespace plab
