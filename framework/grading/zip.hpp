#pragma once

#include <functional>
#include <string>

#include "core/files.hpp"

namespace plab {

inline constexpr std::size_t max_zip_bytes = 256 << 20;
inline constexpr std::size_t max_entries = 50'000;        ///< In a zip or a folder.
inline constexpr std::size_t max_taken_bytes = 32 << 20;  ///< Of all the files that are wanted.

/// A zip that depends on nothing but the files' paths and bytes. Scripts are executable.
std::string make_zip(const FileSet& files);

/// Which files to take out of a zip or a folder.
struct FileFilter {
  std::function<bool(const fs::path&)> path;
  std::size_t max_file_bytes = max_text_bytes;  ///< A larger file is an error.
  std::size_t max_total_bytes = max_taken_bytes;
};

/// The wanted plain files of the zip in `bytes`, which messages call `name`. Nothing is written to
/// disk. Throws InputError for a damaged zip, one past a limit, or one with an entry that leads
/// outside its folder.
FileSet read_zip(const std::string& name, std::string_view bytes, const FileFilter& wanted);

inline constexpr std::uintmax_t max_class_bytes = std::uintmax_t{8} << 30U;
inline constexpr std::size_t max_class_entries = 500'000;

/// Unpacks a class's zip into a new folder. Files that are not `wanted` leave only the first two
/// parts of their paths. One over max_zip_bytes is left as a hole of that size, for its reader to
/// refuse. Throws as read_zip() does.
void unpack_zip(const fs::path& path, const fs::path& folder,
                const std::function<bool(const fs::path&)>& wanted);

}  // namespace plab
