#include <fmt/format.h>

#include <cstdio>

#include "cli/command_line.hpp"
#include "core/error.hpp"
#include "course/course_file.hpp"
#include "platform/process.hpp"

namespace plab::cli {
namespace {

/// A package may be anywhere, and is found from the name by which its program was called.
fs::path folder_of_program(const std::string& name) {
  std::error_code error;
  const fs::path program =
      fs::canonical(contains(name, "/") ? name : find_program(name).value_or(""), error);
  const fs::path folder = program.parent_path().parent_path();
  const bool is_package =
      !error && fs::exists(folder / "toolchain.txt") && !fs::exists(folder / "CMakeCache.txt");
  return is_package ? folder : fs::path{PLAB_BUILD_FOLDER};
}

}  // namespace

CommandLine::CommandLine() {
  app_.set_version_flag("--version", "plab " PLAB_VERSION);
  app_.require_subcommand(0, 1);
  app_.footer(
      "With no command, shows your progress and the next step.\n"
      "LAB is 1, 01, or the lab's name. STAGE is LAB.N. ./plab list shows them all.");
  add_student_commands();
  add_scene_command("run", "Run a scene with your code", false);
  add_scene_command("demo", "Run a scene with the reference solution", true);
  add_release_commands();
  add_grading_commands();
  add_author_commands();
}

int CommandLine::run(int count, char** arguments) {
  if (count == 2 && arguments[1] == std::string_view{"help"}) {
    return app_.exit(CLI::CallForHelp{});
  }
  try {
    app_.parse(count, arguments);
  } catch (const CLI::Success& request) {
    return app_.exit(request);
  } catch (const CLI::ParseError& error) {
    throw InputError{usage_problem(error)};
  }
  const Project project{folder_of_program(arguments[0]), environment_value("PLAB_WORK")};
  for (const CLI::App* command : app_.get_subcommands())
    require_possible(project, command->get_name());
  // An update replaces the manifests and the course file, so it must work when they are damaged.
  if (app_.got_subcommand("update")) return update(project, selection_);
  const Course course{project.root, find_course_file(project, course_file_)};
  const std::string named = course_file_.empty() ? environment_value("PLAB_COURSE") : course_file_;
  words_.assign(arguments + 1, arguments + count);
  return chosen_({project, course, named});
}

CLI::App& CommandLine::add(CLI::App& parent, const char* name, const char* help,
                           const Action& action) {
  return *parent.add_subcommand(name, help)->callback([this, action] { chosen_ = action; });
}

/// Names a misspelt command or option, which CLI11 would only call unexpected.
std::string CommandLine::usage_problem(const CLI::ParseError& error) {
  CLI::App* command = &app_;
  std::string words = "./plab";
  while (!command->get_subcommands().empty()) {
    command = command->get_subcommands().front();
    words += " " + command->get_name();
  }
  const Strings extras = app_.remaining(true);
  if (extras.empty()) return fmt::format("{}. See {} --help.", error.what(), words);
  const std::string extra = extras.front().substr(0, extras.front().find('='));
  Strings names;
  if (extra.starts_with("-")) {
    for (const CLI::Option* option : command->get_options()) {
      if (option->nonpositional()) names.push_back(option->get_name());
    }
  } else {
    for (const CLI::App* each : command->get_subcommands({})) names.push_back(each->get_name());
  }
  if (names.empty()) {
    return fmt::format("'{}' is one argument too many. See {} --help.", extra, words);
  }
  return fmt::format("{} has no {} '{}'. {}", words, extra.starts_with("-") ? "option" : "command",
                     extra, suggestion(extra, names));
}

}  // namespace plab::cli

int main(int count, char** arguments) {
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);  // Results arrive as they come, even in a pipe.
  try {
    return plab::cli::CommandLine{}.run(count, arguments);
  } catch (const std::exception& error) {
    fmt::print(stderr, "plab: {}\n", plab::printable(error.what()));
    return plab::exit_bad_input;
  }
}
