/// \file
/// Whole folders, for the commands that copy the course.
#pragma once

#include "core/files.hpp"
#include "support/text.hpp"

namespace plab {

inline constexpr std::size_t max_released_bytes = 64 << 20;

/// The files under a folder of `root`, by path from `root`, without those in folders named in
/// `skipped`. Throws InputError if there are over 20,000.
Strings files_under(const fs::path& root, const std::string& folder, const Strings& skipped = {});

/// All the files under a folder, by path from it.
FileSet read_files(const fs::path& folder);
/// The same, without those that are over max_released_bytes or in folders named in `skipped`.
FileSet read_releasable_files(const fs::path& folder, const Strings& skipped);
void write_files(const fs::path& folder, const FileSet& files);

/// Whether so little space is left that it is the likely cause of a failure to write there.
bool is_disk_full(const fs::path& folder);

}  // namespace plab
