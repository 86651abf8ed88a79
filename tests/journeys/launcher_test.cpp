#include <thread>

#include "runner/parallel_build.hpp"
#include "student.hpp"

namespace plab {
namespace {

/// A copy of the launcher, on a machine whose tools are scripts that note how they were called.
class Launcher : public testing::Test {
 protected:
  Launcher() {
    fs::create_directories(machine / "my course/framework");
    for (const char* name : {"plab", "environment.yml", "framework/cmake", "framework/cli"}) {
      fs::copy(fs::path{PLAB_ROOT} / name, machine / "my course" / name,
               fs::copy_options::recursive);
    }
    machine.write("my course/labs/02_emitters/lab.toml", "");
    machine.write("calls", "");
    fake("id", "echo 0");
    fake("sudo", "exit 1");
    fake("apt-get", R"sh([ "$1" = update ] || : >"$MACHINE/absent")sh");
    fake("dpkg-query", R"(shift 3
for name; do grep -qxF "$name" "$MACHINE/absent" || printf ' %s=installed ' "$name"; done)");
    fake("micromamba", R"(case $1 in
  create) mkdir -p "$4" ;;
  run) echo "export CONDA_PREFIX='fake'" ;;
esac)");
    fake("cmake", R"(if [ "$1" = --preset ]; then
  printf 'build %s: phony\n' plab_host plab_viewer tests_02_emitters scenes_02_emitters >"build/$2/build.ninja"
  exit
fi
[ ! -e "$MACHINE/broken" ] || { echo 'a.cpp:1: error: broken'; exit 1; }
echo '[1/1] Linking CXX executable bin/plab'
mkdir -p "$2/bin" && cp "$MACHINE/tools/program" "$2/bin/$4")");
    fake("program", R"(printf '%s|' "$PWD" "$@"; exit 7)");
    machine.write("absent", "");
  }

  void fake(const std::string& name, const std::string& script) const {
    const fs::path path = machine.write(
        "tools/" + name, "#!/bin/sh\necho \"" + name + " $*\" >>\"$MACHINE/calls\"\n" + script);
    fs::permissions(path, fs::perms::owner_all);
  }

  Result launch(Strings arguments, const std::string& launcher = "my course/plab") const {
    machine.write("calls", "");
    arguments.insert(arguments.begin(), {"sh", launcher});
    return run_in(machine.path(),
                  {arguments,
                   {"PATH=" + (machine / "tools").string() + ":" + environment_value("PATH"),
                    "MACHINE=" + machine.path().string(), "PLAB_ROUTE=", "PLAB_PRESET=",
                    "XDG_CACHE_HOME=" + (machine / "cache").string()}});
  }
  std::string calls() const { return read_file(machine / "calls"); }

  Scratch machine;
};

TEST_F(Launcher, PassesOnArgumentsFolderAndStatusAndKeepsProgressOffTheResults) {
  fs::create_symlink("my course/plab", machine / "link");
  const Result result = launch({"test", "a b", "*"}, "link");
  EXPECT_EQ(result.out, machine.path().string() + "|test|a b|*|");
  EXPECT_THAT(result, warns(7, "Configuring", "Building [1/1] plab"));
}

TEST_F(Launcher, InstallsOnlyWhatTheCommandNeeds) {
  machine.write("absent", "libglm-dev\nlibassimp-dev\nlibsfml-dev\n");
  EXPECT_THAT(launch({"doctor"}), prints(1, "missing: libglm-dev\n"));
  EXPECT_THAT(calls(), Not(says("apt-get")));
  EXPECT_THAT(launch({"test", "1"}), warns(7, "apt-get install"));
  EXPECT_THAT(calls(), says("--no-install-recommends libglm-dev\n"));
  machine.write("absent", "libassimp-dev\nlibsfml-dev\n");
  launch({"demo", "--headless"});
  EXPECT_THAT(calls(), says("--no-install-recommends libassimp-dev\n", "cmake --preset default"));
  machine.write("absent", "libsfml-dev\n");
  launch({"demo"});
  EXPECT_THAT(calls(), says("--no-install-recommends libsfml-dev\n", "cmake --preset default"));
}

TEST_F(Launcher, ReadsThePackagesOfEachCommandFromItsFile) {
  const std::vector<std::pair<Strings, std::string>> cases{
      {{"test", "1"}, ""},
      {{"test", "--debug"}, " gdb"},
      {{"demo", "--csv=a.csv"}, " libassimp-dev"},
      {{"run", "--csv", "a.csv", "--png", "a.png"}, " libassimp-dev libsfml-dev"},
      {{"demo", "--video", "a.mp4"}, " libassimp-dev libsfml-dev ffmpeg"},
      {{"demo", "--video", "a.mp4", "--help"}, ""},
      {{"watch", "--scene"}, " libassimp-dev libsfml-dev"},
      {{"grade"}, " bubblewrap"},
      {{"author", "ghosts"}, " libassimp-dev"},
      {{"bench", "1.1"}, ""},
      {{"bench", "solvers/cloth"}, " libassimp-dev lammps"},
      {{"bench", "--json"}, " libassimp-dev libsfml-dev bubblewrap lammps"}};
  for (const auto& [arguments, packages] : cases) {
    machine.write("absent",
                  "libglm-dev\nlibassimp-dev\nlibsfml-dev\nffmpeg\ngdb\nbubblewrap\nlammps\n");
    EXPECT_EQ(launch(arguments).status, 7);
    EXPECT_THAT(calls(), says("--no-install-recommends libglm-dev" + packages + "\n"))
        << join(arguments, " ");
  }
}

