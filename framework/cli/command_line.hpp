#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <memory>

#include "cli/commands.hpp"
#include "cli/teacher/commands.hpp"
#include "scene/preset.hpp"

namespace plab::cli {

/// Declares the commands, in the files options_*.cpp, and runs the one that the command line chose.
class CommandLine {
 public:
  CommandLine();
  int run(int count, char** arguments);

 private:
  using Action = std::function<int(Context)>;

  CLI::App& add(CLI::App& parent, const char* name, const char* help, const Action& action);

  template <class Arguments>
  struct Declared {
    CLI::App& app;
    Arguments given{};
  };
  template <class Arguments>
  Declared<Arguments>& add_for_teacher(const char* name, const char* help) {
    CLI::App& command = *app_.add_subcommand(name, help);
    const auto declared = std::make_shared<Declared<Arguments>>(Declared<Arguments>{command});
    command.add_option("--course", course_file_, "The course file. Default: course.toml")
        ->type_name("FILE");
    command.callback([this, declared] {
      chosen_ = [this, declared](Context c) { return teach(c, declared->given, words_); };
    });
    return *declared;
  }

  template <class Seed>
  static CLI::Option* add_seed(CLI::App& command, Seed& seed, const char* help) {
    return command.add_option("--seed", seed, help)
        ->check(CLI::Range(std::int64_t{0}, max_seed).description(""));
  }

  void add_student_commands();
  std::vector<CLI::Option*> add_window_options(CLI::App& command);
  void add_scene_command(const char* name, const char* help, bool reference);
  void add_release_commands();
  void add_grading_commands();
  void add_author_check(CLI::App& author);
  void add_author_commands();
  std::string usage_problem(const CLI::ParseError& error);

  CLI::App app_{"plab: a course on particle systems", "./plab"};
  Action chosen_ = status;
  Strings words_;
  TestArguments test_;
  SceneArguments scene_;
  CLI::Option* watched_scene_ = nullptr;
  std::string selection_, out_, course_file_;
  bool json_ = false, full_ = false;
};

}  // namespace plab::cli
