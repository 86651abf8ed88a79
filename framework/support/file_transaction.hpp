/// \file
/// Changes several files so that either all of them change or none does.
#pragma once

#include <string_view>
#include <vector>

#include "core/files.hpp"
#include "platform/system.hpp"

namespace plab {

/// Each change takes effect at once, and the destructor undoes them all unless commit() was called.
/// A replaced file is kept under a hidden name in its own folder, so undoing needs no disk space.
/// Ctrl-C and similar signals are held back while a transaction exists.
class FileTransaction {
 public:
  ~FileTransaction();

  /// Replaces whatever is at `path`, and creates its folders. Throws InputError as write_file().
  void write(const fs::path& path, std::string_view bytes);
  /// The same with a copy of a file and its permissions, or of a symbolic link.
  void copy(const fs::path& from, const fs::path& to);
  /// Removes a file or a folder, if it exists.
  void remove(const fs::path& path);
  /// Lets the transaction undo what other code does to this file from now on.
  void track(const fs::path& path);

  /// Makes the changes final.
  void commit();

 private:
  struct Change {
    fs::path path;
    fs::path original;  ///< Where the old contents are kept. Empty if `path` did not exist.
  };
  void create_folders(const fs::path& folder);

  std::vector<Change> changes_;
  InterruptBlocker blocker_;
};

}  // namespace plab
