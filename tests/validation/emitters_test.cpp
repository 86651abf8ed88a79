// Measures how often lab 02's own tests fail a right answer, and how often they pass a wrong one.
#include "authoring/proof.hpp"
#include "check/sampling.hpp"
#include "course/work.hpp"
#include "figures.hpp"

namespace plab {
namespace {

class FullEmitters : public testing::Test {
 protected:
  static constexpr int seeds = 20;

  Project project_{PLAB_BUILD_FOLDER};
  Course course_{project_.root};
  const Lab& lab_ = course_.lab("2");
  TestRunner suite_{project_, course_, lab_, {.hidden = true}};
  StageLibraries references_ = suite_.builder().references(course_.with_needs(lab_.all_stages()));
};

TEST_F(FullEmitters, TheReferencesPValuesAreUniform) {
  const TemporaryFolder folder;
  const fs::path log = folder.path() / "chances.txt";
  for (int seed = 1; seed <= seeds; ++seed) {
    // Tests under one seed share their draws, so each stage gets a seed of its own.
    std::uint64_t own_seed = 100 * seed;
    for (const Stage& stage : lab_.stages) {
      ++own_seed;
      for (const TestVerdict& test : suite_.without_running(stage, Status::not_started, "").tests) {
        // A supervised test would neither see the variable nor be allowed to write the file.
        Command command = suite_.bare_command(test, references_, own_seed);
        command.environment.push_back(check::p_values_variable + ("=" + log.string()));
        const ProcessResult result = run_captured(command);
        EXPECT_EQ(result.status, 0) << stage.id << " " << test.name << "\n" << result.output_tail;
      }
    }
  }
  check::Samples chances;
  for (const std::string& line : split(read_file(log), '\n'))
    chances.push_back(parse_number(line).value());
  std::sort(chances.begin(), chances.end());
  EXPECT_LT(measured("comparisons in the lab", 1.0 * chances.size() / seeds), 200);
  EXPECT_LT(measured("greatest gap from uniform",
                     check::greatest_gap(chances, check::uniform_cdf(0, 1)).size()),
            0.06);
  const double low = std::lower_bound(chances.begin(), chances.end(), 0.05) - chances.begin();
  EXPECT_NEAR(measured("share under 0.05", low / chances.size()), 0.05, 0.025);
  EXPECT_GT(measured("least p-value", chances.front()), 1e-6);
}

TEST_F(FullEmitters, EveryMistakeIsCaughtOnEverySeed) {
  int runs = 0;
  for (const Mistake& mistake : load_mistakes(project_, course_, lab_)) {
    const Stage& stage = course_.stage(mistake.stage);
    const StageBuild answer = suite_.builder().build_text(
        stage, replace_all(solution_text(project_, stage), mistake.find, mistake.replace));
    ASSERT_TRUE(answer.library) << mistake.name;
    for (int seed = 1; seed <= seeds / 2; ++seed, ++runs) {
      EXPECT_NE(suite_.run(stage, answer, references_, seed).status, Status::passed)
          << mistake.name << ", seed " << seed;
    }
  }
  EXPECT_GT(measured("runs of mistakes", runs), 0);
}

}  // namespace
}  // namespace plab
