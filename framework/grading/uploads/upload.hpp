/// \file
/// What each student of a class has handed in, from a folder, a platform's download or `collect`.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grading/submission.hpp"

namespace plab {

/// Something for a person to look at.
struct Flag {
  std::string kind;  ///< Such as "upload", "roster", "late" or "near_copy".
  std::string text;
};

/// When work came in. Never a date from a commit or a file, which a student can set.
struct SubmissionTime {
  Timestamp time = 0;
  std::string source;  ///< "collection" or "platform".
};

/// One state of a student's work.
struct Version {
  fs::path location;  ///< A folder or zip. Empty if there is no work.
  std::optional<SubmissionTime> submitted_at{};
  std::string commit{};
  std::string problem{};  ///< Why it cannot be read.
  Strings notes{};
};

/// Where an upload came from, which says what its `student` and `name` mean before matching.
enum class UploadSource { folder, collection, moodle, canvas, anonymous_canvas };

struct Upload {
  std::string student;  ///< The folder's name, or the platform's id.
  std::string name{};
  std::string path{};               ///< As messages show it.
  std::vector<Version> versions{};  ///< In order of submission.
  std::vector<Flag> flags{};
  std::string participant{};   ///< Moodle's number, which is new for each assignment.
  std::string time_problem{};  ///< Why its lateness is unknown, and so no mark can be given.
  std::string group{};         ///< Each member of a group has an upload, with the same versions.
  std::optional<Timestamp> due{};  ///< A deadline of the student's own, granted on the platform.
  UploadSource source = UploadSource::folder;
  bool marked_late = false;  ///< By Canvas, whose download has no times.

  /// Replaces the versions with the reason why none of them can be graded.
  void set_problem(const std::string& problem) {
    versions = {{.location = "", .problem = problem}};
  }
};

struct VersionFiles {
  Submission submission{};  ///< Empty if there is no work, or if there is a problem.
  std::string problem{};    ///< Why the files cannot be read.
};

VersionFiles read_version(const Upload& upload, const Version& version, const Lab& lab,
                          const FileSet& starters);

struct Uploads {
  std::vector<Upload> all;
  Strings ignored{};  ///< What belongs to no student.
};

inline constexpr std::size_t max_students = 20'000;

/// Sorts a folder or zip of many submissions by student. What has to be unpacked or renamed goes
/// into `scratch`. Throws InputError if the whole cannot be read, or holds nobody.
Uploads find_uploads(const fs::path& path, const Lab& lab, const fs::path& scratch);

}  // namespace plab
