#pragma once

#include <map>
#include <string>

#include "core/files.hpp"
#include "support/text.hpp"

namespace plab {

/// Where things are, and the tools that CMake found (cmake/Toolchain.cmake).
class Project {
 public:
  /// The student's files are those under `work`, or if it is empty under the checkout, or for a
  /// package the current folder.
  explicit Project(const fs::path& build_folder, const fs::path& work = {});

  fs::path root;   ///< The checkout, or the course of an installed package.
  fs::path built;  ///< Holds the programs and modules: CMake's folder, or the package's.
  fs::path build;  ///< The same, or for a package the user's cache. It is safe to delete.
  fs::path work;   ///< Holds the stage files, under `labs/`, and state().

  /// Progress, backups and pictures.
  fs::path state() const { return work / ".plab"; }
  std::string program(const std::string& name) const { return built / "bin" / name; }
  std::string module(const std::string& name) const { return built / "lib" / (name + ".so"); }

  /// An entry of the toolchain, or "".
  std::string tool(const std::string& name) const { return join(flags(name), " "); }
  Strings flags(const std::string& name) const;

  bool is_installed() const { return !tool("installed").empty(); }

  /// Brings CMake targets up to date, with progress on standard error. A package has them built.
  void build_targets(const Strings& targets) const;

 private:
  std::multimap<std::string, std::string> toolchain_;
  mutable Strings just_built_;  ///< By the launcher. It counts only for the first build_targets().
};

class Course;

/// What every command works on.
struct CourseContext {
  const Project& project;
  const Course& course;
  std::string_view named_course_file{};  ///< By `--course` or PLAB_COURSE.
};

/// Throws InputError if `folder` is a file, holds the course, or is among the course's own files.
void require_outside_course(const Project& project, const fs::path& folder);

}  // namespace plab
