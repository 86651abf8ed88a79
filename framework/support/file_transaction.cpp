#include "support/file_transaction.hpp"

namespace plab {
namespace {

bool is_taken(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

fs::path unused_name_beside(const fs::path& path) {
  return path.parent_path() / unique_name(".plab-original-");
}

}  // namespace

FileTransaction::~FileTransaction() {
  std::error_code ignored;
  for (; !changes_.empty(); changes_.pop_back()) {
    const Change& change = changes_.back();
    fs::remove(change.path, ignored);
    if (!change.original.empty()) fs::rename(change.original, change.path, ignored);
  }
}

void FileTransaction::create_folders(const fs::path& folder) {
  if (is_taken(folder)) return;
  create_folders(folder.parent_path());
  fs::create_directory(folder);
  changes_.push_back({folder, {}});
}

void FileTransaction::remove(const fs::path& path) {
  const fs::path original = is_taken(path) ? unused_name_beside(path) : fs::path{};
  if (!original.empty()) fs::rename(path, original);
  changes_.push_back({path, original});
}

void FileTransaction::write(const fs::path& path, std::string_view bytes) {
  create_folders(fs::absolute(path).parent_path());
  remove(path);
  write_file(path, bytes);
}

void FileTransaction::copy(const fs::path& from, const fs::path& to) {
  if (fs::is_symlink(from)) {
    create_folders(fs::absolute(to).parent_path());
    remove(to);
    fs::copy_symlink(from, to);
    return;
  }
  write(to, read_file(from, fs::file_size(from)));
  std::error_code ignored;  // Some file systems have no permissions.
  fs::permissions(to, fs::status(from).permissions(), ignored);
}

void FileTransaction::track(const fs::path& path) {
  if (!is_taken(path)) {
    changes_.push_back({path, {}});
    return;
  }
  const fs::path backup = unused_name_beside(path);
  copy(path, backup);
  fs::last_write_time(backup, fs::last_write_time(path));
  changes_.back() = {path, backup};
}

void FileTransaction::commit() {
  std::error_code ignored;
  for (const Change& change : changes_) {
    if (!change.original.empty()) fs::remove_all(change.original, ignored);
  }
  changes_.clear();
}

}  // namespace plab
