#include "course/starter.hpp"
#include "grading/results/reports.hpp"
#include "grading/results/similarity.hpp"
#include "helpers.hpp"

namespace plab {
namespace {

/// A lab with a core stage of 80 points and an extension of 20, due as 1970 begins.
class Marking : public testing::Test {
 protected:
  Marking() {
    lab.id = "06_cloth";
    lab.title = "Cloth";
    lab.hidden_share = 0.25;
    lab.stages = {{"06.1", lab.id, "1_a.cpp", "A", 80, 0, false, {}, "", {}},
                  {"06.2", lab.id, "2_b.cpp", "B", 20, 0, true, {}, "", {}}};
    lab.policy.due = 0;
    lab.policy.extension_stages = ExtensionRule::counted;
    lab.policy.time_zone = "UTC";
    lab.policy.late.percent_per_day = 10;
  }

  /// It fails the core's hidden test, and so has 60 + 20 points.
  GradeRecord record(const std::string& student = "kim") const {
    const std::vector<TestVerdict> right{{"B.Seen", false, Status::passed}};
    const std::vector<TestVerdict> partly{{"A.Seen", false, Status::passed},
                                          {"A.Hidden", true, Status::failed, "Why."}};
    return {.student = student,
            .verdicts = {make_stage_verdict(lab.stages[0], partly, 0.25),
                         make_stage_verdict(lab.stages[1], right, 0.25)}};
  }
  Mark mark(GradeRecord record, const std::string& overrides = "") const {
    return make_mark(std::move(record), lab,
                     read_overrides(scratch.write("o.toml", overrides), lab));
  }

  Scratch scratch;
  Lab lab;
  const std::string adjust = "[[adjust]]\nstudent = 'kim'\nreason = 'So.'\n";
};

TEST_F(Marking, ExtensionStagesCountAsTheCourseFileSays) {
  const std::string perfect = "[[void]]\ntest = 'A.Hidden'\nreason = 'So.'";
  for (const auto& [extension_stages, score, most] : {std::tuple{ExtensionRule::counted, 100, 100},
                                                      {ExtensionRule::bonus, 100, 80},
                                                      {ExtensionRule::capped, 80, 80},
                                                      {ExtensionRule::ignored, 80, 80}}) {
    lab.policy.extension_stages = extension_stages;
    EXPECT_EQ(mark(record(), perfect).score, score);
    EXPECT_EQ(mark(record(), perfect).max_score, most);
  }
  EXPECT_EQ(mark(record()).score, 60);
}

TEST_F(Marking, LatenessIsChargedOnTestsAndOnce) {
  GradeRecord late = record();
  late.submitted_at = {seconds_per_day + 1, "platform"};
  EXPECT_EQ(mark(late).score, 64);
  EXPECT_EQ(mark(mark(late).record).score, 64);
  EXPECT_EQ(mark(late, adjust + "points = 5").score, 69);
  EXPECT_EQ(mark(late, adjust + "stage = '6.1'\nscore = 30").score, 40);
  EXPECT_EQ(mark(late, adjust + "score = 77").score, 77);
  lab.policy.late.charged_by_platform = true;
  EXPECT_EQ(mark(late).score, 80);
}

TEST_F(Marking, WithoutAPolicyLateWorkIsUngradedUntilItIsExcused) {
  lab.policy.late = {};
  GradeRecord late = record();
  late.group = "Team Red";
  late.submitted_at = {1, "platform"};
  EXPECT_THAT(mark(late).ungraded, says("1 day late", "no late policy"));
  EXPECT_THAT(mark(late, adjust + "score = 7").ungraded, IsEmpty());
  late.due = 1;
  EXPECT_THAT(mark(late).ungraded, IsEmpty());

  late.due.reset();
  late.submitted_at.reset();
  late.flags = {{"late", "Canvas marks it late."}};
  EXPECT_THAT(mark(late).ungraded, says("flagged as late", "no late policy"));
  lab.policy.extended_groups["team red"] = 1;
  EXPECT_THAT(mark(late).ungraded, IsEmpty());
}

TEST_F(Marking, ATestThatTheReferenceFailsCostsNobodyAnything) {
  GradeRecord faulty = record();
  faulty.faulty_tests = {"A.Hidden"};
  EXPECT_THAT(mark(faulty).ungraded, says("reference fails A.Hidden"));
  const Mark voided = mark(faulty, "[[void]]\ntest = 'A.Hidden'\nreason = 'So.'");
  EXPECT_THAT(voided.ungraded, IsEmpty());
  EXPECT_EQ(voided.score, 100);
}

TEST_F(Marking, BadOverridesAreRefused) {
  const auto refusal = [&](const std::string& text) {
    return refusal_of([&] { mark(record(), text); });
  };
  EXPECT_THAT(refusal("[[adjust]]\nstudent = 'kim'\npoints = 1"), says("o.toml:1", "'reason'"));
  EXPECT_THAT(refusal(adjust + "stage = '6.1'\nscore = 81"), says("from 0 to 80"));
  EXPECT_THAT(refusal(adjust + "score = 1\n" + adjust + "score = 2"), says(":5", "o.toml:1 too"));
  EXPECT_THAT(refusal("[[void]]\ntest = 'A.Seen'\nreason = 'So.'"), says("every visible test"));
}

TEST_F(Marking, GradescopeShowsNoHiddenResultEarly) {
  const Json json = Json::parse(gradescope_json(lab, mark(record())));
  EXPECT_EQ(json.at("score"), 80);
  EXPECT_EQ(json.at("output_format"), "text");
  ASSERT_EQ(json.at("tests").size(), 4U);
  for (const Json& test : json["tests"]) {
    EXPECT_TRUE(test.at("number").is_string());
    if (contains(test.dump(), "Why.") || test.contains("score")) {
      EXPECT_NE(test.at("visibility"), "visible");
    }
  }
}

TEST(Likeness, FlagsADisguisedReferenceAndNoOtherRightAnswer) {
  const fs::path root = PLAB_ROOT;
  const Course course{root};
  int judged = 0;
  for (const Stage* stage : course.select("")) {
    const std::string reference = read_file(root / stage->solution_file());
    const std::string starter = make_starter(*stage, reference);
    if (similarity(reference, reference, starter) == 0) continue;
    ++judged;
    const std::string disguised = replace_all(
        replace_all(replace_all(reference, "const double", "auto"), " = ", " /* mine */ =\t"),
        "[i]", "[index]");
    EXPECT_GE(similarity(disguised, reference, starter), near_copy) << stage->id;
    for (const fs::path& other : folder_entries(root / "solutions" / stage->lab / "alternatives")) {
      if (!other.filename().string().starts_with(stage->id.substr(3) + "_")) continue;
      EXPECT_LT(similarity(read_file(other), reference, starter), near_copy) << other;
    }
  }
  EXPECT_GT(judged, 50);
}

}  // namespace
}  // namespace plab
