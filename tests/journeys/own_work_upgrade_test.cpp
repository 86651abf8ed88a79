/// \file
/// Scenes, presets and a lab that were written for commit 22aa5df still build and run.
#include "course_copy.hpp"
#include "stored_files.hpp"

namespace plab {
namespace {

constexpr const char* old_own_work = "own_work_22aa5df/files";

TEST_F(Student, OwnScenesAndPresetsOfAnOlderReleaseRun) {
  if (project.tool("scenes").empty()) GTEST_SKIP() << "this build has no scenes";
  unpack_fixture(fs::path{old_own_work} / "labs/mine", home / "labs/mine");
  const auto headless = [&](Strings arguments) {
    arguments.emplace_back("--headless");
    return plab(arguments);
  };
  EXPECT_THAT(headless({"run", "mine/wave", "--frames", "0"}), prints(0, "first_height", "1.2 m"));
  EXPECT_THAT(headless({"demo", "labs/mine/presets/moon.toml", "--frames", "2"}),
              prints(0, "frame 2"));

  const Result variants = headless({"demo", "labs/mine/presets/every_key.toml"});
  EXPECT_THAT(variants, prints(0, "frame 3"));
  for (const char* probe : {"speed +5 ", "rules +2", "gap +2 ", "gap +3.5 ", "rig_clips +0"})
    EXPECT_THAT(variants.out, testing::ContainsRegex(probe));

  EXPECT_THAT(headless({"run", "mine/everything", "--frames", "1"}),
              warns(0, "Stage 01.0: speed is not written yet"));
  EXPECT_THAT(headless({"demo", "mine/everything", "--set", "wrong=true"}),
              warns(1, "Stage 01.0: speed", "list of 2"));
}

TEST_F(FullOwnCourse, AnOwnLabOfAnOlderReleaseIsTestedShownGradedAndReleased) {
  unpack_fixture(old_own_work, root);
  EXPECT_THAT(launch({"author", "check", "50", "--seeds", "2"}), prints(0, " 0 failed"));
  EXPECT_THAT(launch({"run", "50", "--headless"}), warns(0, "Stage 50.1", "not written yet"));
  EXPECT_THAT(launch({"demo", "50", "--headless"}), prints(0, "energy"));
  EXPECT_THAT(launch({"release", "../out", "--labs", "50"}), prints(0, "Wrote release 1"));

  fs::copy(root / "solutions/50_orbits", scratch.path() / "answer");
  ASSERT_THAT(launch({"grade", "../answer", "--lab", "50", "--out", "../marks"}), prints(0));
  const Json grades = Json::parse(read_file(scratch.path() / "marks/grades.json"));
  EXPECT_EQ(grades.at("submissions").at(0).at("score"), 20);
}

}  // namespace
}  // namespace plab
