#include "runner/verdict.hpp"

#include "helpers.hpp"
#include "runner/reports/verdict_text.hpp"

namespace plab {
namespace {

class Scoring : public testing::Test {
 protected:
  Scoring() {
    stage.id = "04.1";
    stage.lab = "04_integration";
    stage.name = "1_forces.cpp";
    stage.title = "Forces";
    stage.points = 10;
  }

  StageVerdict judged(const std::vector<Status>& visible,
                      const std::vector<Status>& hidden = {}) const {
    std::vector<TestVerdict> tests;
    for (const bool is_hidden : {false, true}) {
      for (const Status status : is_hidden ? hidden : visible) {
        const std::string number = std::to_string(tests.size());
        tests.push_back({"Test" + number, is_hidden, status, "message " + number});
      }
    }
    return make_stage_verdict(stage, tests, 0.25);
  }

  Stage stage;
};

TEST_F(Scoring, ATestInTheStudentsProcessCountsOnlyIfAllOthersPass) {
  std::vector<TestVerdict> tests =
      judged({Status::passed, Status::passed, Status::passed}, {Status::passed}).tests;
  tests[0].in_process = true;
  EXPECT_EQ(make_stage_verdict(stage, tests, 0.25).score, 10);
  tests[3].status = Status::failed;
  EXPECT_EQ(make_stage_verdict(stage, tests, 0.25).score, 5);
  EXPECT_THAT(verdict_text(make_stage_verdict(stage, tests, 0.25), {}),
              says("Test0 passes, but counts only once"));
}

TEST_F(Scoring, VisibleTestsShareThePointsEqually) {
  EXPECT_EQ(judged({Status::passed, Status::passed}).score, 10);
  EXPECT_EQ(judged({Status::passed, Status::crashed, Status::not_started}).score, 3.33);
  EXPECT_EQ(judged({Status::timed_out, Status::blocked, Status::build_error}).score, 0);
}

TEST_F(Scoring, HiddenTestsDecideTheirShareHoweverManyTheyAre) {
  EXPECT_EQ(judged({Status::passed}, {Status::failed, Status::failed, Status::failed}).score, 7.5);
  EXPECT_EQ(judged({Status::failed}, {Status::passed, Status::failed}).score, 1.25);
}

TEST_F(Scoring, NoTestsIsNoPass) {
  EXPECT_EQ(judged({}).score, 0);
  EXPECT_NE(judged({}).status, Status::passed);
}

TEST_F(Scoring, TheWorstTestNamesTheStagesStatus) {
  EXPECT_EQ(judged({Status::passed}, {Status::passed}).status, Status::passed);
  EXPECT_EQ(judged({Status::not_started, Status::not_started}).status, Status::not_started);
  EXPECT_EQ(judged({Status::passed, Status::not_started}).status, Status::failed);
  EXPECT_EQ(judged({Status::passed, Status::blocked}).status, Status::blocked);
  EXPECT_EQ(judged({Status::failed, Status::timed_out}).status, Status::timed_out);
  EXPECT_EQ(judged({Status::timed_out, Status::crashed}).status, Status::crashed);
}

TEST_F(Scoring, TotalsHaveNoRoundingError) {
  const Verdicts verdicts{{&stage, Status::failed, 0.1}, {&stage, Status::failed, 0.2}};
  EXPECT_EQ(total_score(verdicts), 0.3);
  EXPECT_EQ(total_points(verdicts), 20);
}

TEST_F(Scoring, OneFailureIsShownInFullAndTheRestByName) {
  const std::string text =
      verdict_text(judged({Status::passed, Status::failed, Status::failed}), {});
  EXPECT_THAT(text, says("✗ 04.1 Forces", "1 of 3", "labs/04_integration/1_forces.cpp",
                         "  Test1\n    message 1\n", "Also failing:\n    Test2\n", "hint 4.1"));
  EXPECT_THAT(text, Not(says("message 2")));
  EXPECT_THAT(text, Not(says("\033")));
}

TEST_F(Scoring, AnUntouchedStageIsOneLine) {
  EXPECT_THAT(split(verdict_text(judged({Status::not_started, Status::not_started}), {}), '\n'),
              ElementsAre(says("· 04.1 Forces", "not started")));
}

}  // namespace
}  // namespace plab
