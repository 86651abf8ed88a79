#include <unistd.h>

#include "grading/zip.hpp"
#include "instructor.hpp"

namespace plab {
namespace {

using FullGradescope = Instructor;

TEST_F(FullGradescope, ItsTwoScriptsGradeWithinItsMemory) {
  home.write("course.toml", "[late]\npercent_per_day = 50\n[lab.1]\ndue = 2020-01-01T00:00:00Z\n");
  ASSERT_THAT(plab({"gradescope", "--lab", "1", "--out", "lab1.zip"}),
              prints(0, "Gradescope alone"));
  const TemporaryFolder container;
  const fs::path& top = container.path();
  for (const auto& [name, bytes] :
       read_zip("", read_file(home / "lab1.zip", max_zip_bytes), {[](auto&) { return true; }})) {
    write_file(top / "source" / name, bytes);
  }
  const Strings where{"AUTOGRADER=" + top.string()};
  const Result setup = run_in(top, {{"sh", "source/setup.sh"}, where});
  ASSERT_EQ(setup.status, 0) << setup.out << setup.err;

  write_file(top / "submission/1_free_fall.cpp", aims_straight());
  write_file(top / "submission/5_shadow.cpp",
             shadow_with("for (static std::string s;;) s += s + \"x\""));
  write_file(
      top / "submission/4_lifetimes.cpp",
      "#include \"" + (top / "source/plab/solutions/01_bouncing/4_lifetimes.cpp").string() + "\"");
  write_file(
      top / "submission_metadata.json",
      R"({"created_at": "2019-12-31T17:30:00.5-07:00", "users": [{"email": "a@example.invalid", "sid": null}]})");
  // One program runs at a time beside the grader, so 700 MB for each leaves it the rest.
  const Result run =
      run_in(top, {{"sh", "-c", "ulimit -d 683593 && sh source/run_autograder"}, where});
  ASSERT_THAT(run, prints(0, "Graded a@example.invalid"));
  const Json results = Json::parse(read_file(top / "results/results.json"));
  EXPECT_EQ(results.at("score"), 3.44);
  EXPECT_THAT(results.dump(), says("out of memory", "fatal error", "1 day late"));

  // A grader that stops leaves no score behind.
  write_file(top / "results/grades.json", "damaged");
  EXPECT_EQ(run_in(top, {{"sh", "source/run_autograder"}, where}).status, 1);
  EXPECT_FALSE(Json::parse(read_file(top / "results/results.json")).contains("score"));

  // The scripts have closed the folder, so another user alone keeps the secrets.
  if (geteuid() != 0) return;
  EXPECT_THAT(run_in(top, {{"sh", "source/plab/plab", "grade", "submission", "--lab", "1", "--out",
                            "again", "--isolation", "user"}}),
              prints(0, "6.88 / 100", "an unprivileged user with resource limits."));
  EXPECT_THAT(read_file(top / "again/feedback/submission.txt"), says("Permission denied"));
}

TEST_F(Instructor, GetsCiFilesWithAsManyShardsAsAskedFor) {
  ASSERT_EQ(plab({"grading-ci", "github", "--shards", "3"}).status, 0);
  EXPECT_THAT(read_file(home / ".github/workflows/grade.yml"), says("shard: [1, 2, 3]\n"));
  home.write(".gitlab-ci.yml", "mine");
  EXPECT_THAT(plab({"grading-ci", "gitlab", "--shards", "12"}),
              prints(0, "The earlier one is kept"));
  EXPECT_THAT(read_file(home / ".gitlab-ci.yml"), says("parallel: 12\n"));
}

}  // namespace
}  // namespace plab
