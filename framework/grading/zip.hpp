#pragma once

#include <functional>
#include <map>
#include <string>

#include "core/files.hpp"

namespace plab {

/// The bytes of files, by their paths.
using FileSet = std::map<std::string, std::string>;

inline constexpr std::size_t max_zip_bytes = 256 << 20;
inline constexpr std::size_t max_entries = 50'000;        ///< In a zip or a folder.
inline constexpr std::size_t max_taken_bytes = 32 << 20;  ///< Of all the files that are wanted.

/// A zip that depends on nothing but the files' paths and bytes.
std::string make_zip(const FileSet& files);

/// The plain files of a zip whose paths are `wanted`. Nothing is written to disk. Throws InputError
/// for a damaged zip, or one past a limit.
FileSet read_zip(const fs::path& zip, const std::function<bool(const fs::path&)>& wanted);

}  // namespace plab
