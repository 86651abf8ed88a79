/// \file
/// The names of the files in a download from Canvas: OWNER[_LATE]_USER_ATTACHMENT_FILE.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "course/course.hpp"

namespace plab {

struct CanvasName {
  std::string owner;  ///< The student's or the group's name, without spaces or punctuation.
  std::string user;   ///< The id of the student, or of one member of the group.
  std::string file;   ///< The name that the student gave it.
  bool late = false;
  bool anonymous = false;  ///< If so, `user` is an anonymous id, and there is no owner.
  double attachment = 0;   ///< Canvas's id of the file, or 0 for text that was typed in.
};

/// Reads the names in one download. An owner's name can end in a number and a file's name can start
/// with one, so "tue_1_4711_9001_x.cpp" has two readings. Files that were uploaded for one
/// assignment have similar attachment ids, so the other names show which reading is right.
class CanvasNames {
 public:
  CanvasNames(const std::vector<fs::path>& entries, const Lab& lab);

  /// Returns nothing if the entry is not named as Canvas names files.
  std::optional<CanvasName> read(const fs::path& entry) const;

 private:
  std::vector<CanvasName> readings(const fs::path& entry) const;
  bool starts_with_stage(const std::string& file) const;

  const Lab& lab_;
  std::optional<double> typical_attachment_;
};

}  // namespace plab
