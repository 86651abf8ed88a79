#include "core/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <random>

#include "core/error.hpp"
#include "platform/system.hpp"

namespace plab {
namespace {

InputError cannot(std::string_view verb, const fs::path& path, std::string_view reason) {
  return InputError{fmt::format("cannot {} {}: {}", verb, path.string(), reason)};
}

/// Writes a hidden file beside `path`, and returns its name.
fs::path write_draft(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  if (fs::is_directory(path, error)) throw cannot("write", path, "it is a folder");
  const fs::path folder = fs::absolute(path).parent_path();
  fs::create_directories(folder, error);
  if (error) throw cannot("write", path, error.message());
  fs::path draft = folder / unique_name(".plab-draft-");
  std::ofstream file{draft, std::ios::binary};
  file << bytes;
  file.close();
  if (file) return draft;
  const std::string reason = std::strerror(errno);
  fs::remove(draft, error);
  throw cannot("write", path, reason);
}

/// A device or pipe, such as /dev/stdout, is written to and never replaced.
bool is_stream(const fs::path& path) {
  std::error_code error;
  return fs::is_other(fs::status(path, error)) || path == "/dev/stdout";
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
  std::error_code error;
  if (fs::is_directory(path, error)) throw cannot("read", path, "it is a folder");
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) throw cannot("read", path, error.message());
  if (size > limit) {
    throw cannot("read", path, fmt::format("it has {} bytes, and the limit is {}", size, limit));
  }
  std::ifstream file{path, std::ios::binary};
  if (!file) throw cannot("read", path, std::strerror(errno));
  std::string bytes(size, '\0');
  file.read(bytes.data(), static_cast<std::streamsize>(size));
  bytes.resize(file.gcount());
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
  if (is_stream(path)) {
    std::ofstream stream{path, std::ios::binary | std::ios::app};
    if (!(stream << bytes << std::flush)) throw cannot("write", path, std::strerror(errno));
    return;
  }
  std::error_code error;
  const fs::path target = fs::is_symlink(path, error) ? fs::weakly_canonical(path) : path;
  const fs::path draft = write_draft(target, bytes);
  fs::rename(draft, target, error);
  if (!error) return;
  fs::remove(draft);
  throw cannot("write", path, error.message());
}

void require_writable(const fs::path& path) {
  if (!is_stream(path)) fs::remove(write_draft(path, ""));
}

std::vector<fs::path> folder_entries(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::path> entries{fs::directory_iterator{folder, error}, fs::directory_iterator{}};
  std::sort(entries.begin(), entries.end());
  return entries;
}

bool is_inside(const fs::path& path, const fs::path& folder) {
  const fs::path relative =
      fs::weakly_canonical(path).lexically_relative(fs::weakly_canonical(folder));
  return !relative.empty() && *relative.begin() != "..";
}

std::string unique_name(std::string_view prefix) {
  thread_local std::random_device entropy;
  return fmt::format("{}{:08x}{:08x}", prefix, entropy(), entropy());
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  fs::create_directories(parent);
  path_ = fs::canonical(parent) / unique_name("plab-");
  if (!create_private_folder(path_)) throw cannot("make", path_, std::strerror(errno));
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace plab
