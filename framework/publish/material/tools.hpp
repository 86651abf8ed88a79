/// \file
/// The programs that build slides and the site.
#pragma once

#include "course/project.hpp"
#include "platform/process.hpp"
#include "support/folders.hpp"

namespace plab {

/// A file of an npm package, such as ".bin/marp", in the folder that the launcher names as
/// PLAB_NODE_MODULES. Throws InputError if it is not there.
fs::path node_file(const std::string& path);

/// Runs a program in a folder, and returns what it printed. Throws InputError, with that, if it
/// fails.
std::string run_tool(const fs::path& folder, Command command);

}  // namespace plab
