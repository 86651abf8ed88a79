/// \file
/// What a command's file includes. The file `GROUP/NAME.cpp` defines `int
/// NAME_command(CommandLine&)`, which returns the exit status or throws InputError. It starts with
/// these lines, which CMake and the launcher read before anything is compiled:
///
///     Command: author check    The words that the user types.
///     Summary: ...             Its line in `./plab --help`.
///     Audience: students       See Audience.
///     Packages: video          Groups of cmake/packages.sh besides `base`. Optional.
///     Builds: tests_LAB        Targets that it will ask for, which the launcher builds along with
///                              the program. LAB is the lab of its first argument. Optional.
///
/// `Packages` may be repeated. If it ends in `with PATTERN...` or `without PATTERN...`, it applies
/// only if some argument, or none, matches one of these shell patterns.
#pragma once

#include <fmt/format.h>

#include "cli/options.hpp"
#include "core/error.hpp"
#include "course/course.hpp"
#include "course/project.hpp"
#include "scene/limits.hpp"

namespace plab::cli {

enum class Audience {
  students,     ///< The command works everywhere.
  instructors,  ///< It needs the whole course, so a students' release refuses it.
  maintainers,  ///< It needs a checkout, so an installed package refuses it too.
  scripts,      ///< It works everywhere, and the help leaves it out.
};

class CommandLine;

struct CommandInfo {
  std::string name, summary;
  Audience audience;
  std::string program;       ///< The program that contains it.
  int (*run)(CommandLine&);  ///< Null in every other program.
};

/// CMake generates this from the commands' files.
std::vector<CommandInfo> all_commands();

/// Ends a command once it has printed its help.
struct HelpShown {};

/// A command adds its options to this, and then calls parse().
class CommandLine : public Options {
 public:
  CommandLine(const CommandInfo& command, Strings arguments, const Project& project)
      : command_{command}, arguments_{std::move(arguments)}, project_{project} {}

  template <class Target>
  Option& add_seed(Target& seed, std::string_view help) {
    return add_integer("--seed N", seed, 0, max_seed, help);
  }

  /// Stores the arguments in the options' targets. Throws InputError or HelpShown. It returns
  /// nothing, so that no expression can both call it and read a target.
  void parse();

  const Project& project() const { return project_; }
  /// Reads the course, with the course file that parse() found. Throws InputError.
  CourseContext load_course();

 private:
  const CommandInfo& command_;
  Strings arguments_;
  const Project& project_;
  std::string course_file_;
  std::optional<Course> course_;
};

}  // namespace plab::cli
