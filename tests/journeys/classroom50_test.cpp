#include "grading/classroom50.hpp"
#include "publish/release/contents.hpp"
#include "releases.hpp"

namespace plab {
namespace {

const Classroom50Identity some_identity{"c", "a", "s1", "submit/x", "commit", "release", 86'461};

TEST_F(Student, AResultForClassroom50HasItsKeysAndWholeScoresThatAddUp) {
  std::vector<Stage> stages(4, course.stage("1.1"));
  Verdicts verdicts;
  for (Stage& stage : stages) {
    stage.points = 10;
    verdicts.push_back(
        {&stage, Status::failed, 7.5, {{"Hidden.Test", true, Status::failed, "secret"}}});
  }
  verdicts[1] = {&stages[1], Status::passed, 10};
  const Json result = classroom50_result(verdicts, some_identity, ExtensionRule::capped);
  Strings keys;
  for (const auto& item : result.items()) keys.push_back(item.key());
  EXPECT_THAT(keys, ElementsAre("schema", "classroom", "assignment", "assignment_type", "owner",
                                "submission", "commit", "release", "review", "datetime", "score",
                                "max-score", "tests"));
  EXPECT_EQ(result["datetime"], "1970-01-02T00:01:01Z");
  EXPECT_EQ(result["score"].dump() + "/" + result["max-score"].dump(), "33/40");
  std::vector<int> scores;
  for (const Json& test : result["tests"]) scores.push_back(test["score"]);
  EXPECT_THAT(scores, ElementsAre(8, 10, 7, 8));
  EXPECT_THAT(result.dump(), Not(says("secret")));

  Classroom50Identity nobody = some_identity;
  nobody.owner = "";
  EXPECT_THAT(refusal_of([&] { classroom50_result(verdicts, nobody, {}); }), says("'owner'"));
}

TEST_F(Student, Classroom50CountsExtensionStagesAsTheCourseFileSays) {
  // The core stage is worth 10 points, and so is the extension.
  const auto total = [&](double core, double extension, ExtensionRule extras) {
    const Json result = classroom50_result({{&course.stage("1.1"), Status::failed, core},
                                            {&course.stage("1.7"), Status::failed, extension}},
                                           some_identity, extras);
    return result["score"].dump() + "/" + result["max-score"].dump();
  };
  EXPECT_EQ(total(5, 3, ExtensionRule::capped), "8/10");
  EXPECT_EQ(total(9, 3, ExtensionRule::capped), "10/10");
  EXPECT_EQ(total(9, 3, ExtensionRule::bonus), "10/10");
  EXPECT_EQ(total(9, 3, ExtensionRule::counted), "12/20");
  EXPECT_EQ(total(9, 3, ExtensionRule::ignored), "9/10");
}

TEST_F(Releasing, TheAutograderOfABundleUsesItsOwnPointsAndNotTheStudents) {
  home.write("course.toml", "[lab.1]\npoints = { 1 = 40 }\n");
  ASSERT_THAT(plab({"classroom50", "--lab", "1", "--out", "out"}),
              prints(0, "only the visible tests"));
  std::uintmax_t bytes = 0;
  for (const std::string& path : files_under(out, "")) {
    EXPECT_FALSE(path.starts_with("solutions/") || contains(path, "/hidden/")) << path;
    bytes += fs::file_size(out / path);
  }
  EXPECT_LT(bytes, 10 << 20) << "Classroom 50 fetches no more";
  EXPECT_THAT(release({"--labs", "1"}), warns(2, "holds an autograder"));

  // FullRelease has the bundle build a plab of its own.
  write_file(out / "plab", "exec \"$BUILT\" \"$@\" --lab 1\n");
  home.write("course.toml", "[lab.1]\npoints = { 1 = 1000 }\n");
  home.write("result.json", "forged");
  solve("1.1");
  save("1.2", "::error::broken");
  Command autograder{{"python3", out / "autograder.py"}, classroom50_variables()};
  autograder.environment.push_back("BUILT=" + project.program("plab"));
  const Result run = run_in(home.path(), autograder);
  ASSERT_THAT(run, prints(0, "40 of 130 points"));
  EXPECT_THAT(run.out + run.err, Not(says("::error")));
  const Json result = Json::parse(read_file(home / "result.json"));
  EXPECT_EQ(result["owner"], "s1");
  EXPECT_EQ(result["score"], 40);
  EXPECT_EQ(result["tests"][1]["status"], "build_error");

  autograder.environment.emplace_back("SUBMISSION_TAG=v1");
  std::erase(autograder.environment, classroom50_variables()[5]);
  EXPECT_THAT(run_in(home.path(), autograder), warns(2, "submit/"));
  EXPECT_FALSE(fs::exists(home / "result.json"));
}

TEST_F(Releasing, ABundlePublishesOnlyTheSolutionsThatItIsToldTo) {
  EXPECT_THAT(plab({"classroom50", "--lab", "2", "--out", "out", "--supply", "2"}),
              warns(2, "before 02_emitters"));
  EXPECT_THAT(plab({"classroom50", "--lab", "2", "--out", "out", "--supply", "1"}),
              prints(0, "publishes the solutions of 01.0, 01.1"));
  EXPECT_EQ(files_under(out, "solutions").size(), 2);
  EXPECT_THAT(plab({"classroom50", "--lab", "2", "--out", "out"}), prints(0, "own 01_bouncing"));
  EXPECT_THAT(files_under(out, "solutions"), IsEmpty());
}

}  // namespace
}  // namespace plab
