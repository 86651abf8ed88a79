/// \file
/// The commands, one file each. command_line.hpp alone knows the command line. Each returns the
/// exit status, or throws InputError. A `selection` is a lab, a stage, or "" for the whole course.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "runner/test_runner.hpp"

namespace plab::cli {

struct Context {
  const Project& project;
  const Course& course;
  std::string_view named_course_file{};  ///< By `--course` or PLAB_COURSE.
};

struct TestArguments {
  std::string selection;
  std::uint64_t seed = 1;
  bool solution = false, json = false, sanitize = false, debug = false, started = false;
  std::string junit{};
  bool prepare_debug = false;
};

struct SceneArguments {
  std::string scene;
  Strings settings;
  Strings versus;
  std::optional<std::uint64_t> seed;
  int threads = 0;
  bool headless = false, describe = false, present = false, full_screen = false;
  std::string scale;
  int timeline_megabytes = 512;
  std::optional<int> frames;
  std::optional<double> time;
  std::string size = "1280x720";
  std::string png, csv, video, exported;
  int every = 1;
  std::optional<bool> ghost;
  std::string last_stage;  ///< If given, `demo` leaves every later stage unwritten.
  std::string job_file;    ///< If given, the job is written here for a window that is open already.
};

int status(Context context);
int list(Context context, bool json);
int test(Context context, const TestArguments& arguments);
int debug(Context context, const TestArguments& arguments);
/// With `shown`, it keeps a scene open: that one, or if it names none, the selection's.
int watch(Context context, const std::string& selection,
          const std::optional<SceneArguments>& shown);
int new_scene(Context context, const std::string& given);
int hint(Context context, const std::string& selection);
int reset(Context context, const std::string& selection);
int pack(Context context, const std::string& lab, const std::string& out);
int doctor(Context context);
int update(const Project& project, const std::string& address);
/// With no lab, it says what is borrowed, or with `stop` gives all back.
int borrow(Context context, const std::string& lab_name, bool stop);
/// `demo` with the reference, `run` without.
int scene(Context context, const SceneArguments& arguments, bool reference);
int author_starters(Context context, const std::string& selection);
int author_pictures(Context context, const std::string& lab_name);
int author_ghosts(Context context, const std::string& lab_name);
int author_check(Context context, const std::string& selection, int seeds, bool brief = false);
int bench(Context context, const std::string& selection, bool json);
int selftest(Context context, bool full);

/// What to do next among `stages`, or else in the course, with the commands for it.
std::string next_step(Context context, const Stages& stages);

/// Opens a failing test in gdb or lldb, stopped in the stage's functions.
void debug_test(Context context, const TestRunner& suite, const Stage& stage,
                const TestVerdict& failing, const StageLibraries& cast, std::uint64_t seed);

/// Throws InputError for a command that a students' release, or an installed package, cannot do.
void require_possible(const Project& project, const std::string& command);

/// Whether a window can be expected to open.
bool has_display();

}  // namespace plab::cli
