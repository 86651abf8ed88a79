#include "support/file_watcher.hpp"

#include "core/error.hpp"
#include "core/files.hpp"

namespace plab {
namespace {

constexpr double poll_seconds = 0.1;
/// An editor may empty a file before it fills it, so a change must be seen twice, this far apart.
constexpr double confirm_seconds = 0.025;

bool is_watched_in_folder(const fs::path& file) {
  const std::string extension = file.extension();
  return !file.filename().string().starts_with('.') &&
         (extension == ".cpp" || extension == ".hpp" || extension == ".h" || extension == ".toml");
}

}  // namespace

FileSnapshot take_snapshot(const Strings& paths) {
  FileSnapshot snapshot{paths, {}};
  const auto add = [&](const fs::path& file) {
    try {
      snapshot.files.push_back({file, std::hash<std::string>{}(read_file(file))});
    } catch (const InputError&) {
      return;  // An editor may be replacing it.
    }
  };
  for (const std::string& path : paths) {
    std::error_code error;
    if (!fs::is_directory(path, error)) add(path);
    for (const fs::path& file : folder_entries(path)) {
      if (is_watched_in_folder(file)) add(file);
    }
  }
  return snapshot;
}

Strings FileWatcher::poll() {
  const bool confirming = last_seen_ != reported_.files;
  if (since_read_.seconds() < (confirming ? confirm_seconds : poll_seconds)) return {};
  const auto before = std::exchange(last_seen_, take_snapshot(reported_.paths).files);
  since_read_ = {};
  if (before != last_seen_) return {};

  Strings changed;
  const auto add_unmatched = [&](const auto& files, const auto& others) {
    for (const FileSnapshot::File& file : files) {
      if (!contains(others, file) && !contains(changed, file.path)) changed.push_back(file.path);
    }
  };
  add_unmatched(last_seen_, reported_.files);
  add_unmatched(reported_.files, last_seen_);
  reported_.files = last_seen_;
  return changed;
}

}  // namespace plab
