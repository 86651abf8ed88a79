/// \file
/// The programs that build slides and the site, and the folders that they work in.
#pragma once

#include "core/files.hpp"
#include "core/process.hpp"

namespace plab {

/// A file of an npm package, such as ".bin/marp", in the folder that the launcher names as
/// PLAB_NODE_MODULES. Throws InputError if it is not there.
fs::path node_file(const std::string& path);

/// Runs a program in a folder, and returns what it printed. Throws InputError, with that, if it
/// fails.
std::string run_tool(const fs::path& folder, Command command);

void write_files(const fs::path& folder, const FileSet& files);
FileSet read_files(const fs::path& folder);

}  // namespace plab
