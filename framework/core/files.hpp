#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace plab {

namespace fs = std::filesystem;

/// The bytes of files, by their paths.
using FileSet = std::map<std::string, std::string>;

/// The most that a source file, manifest or preset may hold.
inline constexpr std::size_t max_text_bytes = 1 << 20;

/// The bytes of a file. Throws InputError if it is missing, not a file, or over `limit` bytes.
std::string read_file(const fs::path& path, std::size_t limit = max_text_bytes);

/// Replaces a file all at once, so that a failure or a kill never leaves half of it. Makes its
/// folder. Throws InputError with the system's reason.
void write_file(const fs::path& path, std::string_view bytes);

/// Throws the error that write_file() would, before the work whose result would be lost.
void require_writable(const fs::path& path);

/// What a folder holds, sorted by name. Empty if there is no such folder.
std::vector<fs::path> folder_entries(const fs::path& folder);

/// Whether `path` lies in `folder`, once links are followed.
bool is_inside(const fs::path& path, const fs::path& folder);

/// `prefix` and 16 random digits, for the name of a temporary file.
std::string unique_name(std::string_view prefix);

/// A fresh folder that is removed with all that it holds.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const fs::path& parent = fs::temp_directory_path());
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace plab
