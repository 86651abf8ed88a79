/// \file
/// Tells when the user has saved a file. Files are polled and compared by content, because WSL
/// loses change events on Windows drives, and some file systems keep times only to the second.
#pragma once

#include <utility>

#include "support/stopwatch.hpp"
#include "support/text.hpp"

namespace plab {

/// The contents of some files at one time. It can be sent to another process of the same build.
struct FileSnapshot {
  struct File {
    std::string path;
    std::size_t hash = 0;

    bool operator==(const File&) const = default;
  };

  Strings paths;  ///< The files and folders that were asked for.
  std::vector<File> files;
};

/// A folder stands for the C++ and TOML files directly in it, except hidden ones, which are
/// editors' drafts and locks. A file that cannot be read counts as missing.
FileSnapshot take_snapshot(const Strings& paths);

class FileWatcher {
 public:
  /// Take the snapshot before the work that reads the files, so that no save is missed.
  explicit FileWatcher(FileSnapshot start) : reported_{std::move(start)} {}

  /// The files that have been changed, created or removed since the last report, once they have
  /// stopped changing. It never waits, and it limits how often it reads the disk.
  Strings poll();

 private:
  FileSnapshot reported_;
  std::vector<FileSnapshot::File> last_seen_ = reported_.files;
  Stopwatch since_read_;
};

}  // namespace plab
