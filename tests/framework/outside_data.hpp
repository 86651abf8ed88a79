/// \file
/// Published data that is not part of the project. docs/outside-data.md lists the files.
#pragma once

#include "core/error.hpp"
#include "core/files.hpp"
#include "platform/process.hpp"

namespace plab {

/// The path of a file of that data, which may not exist. The environment variable is read on every
/// run, and takes precedence over the CMake variable.
inline fs::path outside_file(const std::string& name) {
  fs::path folder = environment_value("PLAB_OUTSIDE_DATA");
  if (folder.empty()) folder = PLAB_OUTSIDE_DATA;
  if (folder.empty()) return {};
  if (!fs::is_directory(folder))
    throw InputError{"PLAB_OUTSIDE_DATA is " + folder.string() + ", which is not a folder."};
  return folder / name;
}

}  // namespace plab
