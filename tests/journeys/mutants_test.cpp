#include "authoring/mutation_tester.hpp"
#include "student.hpp"

namespace plab {
namespace {

Strings changes_of(const std::string& body) {
  Strings changes;
  for (const Mutant& mutant : mutants_of("int f(int a = 1 + 1) {\n  // BEGIN SOLUTION\n" + body +
                                         "\n  // END SOLUTION\n}\n"))
    changes.push_back(mutant.kind + ": " + mutant.to);
  return changes;
}

TEST(Mutants, ChangeOneThingEachAndOnlyInTheAnswer) {
  EXPECT_THAT(changes_of("  return -a * 0.5;  // a + 1"),
              ElementsAre("sign: return a * 0.5;", "operator: return -a / 0.5;",
                          "constant: return -a * 1.0;"));
  EXPECT_THAT(
      changes_of("  if (a < 2) x1 += b;"),
      ElementsAre("comparison: if (a <= 2) x1 += b;", "comparison: if (a > 2) x1 += b;",
                  "sign: if (a < 2) x1 -= b;", "constant: if (a < 3) x1 += b;", "dropped: "));
  EXPECT_THAT(changes_of("  std::vector<int> v = g(\"1 + 2\");"), IsEmpty());
  EXPECT_THAT(changes_of("  v.push_back(\n      g(a));"), ElementsAre("dropped: "));
}

TEST(Mutants, ASampleFollowsFromItsSeed) {
  const std::vector<Mutant> all =
      mutants_of(read_file(PLAB_ROOT "/solutions/01_bouncing/3_bounces.cpp"));
  const auto texts = [&](std::size_t count, std::uint64_t seed) {
    Strings list;
    for (const Mutant& mutant : sample_of(all, count, seed)) list.push_back(mutant.text);
    return list;
  };
  EXPECT_EQ(texts(5, 1).size(), 5U);
  EXPECT_THAT(texts(9, 1), testing::IsSupersetOf(texts(5, 1)));
  EXPECT_NE(texts(5, 1), texts(5, 2));
  EXPECT_EQ(texts(10'000, 1).size(), all.size());
}

using MutantTrial = Student;

TEST_F(MutantTrial, TellsCaughtMissedHarmlessAndUnbuiltApart) {
  Project copy = project;
  copy.root = home / "copy";
  for (const Stage* each : course.select("1"))
    write_file(copy.root / each->solution_file(), solution(each->id));
  for (const char* shared : {"framework", "labs", "tests"})
    fs::create_directory_symlink(project.root / shared, copy.root / shared);
  const Stage& stage = course.stage("1.5");
  const std::string right = solution("1.5");
  Mutant listed = mutants_of(right).front();
  const auto list = [&](const std::string& from) {
    home.write("copy/solutions/01_bouncing/harmless.toml", "[[harmless]]\nstage = 5\nfrom = '" +
                                                               from + "'\nto = '" + listed.to +
                                                               "'\nwhy = 'For this test.'\n");
  };
  list("no such line");
  EXPECT_THAT(refusal_of([&] {
                const MutationTester trial{copy, course, course.lab("1")};
              }),
              says("harmless.toml:3", "no such mutant"));

  list(listed.from);
  listed.text = right;
  const std::vector<Mutant> mutants{
      {"sign", 1, "a", "b", edited(right, "ratio * ratio", "-ratio * ratio")},
      {"sign", 2, "a", "c", right},
      {"sign", 3, "a", "d", right + "("},
      listed};
  const MutationResult result =
      MutationTester{copy, course, course.lab("1")}.run(stage, mutants, 1);
  const auto [caught, harmless, missed, unbuilt] = result.counts;
  EXPECT_THAT((std::array{caught, harmless, missed, unbuilt}), ElementsAre(1, 1, 1, 1));
  EXPECT_EQ(result.counts.percent(), 50);
  EXPECT_EQ(result.missed.at(0).line, 2);
  EXPECT_THAT(plab({"author", "check", "1.5", "--mutants", "--sample", "2"}),
              prints(0, "✓ 01.5", "Tried 2 of"));
}

}  // namespace
}  // namespace plab
