#include "cli/command_line.hpp"

namespace plab::cli {
namespace {

constexpr int max_frames = 1'000'000;

}  // namespace

void CommandLine::add_student_commands() {
  CLI::App& tests = add(app_, "test", "Build and test your stages", [this](Context c) {
    return test_.debug || test_.prepare_debug ? debug(c, test_) : test(c, test_);
  });
  tests.add_option("LAB_OR_STAGE", test_.selection, "Default: the whole course");
  tests.add_flag("--solution", test_.solution, "Test the reference solution");
  tests.add_flag("--started", test_.started, "Leave out the stages that you have not touched");
  add_seed(tests, test_.seed, "Try other random inputs");
  tests.add_option("--junit", test_.junit, "Write the results as JUnit XML too")->type_name("FILE");
  CLI::Option* json = tests.add_flag("--json", test_.json, "Print the results as JSON");
  CLI::Option* sanitize = tests.add_flag("--sanitize", test_.sanitize,
                                         "Look for memory errors and undefined behaviour");
  CLI::Option* debugger =
      tests.add_flag("--debug", test_.debug, "Open the first failing test in a debugger")
          ->excludes(json, sanitize);
  tests.add_flag("--prepare-debug", test_.prepare_debug, "Make it ready for an editor's debugger")
      ->excludes(json, sanitize, debugger);

  CLI::App& watches =
      add(app_, "watch", "Test a stage each time that you save it", [this](Context c) {
        return watch(c, selection_,
                     watched_scene_->count() > 0 ? std::optional{scene_} : std::nullopt);
      });
  watches.add_option("LAB_OR_STAGE", selection_, "Default: the whole course");
  watched_scene_ =
      watches.add_option("--scene", scene_.scene, "Keep a scene open too. Default: your stage's")
          ->type_name("[SCENE]")
          ->expected(0, 1);
  for (CLI::Option* option : add_window_options(watches)) option->needs(watched_scene_);
  add(app_, "new", "Start a scene of your own",
      [this](Context c) { return new_scene(c, selection_); })
      .add_option("NAME", selection_, "It will be called mine/NAME")
      ->required();
  add(app_, "hint", "Show the next of a stage's three hints", [this](Context c) {
    return hint(c, selection_);
  }).add_option("STAGE", selection_, "Default: your next stage");
  add(app_, "reset", "Put back the starter, and keep a copy of your file",
      [this](Context c) { return reset(c, selection_); })
      .add_option("LAB_OR_STAGE", selection_, "What to reset")
      ->required();
  CLI::App& packs = add(app_, "pack", "Make and test the zip to hand in",
                        [this](Context c) { return pack(c, selection_, out_); });
  packs.add_option("LAB", selection_, "Default: the last lab that you have started");
  packs.add_option("--out", out_, "The zip, or a folder for it. Default: LAB.zip");
  add(app_, "list", "List the labs, stages and scenes", [this](Context c) {
    return list(c, json_);
  }).add_flag("--json", json_, "Print them as JSON");
  add(app_, "doctor", "Check this machine", doctor);
}

/// Those that `watch` shares with `demo` and `run`.
std::vector<CLI::Option*> CommandLine::add_window_options(CLI::App& command) {
  const auto settings = [&](const char* name, Strings& values, const char* help) {
    return command.add_option(name, values, help)->type_name("KEY=VALUE")->allow_extra_args(false);
  };
  return {settings("--set", scene_.settings, "Set a parameter"),
          settings("--versus", scene_.versus, "Show a second variant, with this parameter"),
          command.add_option("--size", scene_.size, "Of the window or picture")->type_name("WxH"),
          command.add_flag("--present", scene_.present,
                           "Use large type, for a lecture hall or a slide"),
          command.add_flag_callback(
              "--ghost", [this] { scene_.ghost = true; },
              "Compare with the reference's ghost, even in a demo"),
          command.add_flag_callback(
              "--no-ghost", [this] { scene_.ghost = false; }, "Leave the reference's ghost out"),
          command.add_flag("--full-screen", scene_.full_screen, "Fill the screen"),
          command
              .add_option("--scale", scene_.scale,
                          "Pixels to a point of the window. Default: the desktop's")
              ->type_name("FACTOR"),
          command
              .add_option("--timeline", scene_.timeline_megabytes,
                          "Memory for past frames. Default: 512")
              ->type_name("MIB")
              ->check(CLI::Range(1, 1 << 20).description(""))};
}

void CommandLine::add_scene_command(const char* name, const char* help, bool reference) {
  CLI::App& command =
      add(app_, name, help, [this, reference](Context c) { return scene(c, scene_, reference); });
  command.add_option("SCENE", scene_.scene, "LAB/NAME, a lab, a stage, or a preset's path");
  add_window_options(command);
  command.add_flag("--describe", scene_.describe, "List the scene's parameters and probes");
  add_seed(command, scene_.seed, "Seed the scene's random numbers");
  command.add_option("--threads", scene_.threads, "Default: one per core")
      ->check(CLI::Range(1, 1024));
  command.add_flag("--headless", scene_.headless, "Open no window; any file to write implies it");
  CLI::Option* frames =
      command.add_option("--frames", scene_.frames, "Stop after these frames, at 60 a second")
          ->check(CLI::Range(0, max_frames));
  command.add_option("--time", scene_.time, "Stop after these seconds")
      ->check(CLI::Range(0.0, 10'000.0))
      ->excludes(frames);
  command.add_option("--write-job", scene_.job_file)->group("");  // The viewer's own.
  command.add_option("--png", scene_.png, "Write the last frame")->type_name("FILE");
  command.add_option("--csv", scene_.csv, "Write every frame's probes")->type_name("FILE");
  command.add_option("--video", scene_.video, "Write a film: .mp4 or .gif")->type_name("FILE");
  command
      .add_option("--export", scene_.exported,
                  "Write geometry (.ply, .obj, .vtk, .xyz) or a baked .png. With #### in its "
                  "name, a series")
      ->type_name("FILE");
  command.add_option("--every", scene_.every, "Take each Nth frame for --video and --export")
      ->check(CLI::Range(1, max_frames));
}

}  // namespace plab::cli
