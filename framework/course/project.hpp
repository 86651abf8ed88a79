#pragma once

#include <map>
#include <string>

#include "core/files.hpp"
#include "core/text.hpp"

namespace plab {

/// Where things are, and the tools that CMake found (cmake/Toolchain.cmake).
class Project {
 public:
  /// The student's files are those under `work`, or under the checkout if it is empty.
  explicit Project(const fs::path& build_folder, const fs::path& work = {});

  fs::path root;   ///< The checkout.
  fs::path build;  ///< CMake's folder. Nothing in it is precious.
  fs::path work;   ///< Holds the stage files, under `labs/`, and state().

  /// Progress, backups and pictures.
  fs::path state() const { return work / ".plab"; }
  std::string program(const std::string& name) const { return build / "bin" / name; }
  std::string module(const std::string& name) const { return build / "lib" / (name + ".so"); }

  /// An entry of the toolchain, or "".
  std::string tool(const std::string& name) const { return join(flags(name), " "); }
  Strings flags(const std::string& name) const;

  /// Brings CMake targets up to date, with progress on standard error.
  void build_targets(const Strings& targets) const;

 private:
  std::multimap<std::string, std::string> toolchain_;
};

}  // namespace plab
