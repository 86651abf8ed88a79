#include "releases.hpp"

namespace plab {
namespace {

class Package : public Releasing {
 protected:
  void SetUp() override {
    if (project.tool("graphics").empty() || !project.tool("sanitized").starts_with("OFF"))
      GTEST_SKIP() << "A package is made of a whole, plain build.";
  }

  /// Runs in a folder of its own, and where namespaces allow it, with no checkout to be seen.
  Result elsewhere(Strings words) const {
    const Strings hiding{"bwrap",      "--dev-bind", "/",           "/", "--tmpfs",
                         project.root, "--tmpfs",    project.build, "--"};
    if (hides_) words.insert(words.begin(), hiding.begin(), hiding.end());
    return run_in(home.path(),
                  {words,
                   {"PLAB_WORK=", "PLAB_COURSE=", "DISPLAY=",
                    "XDG_CACHE_HOME=" + (machine.path() / "cache").string(),
                    "PATH=" + (prefix / "bin").string() + ":" + environment_value("PATH")}});
  }

  void install() const {
    ASSERT_THAT(run_in(home.path(), {{project.tool("cmake"), "--install", project.build, "--prefix",
                                      machine.path() / "first"}}),
                prints(0));
    fs::rename(machine.path() / "first", prefix);
  }

  void expect_consumer_to_work(const std::string& option) const {
    const fs::path source = machine.path() / "consumer";
    fs::copy(project.root / "tests/journeys/consumer", source);
    const std::string cmake = project.tool("cmake");
    ASSERT_THAT(elsewhere({cmake, "-G", "Ninja", "-S", source, "-B", source / "build", option}),
                prints(0));
    ASSERT_THAT(elsewhere({cmake, "--build", source / "build"}), prints(0));
    EXPECT_THAT(elsewhere({source / "build/consumer"}), prints(0, "The box is 3 m away."));
    EXPECT_GT(fs::file_size(home / "box.png"), 2000U);
  }

  TemporaryFolder machine;
  const fs::path prefix = machine.path() / "my programs";

 private:
  bool hides_ = find_program("bwrap") &&
                run_captured({{"bwrap", "--dev-bind", "/", "/", "true"}}).status == 0;
};

TEST_F(Package, RunsDemosReleasesAndGradesAfterItIsMoved) {
  ASSERT_NO_FATAL_FAILURE(install());
  EXPECT_THAT(read_file(prefix / "lib/plab/toolchain.txt"), Not(says(project.root.string())));
  EXPECT_THAT(read_file(prefix / "share/plab/labs/03_sprites/sprite.glsl"), says(";"));
  EXPECT_THAT(elsewhere({"plab", "demo", "1", "--frames", "2", "--png", "a.png"}),
              prints(0, "Wrote"));
  EXPECT_THAT(elsewhere({"plab", "release", "out", "--labs", "1"}), prints(0));
  EXPECT_EQ(read_file(out / "labs/01_bouncing/5_shadow.cpp"),
            starter_text(project, course.stage("1.5")));
  EXPECT_TRUE(fs::exists(out / ".vscode/launch.json"));

  solve("1.5");
  EXPECT_THAT(elsewhere({"plab", "test", "1.5"}), prints(0, "✓ 01.5"));
  EXPECT_THAT(elsewhere({"plab", "grade", "labs", "--lab", "1", "--out", "marks"}), prints(0));
  EXPECT_EQ(grades("marks").at("submissions").at(0).at("score"), 10);
  EXPECT_THAT(elsewhere({"plab", "selftest"}), warns(2, "installed package"));
}

using FullPackage = Package;

TEST_F(FullPackage, CPackMakesAnArchiveInWhichAnotherProjectFindsTheFramework) {
  const fs::path cpack = fs::path{project.tool("cmake")}.replace_filename("cpack");
  ASSERT_THAT(run_in(machine.path(),
                     {{cpack, "--config", project.build / "CPackConfig.cmake", "-B", "packed"}}),
              prints(0));
  fs::create_directory(prefix);
  ASSERT_THAT(
      run_in(prefix, {{"sh", "-c", "tar -xzf ../packed/plab-*.tar.gz --strip-components=1"}}),
      prints(0));
  EXPECT_THAT(elsewhere({"plab", "demo", "cloth/lecture", "--frames", "1", "--headless"}),
              prints(0, "frame 1"));
  expect_consumer_to_work("-Dplab_ROOT=" + prefix.string());
}

TEST_F(FullPackage, AnotherProjectFetchesTheFrameworkFromGit) {
  const fs::path origin = machine.path() / "origin";
  write_file(origin / "CMakeLists.txt", read_file(project.root / "CMakeLists.txt"));
  fs::copy(project.root / "framework", origin / "framework", fs::copy_options::recursive);
  git_in(origin, {"init", "-q", "-b", "main"});
  commit_all(origin);
  expect_consumer_to_work("-DPLAB_URL=file://" + origin.string());
}

}  // namespace
}  // namespace plab
