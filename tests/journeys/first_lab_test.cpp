#include "runner/progress.hpp"
#include "runner/stage_builder.hpp"
#include "student.hpp"
#include "support/digest.hpp"

namespace plab {
namespace {

using FirstLab = Student;

TEST_F(FirstLab, IsFailedFixedPackedAndGradedWithFullMarks) {
  EXPECT_THAT(plab({}), prints(0, "Next: stage 01.0", "labs/01_bouncing/0_warm_up.cpp"));
  solve("1.0");
  EXPECT_THAT(plab({"test", "1.0"}), prints(0, "✓ 01.0", "Next: stage 01.1"));

  edit("1.1", R"(not_written("01.1", "free_fall_position", start, gravity, t);)",
       "return gravity * t * t + start.velocity * t + start.position;");
  EXPECT_THAT(plab({"test", "1.1"}),
              prints(1, "✗ 01.1", "labs/01_bouncing/1_free_fall.cpp", "given     start at",
                     "t = 3 s", "expected  (7, 17, -3) m", "got       (7, -28, -3) m",
                     "the ½ is missing", "`launch_velocity` is not written", "./plab hint 1.1"));

  const Result nudge = plab({"hint"});
  EXPECT_THAT(nudge, prints(0, "Stage 01.1", "Hint 1 of 3"));
  EXPECT_THAT(nudge.out, Not(says("Hint 2")));
  EXPECT_THAT(plab({"hint", "1.1"}), prints(0, "Hint 2 of 3"));
  EXPECT_THAT(plab({"hint", "1.1"}), prints(0, "Hint 1 of 3", "Hint 3 of 3", "½·g·t²"));

  edit("1.1", "return gravity * t * t", "return 0.5 * gravity * t * t");
  EXPECT_THAT(plab({}), prints(0, "changed, and not tested since"));
  EXPECT_THAT(plab({"test", "1.1"}), prints(1, "2 of 4", "is not written yet"));
  solve("1");
  EXPECT_THAT(plab({"test", "1"}), prints(0, "110 of 110 points", "./plab pack 1"));
  EXPECT_THAT(plab({}), prints(0, "8 of 8 stages pass"));

  const Result packed = plab({"pack"});
  ASSERT_THAT(packed, prints(0, "110 of 110 points", "01_bouncing.zip", "Receipt  "));
  const std::string receipt = packed.out.substr(packed.out.find("Receipt  ") + 9, 16);
  fs::rename(home / "01_bouncing.zip", home / "zoe.zip");
  for (const char* handed_in : {"zoe.zip", "."}) {
    EXPECT_THAT(plab({"grade", handed_in, "--lab", "1", "--out", "marks"}),
                prints(0, "100 / 100", receipt));
  }
  EXPECT_THAT(read_file(home / "marks/feedback/zoe.txt"), says(receipt, "100 / 100"));
  const Json book = grades("marks");
  ASSERT_EQ(book.at("submissions").size(), 2U);
  for (const Json& entry : book.at("submissions")) {
    EXPECT_EQ(entry.at("score"), 100);
    EXPECT_THAT(statuses(entry), testing::Each("passed"));
  }
}

TEST_F(FirstLab, UntouchedIsNotStartedAndScoresZero) {
  const Result text = plab({"test", "1"});
  EXPECT_THAT(text, prints(1, "not started", "0 of 110 points", "Next: stage 01.0"));
  EXPECT_THAT(text.out, Not(says("✗")));
  EXPECT_THAT(plab({"test"}), prints(1, "Lab 01 Bouncing particles: not started"));
  EXPECT_THAT(plab({"pack"}), warns(2, "you have not started a lab"));

  ASSERT_THAT(plab({"grade", ".", "--lab", "1", "--out", "marks"}), prints(0, "0 / 100"));
  EXPECT_THAT(statuses(grades("marks")["submissions"][0]), testing::Each("not_started"));
}

TEST_F(FirstLab, ACommentIsNoStart) {
  save("1.5", read_file(file("1.5")) + "// By Zoë.\n");
  EXPECT_THAT(statuses(plab({"test", "1.5", "--json"}).json()), ElementsAre("not_started"));
}

TEST_F(FirstLab, TheNextStepFollowsAStudentWhoSkipsAhead) {
  save("1.3", "begun");
  EXPECT_THAT(plab({}), prints(0, "Next: stage 01.1"));  // It needs 1.2, which needs 1.1.
  plab({"reset", "1.3"});
  solve("1.4");
  EXPECT_THAT(plab({"hint"}), prints(0, "Stage 01.4"));
  EXPECT_THAT(plab({"test", "1.4"}), prints(0, "Next: stage 01.5"));
}

TEST_F(FirstLab, AStageWaitsForThoseThatItNeeds) {
  solve("1.2");
  EXPECT_THAT(plab({"test", "1.2"}), prints(1, "blocked", "./plab test 1.1"));
  solve("1.1");
  edit("1.1", "return 0.5 * gravity", "return gravity");
  EXPECT_THAT(plab({"test", "1.2"}), prints(1, "✗ 01.2", "Fix stage 01.1 first"));
  edit("1.1", "return gravity", "return nonsense");
  EXPECT_THAT(plab({"test", "1.2"}), prints(1, "blocked", "01.1 first", "does not build"));
}

TEST_F(FirstLab, AVerdictIsShownOnlyWhileAllThatWentIntoItIsUnchanged) {
  const auto state = [&](const char* id) {
    return Progress{project, course}.state(course.stage(id)).summary;
  };
  const std::string stale = "not tested since a file that it uses changed";
  solve("1.2");
  plab({"test", "1.2"});
  EXPECT_EQ(state("1.2"), "blocked");

  home.write("labs/01_bouncing/outer.hpp", "#pragma once\n#include \"inner.hpp\"\n");
  home.write("labs/01_bouncing/inner.hpp", "#pragma once\n#include \"outer.hpp\"\n");
  save("1.1", "#include \"outer.hpp\"\n" + solution("1.1"));
  EXPECT_EQ(state("1.2"), stale);
  EXPECT_EQ(plab({"test", "1.1"}).status, 0);
  home.write("labs/01_bouncing/unused.hpp", "#error Nothing includes this.\n");
  solve("1.4");
  EXPECT_EQ(state("1.1"), "4 of 4");

  home.write("labs/01_bouncing/inner.hpp", "#error Broken.\n");
  EXPECT_THAT(plab({}), prints(0, "0 of 8 stages pass", stale, "Next: stage 01.1"));
  home.write("labs/01_bouncing/inner.hpp", "#pragma once\r\n#include \"outer.hpp\"\r\n");
  EXPECT_EQ(state("1.1"), "4 of 4");
}

TEST_F(FirstLab, ProgressThatWasStoredWithoutInputsIsKept) {
  solve("1.2");
  solve("1.4");
  const auto entry = [&](const char* id, const char* status, const char* words) {
    return Json{
        {"digest", digest(solution(id))}, {"status", status}, {"words", words}, {"hints", 2}};
  };
  const Json stages{{"01.2", entry("1.2", "blocked", "blocked")},
                    {"01.4", entry("1.4", "passed", "4 of 4")}};
  home.write(".plab/progress.json", json_text({{"format", 1}, {"stages", stages}}));
  const Result status = plab({});
  EXPECT_THAT(status, prints(0, "1 of 8 stages pass", "4 of 4"));
  EXPECT_THAT(status.out, Not(says("blocked")));
  EXPECT_THAT(plab({"hint", "1.2"}), prints(0, "Hint 3 of 3"));
  home.write("labs/01_bouncing/bouncing.hpp", "#error Broken.\n");
  EXPECT_THAT(plab({}), prints(0, "0 of 8 stages pass"));
}

TEST_F(FirstLab, AnotherFolderOfWorkReusesALibraryOnlyIfItsHeadersAreTheSame) {
  const Stage& stage = course.stage("1.0");
  const StageBuilder builder{project, course, {&stage}};
  const auto build_in = [&](const std::string& folder, const std::string& header) {
    home.write(folder + "/labs/01_bouncing/tools.hpp", header);
    const std::string text = warm_up("return factor;", "#include \"tools.hpp\"");
    return builder.build(stage, home.write(folder + "/" + stage.file(), text)).library.value();
  };
  const StageLibrary first = build_in("a", "constexpr int factor = 1;");
  EXPECT_EQ(build_in("b", "constexpr int factor = 1;").library, first.library);
  EXPECT_THAT(read_file(first.library), Not(says(stage.file().insert(0, "/a/"))));
  EXPECT_NE(build_in("c", "constexpr int factor = 2;").library, first.library);
}

TEST_F(FirstLab, AStageDoesNotWaitForOneThatItNeverCalls) {
  solve("4.4");  // It may call 4.3.
  EXPECT_THAT(plab({"test", "4.4"}), prints(0, "✓ 04.4"));
}

}  // namespace
}  // namespace plab
