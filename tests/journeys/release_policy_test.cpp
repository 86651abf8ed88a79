/// \file
/// What the course file decides about a release: when solutions go out, and the points shown.
#include <regex>

#include "course/marking.hpp"
#include "publish/material/deck.hpp"
#include "publish/release/handout.hpp"
#include "releases.hpp"
#include "runner/progress.hpp"

namespace plab {
namespace {

TEST_F(Releasing, NoCommandPublishesTheSolutionOfAnOpenLab) {
  const std::string past = "time_zone = \"UTC\"\n[lab.1]\ndue = 2001-03-01\n";
  const FileSet reasons{
      {"", "no due date"},
      {"[lab.1]\ndue = 2999-01-01T00:00:00Z\n", "until 2999-01-01"},
      {past + "[[extension]]\nstudent = \"s1\"\nlab = 1\ndue = 2998-01-01\n", "until 2998-01-01"},
      {past + "late = { percent_per_day = 0 }\n", "without limit"},
      {past + "late = { charged_by = \"platform\" }\n", "without limit"}};
  for (const auto& [course_file, reason] : reasons) {
    home.write("course.toml", course_file);
    EXPECT_THAT(release({"--labs", "1", "--solutions", "1"}),
                warns(2, "solution of 01_bouncing", reason, "--publish-early"));
  }
  home.write("course.toml", "[lab.1]\ndue = 2999-01-01T00:00:00Z\n");
  for (const Strings& line : {Strings{"release", "out", "--labs", "2", "--supply"},
                              {"slides", "--out", "out", "--solutions", "1"},
                              {"docs", "--out", "out", "--solutions", "1"},
                              {"classroom50", "--out", "out", "--lab", "2", "--supply", "1"}}) {
    EXPECT_THAT(plab(line), warns(2, "until 2999-01-01", "--publish-early")) << line[0];
  }
  EXPECT_FALSE(fs::exists(out));

  EXPECT_THAT(release({"--labs", "1", "--solutions", "1", "--publish-early"}),
              warns(0, "Warning: this publishes the solution of 01_bouncing"));
  EXPECT_TRUE(fs::exists(out / "solutions/01_bouncing/2_impact.cpp"));
  EXPECT_THAT(release({"--solutions", "1"}), prints(0, "Nothing has changed"));
}

TEST_F(Releasing, AReleaseNeedsTheCourseFileOfTheLastOne) {
  const Scratch elsewhere;
  const std::string spring = elsewhere.write("course.toml", "title = \"Spring\"\n");
  ASSERT_EQ(release({"--labs", "1", "--course", spring}).status, 0);
  EXPECT_EQ(read_release_record(out)->course_file, ".../course.toml");
  EXPECT_THAT(release({}), warns(2, "course file .../course.toml", "has none", "--course FILE"));
  home.write("course.toml", "title = \"Autumn\"\n");
  EXPECT_THAT(release({}), warns(2, "has course.toml", "--new-course-file"));
  EXPECT_THAT(read_file(out / "README.md"), says("# Spring"));

  EXPECT_THAT(release({"--new-course-file"}), prints(0, "Wrote release 2"));
  EXPECT_THAT(release({"--course", "./course.toml"}), prints(0, "Nothing has changed"));
  EXPECT_THAT(read_file(out / "README.md"), says("# Autumn"));
}

TEST_F(Releasing, ChangedPointsAndADroppedStageReachTheHandoutTheListAndTheUpdate) {
  ASSERT_EQ(release({"--labs", "1"}).status, 0);
  const fs::path clone = home / "clone";
  git_in(home.path(), {"clone", "-q", out, clone});
  write_file(clone / course.stage("1.4").file(), "// My attempt.\n");
  home.write("course.toml",
             "[lab.1]\ndue = 2999-01-01T12:00:00Z\npoints = { 1 = 12.5, 4 = 0, 5 = 0 }\n"
             "hidden_share = 0.4\nextension_stages = \"bonus\"\n");
  ASSERT_EQ(release({}).status, 0);

  const std::string total = "The mark is out of 77.5 points. Extension stages earn bonus points";
  const std::string share = "Hidden tests decide 40%";
  EXPECT_THAT(plab_in(clone, {"update"}),
              prints(0, "Stage 1.1 is now worth 12.5 points, instead of 10", "Stage 1.4 is dropped",
                     total, share, "due on 2999-01-01 12:00"));
  EXPECT_THAT(plab_in(clone, {"list"}), prints(0, "12.5 points", "dropped", total, share));
  EXPECT_EQ(plab_in(clone, {"list", "--json"}).json()["labs"][0]["max_score"], 77.5);
  EXPECT_THAT(read_file(clone / "labs/01_bouncing/README.md"),
              says("`1_free_fall.cpp` | 40 | 12.5 |", "`4_lifetimes.cpp` | 40 | dropped |",
                   "`0_warm_up.cpp` | 20 | 0 |", total, share));
  EXPECT_EQ(read_file(clone / course.stage("1.4").file()), "// My attempt.\n");

  const Course changed{project.root, home / "course.toml"};
  EXPECT_THAT(prepare_decks(project.root, {{&changed.lab("1")}, {}}).back().markdown,
              says("| 1.1 Free fall | 12.5 |", "| 1.5 Shadow | dropped |", share));
}

TEST_F(Student, IsNotSentToAStageThatIsDropped) {
  home.write("course.toml", "[lab.1]\npoints = { 1 = 0 }\n");
  const Course changed{project.root, home / "course.toml"};
  EXPECT_EQ(Progress(project, changed).next({&changed.stage("1.1"), &changed.stage("1.4")})->id,
            "01.4");
}

TEST_F(Student, ReadsPointsInAHandoutOnlyWhereAReleaseRewritesThem) {
  const std::regex stated{
      R"((worth|minutes,) [0-9]+ points|[0-9]%\** of (the|a stage's) (points|mark))"};
  for (const Lab& lab : course.labs()) {
    const std::string handout = read_file(project.root / "labs" / lab.id / "README.md");
    const std::string deck = read_file(project.root / "slides" / (lab.id + ".md"));
    EXPECT_EQ(with_current_points(deck, lab), deck) << lab.id;
    EXPECT_EQ(with_current_points(handout, lab), handout) << lab.id;
    if (contains(handout, "**Marks.**")) {
      EXPECT_EQ(with_current_marking(handout, lab), handout) << lab.id;
    }
    EXPECT_FALSE(std::regex_search(handout, stated)) << lab.id;
  }
  const Lab& lab = course.lab("1");
  EXPECT_EQ(
      with_current_marking("| Stage | Points |\n|---|---|\n| 1.3 a \\| b | 1 |\n\nEnd\n", lab),
      "| Stage | Points |\n|---|---|\n| 1.3 a \\| b | 30 |\n\n**Marks.** " + total_text(lab) +
          "\nHidden tests decide 25% of each stage's points.\n\nEnd\n");
}

}  // namespace
}  // namespace plab
