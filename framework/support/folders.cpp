#include "support/folders.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"

namespace plab {

Strings files_under(const fs::path& root, const std::string& folder, const Strings& skipped) {
  constexpr std::size_t max_files = 20'000;
  Strings paths;
  if (!fs::is_directory(root / folder)) return paths;
  for (fs::recursive_directory_iterator entry{root / folder}, end; entry != end; ++entry) {
    if (contains(skipped, entry->path().filename().string())) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      paths.push_back(entry->path().lexically_relative(root));
    }
    if (paths.size() <= max_files) continue;
    throw InputError{fmt::format("{} holds over {} files.", (root / folder).string(), max_files)};
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

FileSet read_files(const fs::path& folder) {
  FileSet files;
  for (const std::string& path : files_under(folder, ".")) {
    files[fs::path{path}.lexically_normal()] = read_file(folder / path, max_released_bytes);
  }
  return files;
}

FileSet read_releasable_files(const fs::path& folder, const Strings& skipped) {
  FileSet files;
  for (const std::string& path : files_under(folder, "", skipped)) {
    if (fs::file_size(folder / path) > max_released_bytes) continue;
    files[path] = read_file(folder / path, max_released_bytes);
  }
  return files;
}

void write_files(const fs::path& folder, const FileSet& files) {
  for (const auto& [path, bytes] : files) write_file(folder / path, bytes);
}

bool is_disk_full(const fs::path& folder) {
  constexpr std::uintmax_t min_free_bytes = 16 << 20;
  std::error_code error;
  return fs::space(folder, error).available < min_free_bytes;
}

}  // namespace plab
