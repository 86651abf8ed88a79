#pragma once

#include <functional>
#include <string>

#include "core/files.hpp"

namespace plab {

inline constexpr std::size_t max_zip_bytes = 256 << 20;
inline constexpr std::size_t max_entries = 50'000;        ///< In a zip or a folder.
inline constexpr std::size_t max_taken_bytes = 32 << 20;  ///< Of all the files that are wanted.

/// A zip that depends on nothing but the files' paths and bytes.
std::string make_zip(const FileSet& files);

/// Which files to take out of a zip or a folder.
struct Wanted {
  std::function<bool(const fs::path&)> path;
  std::size_t most_bytes = max_text_bytes;  ///< A larger file is an error.
};

/// The wanted plain files of the zip in `bytes`, which messages call `name`. Nothing is written to
/// disk. Throws InputError for a damaged zip, or one past a limit.
FileSet read_zip(const std::string& name, std::string_view bytes, const Wanted& wanted);

}  // namespace plab
