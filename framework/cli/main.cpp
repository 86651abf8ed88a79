/// \file
/// The main function of every group's program. It runs the command if the program contains it, and
/// otherwise builds and starts the program that does.
#include <algorithm>
#include <cstdio>

#include "cli/command_line.hpp"
#include "course/release_record.hpp"
#include "platform/process.hpp"

namespace plab::cli {
namespace {

using Commands = std::vector<CommandInfo>;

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

/// Lists the commands whose names start with `prefix`.
void print_commands(const Commands& commands, const std::string& prefix) {
  fmt::print("plab: a course on particle systems\n\nUsage: ./plab {}COMMAND [OPTIONS]\n", prefix);
  for (const auto& [audience, title] :
       {std::pair{Audience::students, "For students"},
        {Audience::instructors, "For instructors"},
        {Audience::maintainers, "For those who maintain the course, in a checkout"}}) {
    std::string lines;
    for (const CommandInfo& command : commands) {
      if (command.audience == audience && command.name.starts_with(prefix))
        lines += fmt::format("  {:<17} {}\n", command.name, command.summary);
    }
    if (!lines.empty()) fmt::print("\n{}:\n{}", title, lines);
  }
  fmt::print(
      "\nWith no command, shows your progress and the next step.\n"
      "./plab COMMAND --help lists a command's options, and ./plab --version shows the version.\n"
      "LAB is 1, 01, or the lab's name. STAGE is LAB.N. ./plab list shows them all.\n");
}

/// Finds the command that `words` start with, and removes its name from them.
const CommandInfo& take_command(const Commands& commands, Strings& words) {
  for (std::string prefix;;) {
    const std::string typed{trim("./plab " + prefix)};
    if (words.empty()) throw InputError{fmt::format("{0} needs a command. See {0} --help.", typed)};
    const std::string word = words[0];
    if (asks_for_help({word})) {
      print_commands(commands, prefix);
      throw HelpShown{};
    }
    words.erase(words.begin());
    Strings choices;
    for (const CommandInfo& command : commands) {
      if (command.name == prefix + word) return command;
      if (!command.name.starts_with(prefix) || command.audience == Audience::scripts) continue;
      const std::string choice = split(command.name.substr(prefix.size()), ' ')[0];
      if (choices.empty() || choices.back() != choice) choices.push_back(choice);
    }
    if (word.starts_with("-")) {
      throw InputError{fmt::format(
          "{0} has no option '{1}'. A command comes first: see {0} --help.", typed, word)};
    }
    if (std::count(choices.begin(), choices.end(), word) == 0) {
      throw InputError{
          fmt::format("{} has no command '{}'. {}", typed, word, suggestion(word, choices))};
    }
    prefix += word + " ";
  }
}

void check_audience(const CommandInfo& command, const Project& project) {
  if (command.audience == Audience::students || command.audience == Audience::scripts) return;
  if (is_release(project.root)) {
    throw InputError{command.name +
                     " needs the whole course, with its solutions and hidden tests, and this is a "
                     "students' release.\n./plab test tests your stages, ./plab pack shows your "
                     "points on the visible tests, and ./plab doctor checks this machine."};
  }
  if (command.audience == Audience::maintainers && project.is_installed()) {
    throw InputError{command.name +
                     " needs a checkout of the project, and this plab is an installed package."};
  }
}

int dispatch(const Strings& arguments) {
  Strings words{arguments.begin() + 1, arguments.end()};
  if (words.empty()) words.emplace_back("status");
  if (words[0] == "--version") {
    fmt::print("plab " PLAB_VERSION "\n");
    return exit_done;
  }
  if (words[0] == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  const Commands commands = all_commands();
  const CommandInfo& command = take_command(commands, words);
  const Project project{folder_of_program(arguments[0]), environment_value("PLAB_WORK")};
  if (!asks_for_help(words)) check_audience(command, project);
  if (command.run == nullptr) {
    project.build_targets({command.program});
    replace_process(project.program(command.program), arguments);
  }
  CommandLine line{command, words, project};
  return command.run(line);
}

}  // namespace
}  // namespace plab::cli

int main(int count, char** arguments) {
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);  // Results arrive as they come, even in a pipe.
  try {
    return plab::cli::dispatch({arguments, arguments + count});
  } catch (const plab::cli::HelpShown&) {
    return plab::exit_done;
  } catch (const std::exception& error) {
    fmt::print(stderr, "plab: {}\n", plab::printable(error.what()));
    return plab::exit_bad_input;
  }
}
