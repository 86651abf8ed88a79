#pragma once

#include <map>
#include <string>

#include "publish/release/contents.hpp"

namespace plab {

/// The change that a release makes to its folder, worked out before any of it is made. A file there
/// is the release's only if its listing says so, and nothing else is ever replaced or removed.
class ReleaseWriter {
 public:
  /// Throws InputError if the folder is unsuitable, or a file that no release wrote is in the way.
  ReleaseWriter(const Project& project, const fs::path& folder, ReleaseContents contents);

  /// All that the folder will hold, with what others have put or changed there.
  FileSet outcome() const;
  int number() const { return record_.number; }
  bool is_new() const { return is_new_; }
  /// Released stage files that stay as they are, although their starters have changed.
  const Strings& changed_starters() const { return changed_starters_; }

  /// Writes the release, or if that fails, changes nothing. With `commit` it makes the folder a
  /// repository if necessary, and commits the release's files and no others. Returns the copies
  /// that it keeps of files that had been edited there, by their paths.
  std::map<std::string, fs::path> write(bool commit) const;

 private:
  void commit_files() const;
  void keep_stage_files();
  void plan_write(const std::string& path, Strings& in_the_way);
  bool is_student_file(const std::string& path) const;
  bool has_digest(const std::string& path, const std::string& sum) const;

  fs::path folder_;
  ReleaseRecord record_;
  FileSet files_;
  ReleaseListing before_, after_;
  Strings written_, removed_, edited_, changed_starters_;
  bool is_new_ = true;
};

/// Calls write(), and prints where edited files are kept.
void write_release_files(const ReleaseWriter& writer, bool commit);

}  // namespace plab
