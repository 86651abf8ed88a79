#include "student.hpp"

namespace plab {
namespace {

class Ghosts : public Student {
  void SetUp() override {
    if (project.tool("scenes").empty()) GTEST_SKIP() << "this build has no scenes";
  }
};

using FullGhosts = Ghosts;

TEST_F(FullGhosts, EachIsOfTheReferenceAsItIsNow) {
  int count = 0;
  for (const Lab& lab : course.labs()) {
    const fs::path folder = project.root / "labs" / lab.id;
    for (const fs::path& trace : folder_entries(folder / "ghosts")) {
      const fs::path scene = folder / "scenes" / trace.filename();
      const fs::path preset = fs::exists(scene) ? scene : folder / "presets" / trace.filename();
      EXPECT_THAT(plab({"demo", preset, "--ghost", "--headless", "--time", "5"}),
                  warns(0, "matches the reference for"))
          << "Run ./plab author ghosts " << lab.id;
      ++count;
    }
  }
  EXPECT_GT(count, 5);
}

TEST_F(Ghosts, ARightAnswerMatchesAndAWrongOneIsToldWhereItParts) {
  const Strings run{"run", "bouncing/ball", "--headless", "--time", "5"};
  const auto run_with = [&](const Strings& more) {
    Strings words = run;
    words.insert(words.end(), more.begin(), more.end());
    return plab(words).err;
  };
  EXPECT_THAT(plab(run), warns(0, "shows the scene with every stage written"));
  solve("1");
  EXPECT_THAT(plab(run), warns(0, "matches the reference for the 5 s"));

  edit("1.1", "0.5 * gravity * t * t", "gravity * t * t");
  EXPECT_THAT(run_with({}),
              testing::ContainsRegex("differs from the reference at frame [1-9].* particle 0 is"));
  // There is no ghost of any other run.
  for (const Strings& other : {Strings{"--set", "gravity=5"}, {"--seed", "2"}, {"--no-ghost"}}) {
    EXPECT_THAT(run_with(other), Not(HasSubstr("reference"))) << other[0];
  }
}

TEST_F(Ghosts, AStageIsJudgedWhileLaterOnesAreUnwritten) {
  const Strings run{"run", "bouncing/ball", "--headless", "--time", "5"};
  solve("1.0");
  solve("1.1");
  EXPECT_THAT(plab(run), warns(0, "shows the scene with every stage written"));
  edit("1.1", "0.5 * gravity * t * t", "gravity * t * t");
  EXPECT_THAT(plab(run), warns(0, "differs from the reference at frame"));
}

}  // namespace
}  // namespace plab
