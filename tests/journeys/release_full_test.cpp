/// \file
/// Releases that build a plab of their own, as a student's does.
#include "releases.hpp"

namespace plab {
namespace {

class FullRelease : public Releasing {
 protected:
  Command typed(const std::string& line) const {
    return {{"sh", "-c", "cd \"$0\" && exec " + line, clone},
            {"PLAB_WORK=", "PLAB_COURSE=", "DISPLAY="}};
  }
  Result type(const std::string& line) const { return run_in(clone, typed(line)); }
  void write_answers(const Strings& stages) const {
    for (const std::string& stage : stages)
      write_file(clone / course.stage(stage).file(), solution(stage));
  }

  void follow_the_readme() const {
    int count = 0;
    for (const std::string& line : split(read_file(clone / "README.md"), '\n')) {
      if (!line.starts_with("./plab")) continue;
      ++count;
      if (line.starts_with("./plab watch")) {
        ChildProcess watch{typed(line)};
        while (!contains(watch.result().output, "Watching")) {
          ASSERT_TRUE(watch.pump(1)) << watch.result().output;
        }
        continue;
      }
      // `test` gives 1 for a stage that is not started.
      if (line.starts_with("./plab test")) write_answers({"1.0"});
      EXPECT_THAT(type(line), prints(0)) << line;
    }
    EXPECT_GE(count, 10);
  }

  TemporaryFolder machine;
  const fs::path clone = machine.path() / "my clone";
};

TEST_F(FullRelease, EveryCommandOfTheReadmeWorksForTwoWeeks) {
  ASSERT_EQ(release({"--labs", "1"}).status, 0);
  git_in(machine.path(), {"clone", "-q", out, clone});
  follow_the_readme();
  EXPECT_THAT(type("./plab demo"), warns(2, "not published", "./plab run bouncing/fountain"));
  EXPECT_THAT(type("./plab test 1 --solution"), warns(2, "not published"));
  EXPECT_THAT(type("./plab borrow 1"), warns(2, "not published"));
  for (const char* line : {"selftest", "bench", "author check", "grade . --lab 1 --out marks",
                           "release more --labs 1", "classroom50 --lab 1 --out more"}) {
    EXPECT_THAT(type(std::string{"./plab "} + line), warns(2, "students' release", "./plab test"))
        << line;
  }
  write_file(clone / course.stage("1.0").file(), warm_up("return 3;"));
  EXPECT_THAT(type("./plab test 1.0 --debug </dev/null"), prints(1, "Breakpoint"));

  ASSERT_EQ(release({"--labs", "1-2", "--solutions", "1", "--publish-early"}).status, 0);
  EXPECT_THAT(type("./plab update"),
              prints(0, "release 2", "labs/02_emitters/README.md", "./plab borrow 01_bouncing"));
  EXPECT_EQ(read_file(clone / course.stage("1.0").file()), warm_up("return 3;"));
  write_answers({"2.2", "2.3", "2.4", "2.8", "2.9"});
  EXPECT_THAT(type("./plab test 2.9"), prints(1, "./plab borrow 1"));
  ASSERT_EQ(type("./plab borrow 1").status, 0);
  EXPECT_THAT(type("./plab test 2.9"), prints(0));
  EXPECT_THAT(type("./plab run 2.9 --headless"), warns(0, "next stage to write is 02.1"));
  EXPECT_THAT(type("./plab pack 2"), prints(0, "Your own 2.1, 2.2", "So 2.4, 2.8 may earn"));
  follow_the_readme();
}

TEST_F(FullRelease, LabsThatBorrowHeadersOfOthersBuildWithSuppliedStagesAlone) {
  ASSERT_EQ(release({"--labs", "11", "--supply"}).status, 0);
  git_in(machine.path(), {"clone", "-q", out, clone});
  for (const Stage* stage : course.select("11")) write_answers({stage->id});
  EXPECT_THAT(type("./plab test"), prints(0));
  const Result run = type("./plab run 11 --headless --frames 2");
  EXPECT_THAT(run, prints(0, "frame 2"));
  EXPECT_THAT(run.err, Not(says("next stage")));
  EXPECT_THAT(run.err, says("needs lab 02", "which your course has not released"));
}

TEST_F(FullRelease, AnAutograderBuildsItsBundleAndGradesACheckout) {
  ASSERT_EQ(plab({"classroom50", "--lab", "2", "--out", clone}).status, 0);
  solve("1");
  solve("2");
  home.write("tests/02_emitters/1_births.cpp", "The student's copy of a test is not used.");
  ASSERT_THAT(run_in(home.path(), {{"python3", clone / "autograder.py"}, classroom50_variables()}),
              prints(0));
  const Json result = Json::parse(read_file(home / "result.json"));
  EXPECT_EQ(result["tests"].size(), course.lab("2").stages.size());
  EXPECT_EQ(result["score"], result["max-score"]);
}

}  // namespace
}  // namespace plab