TEST_F(Launcher, AReleaseInstallsAndBuildsNothingForACommandThatItRefuses) {
  machine.write("my course/.release/release.toml", "");
  machine.write("absent", "bubblewrap\n");
  launch({"grade"});
  EXPECT_THAT(calls(), says("--target plab\n"));
  EXPECT_THAT(calls(), Not(says("apt-get")));
}

TEST_F(Launcher, AFirstBuildAlsoMakesWhatTheCommandWillAskFor) {
  launch({"test", "2.1"});
  EXPECT_THAT(calls(), says("--target plab plab_host tests_02_emitters\n"));
  launch({"test", "2.1"});
  EXPECT_THAT(calls(), says("--target plab\n"));
  launch({"demo", "emitters/fireworks"});
  EXPECT_THAT(calls(), says("--target plab_cli_scenes plab_host scenes_02_emitters plab_viewer\n"));
}

TEST_F(Launcher, SaysThatItWaitsForAnotherBuildAndThatASlowOneGoesOn) {
  launch({});
  // The first build holds the lock until the second has said that it waits, and then for one tick.
  fake("sleep", "exec /bin/sleep 0.1");
  fake("cmake", R"(cd "$MACHINE" && : >building
until grep -qs Waiting second && grep -qs 'so far' first; do /bin/sleep 0.1; done)");
  machine.write("both", R"(sh 'my course/plab' 2>first &
until [ -e building ]; do sleep 0.1; done
sh 'my course/plab' 2>second
wait)");
  launch({}, "both");
  EXPECT_THAT(read_file(machine / "first"), says("Building (5 s so far)"));
  EXPECT_THAT(read_file(machine / "second"), says("Waiting for another plab command"));
}

TEST_F(Launcher, ConfiguresAgainOnlyWhenTheProjectHasMoved) {
  launch({"demo"});
  EXPECT_THAT(launch({"test"}).err, Not(says("Configuring")));
  fs::rename(machine / "my course", machine / "moved");
  EXPECT_THAT(launch({"test"}, "moved/plab"), warns(7, "has moved", "Configuring"));
}

TEST_F(Launcher, WithoutRootMakesACondaEnvironmentOnce) {
  fake("id", "echo 1000");
  machine.write("absent", "libglm-dev\n");
  EXPECT_THAT(launch({"test"}), warns(7, "conda environment"));
  EXPECT_THAT(calls(), says("micromamba create", "cmake --preset conda"));
  EXPECT_THAT(calls(), Not(says("apt-get")));
  EXPECT_EQ(launch({"test"}).status, 7);
  EXPECT_THAT(calls(), Not(says("micromamba")));
}

TEST_F(Launcher, OnAMacAsksForSfml3) {
  fake("id", "echo 1000");
  fake("uname", "echo Darwin");
  machine.write("absent", "libglm-dev\n");
  EXPECT_THAT(launch({"test"}), warns(7, "'sfml>=3'"));
  EXPECT_THAT(calls(), says("micromamba create", " sfml>=3\n"));
  EXPECT_THAT(calls(), Not(says("bubblewrap")));
}

TEST_F(Launcher, AFailedBuildShowsItsErrorAndRunsNoStaleProgram) {
  launch({});
  machine.write("broken", "");
  const Result result = launch({});
  EXPECT_THAT(result, warns(2, "a.cpp:1: error: broken", "did not build"));
  EXPECT_EQ(result.out, "");
}

TEST(StageBuilds, ShowProgressOnlyWhenTheyAreSlow) {
  testing::internal::CaptureStderr();
  build_in_parallel(2, [](std::size_t) {});
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  testing::internal::CaptureStderr();
  build_in_parallel(1, [](std::size_t) { std::this_thread::sleep_for(std::chrono::seconds{6}); });
  EXPECT_THAT(testing::internal::GetCapturedStderr(), says("Building [0/1] stages (5 s so far)"));
}

using RealLauncher = Student;

TEST_F(RealLauncher, GivesAVerdictFromAnotherFolder) {
  const fs::path stamp = project.build / "configured.txt";
  if (!fs::exists(stamp)) GTEST_SKIP() << "this build was not made by ./plab";
  const bool conda = contains(read_file(stamp), "/plab/environment-");
  variables = {"PLAB_PRESET=" + project.build.filename().string(),
               conda ? "PLAB_ROUTE=conda" : "PLAB_ROUTE=system"};
  solve("1.5");
  Command launcher = command({"test", "1.5", "--json"});
  launcher.arguments[0] = project.root / "plab";
  const Result result = run_in(home.path(), launcher);
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(statuses(result.json()), ElementsAre("passed"));
}

TEST_F(RealLauncher, AFirstVerdictBuildsNoScenesAndNoGrader) {
  if (!fs::exists(project.build / "build.ninja")) GTEST_SKIP() << "this build does not use Ninja";
  const ProcessResult steps = run_captured(
      {{"ninja", "-C", project.build, "-t", "commands", "plab", "plab_host", "tests_01_bouncing"}});
  ASSERT_THAT(steps.output, says("bin/plab_host"));
  for (const char* part : {"framework/viewer/", "framework/render/", "framework/runtime/",
                           "framework/grading/", "import.cpp", "libassimp"}) {
    EXPECT_FALSE(contains(steps.output, part)) << part;
  }
}

}  // namespace
}  // namespace plab
