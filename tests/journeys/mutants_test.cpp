#include "authoring/mutation_tester.hpp"
#include "student.hpp"

namespace plab {
namespace {

Strings changes_of(const std::string& body) {
  Strings changes;
  const SourceCode code{"int f(int a = 1 + 1) {\n  // BEGIN SOLUTION\n" + body +
                        "\n  // END SOLUTION\n}\n"};
  for (const Mutant& mutant : mutants_of(code))
    changes.push_back(mutant.edit.kind + ": " + mutant.to);
  return changes;
}

TEST(Mutants, ChangeOneThingEachAndOnlyInTheAnswer) {
  EXPECT_THAT(changes_of("  return -a * 0.25;  // a + 1"),
              ElementsAre("a sign: return a * 0.25;", "an operator: return -a / 0.25;",
                          "a constant: return -a * 0.5;"));
  EXPECT_THAT(changes_of("  if (a < 2) x1 += b;"),
              ElementsAre("a comparison: if (a <= 2) x1 += b;", "a comparison: if (a > 2) x1 += b;",
                          "a constant: if (a < 3) x1 += b;", "a sign: if (a < 2) x1 -= b;",
                          "a whole statement: "));
  EXPECT_THAT(changes_of("  std::vector<int> v = g(\"1 + 2\");"), IsEmpty());
  EXPECT_THAT(changes_of("  v.push_back(\n      g(a));"), ElementsAre("a whole statement: "));
}

TEST(Mutants, IncludeTheSlipsOfBeginners) {
  const std::vector<std::pair<std::string, std::string>> slips{
      {"double sum = 0;", "an int for a double: int sum = 0;"},
      {"double sum = 0;", "an unset variable: double sum;"},
      {"for (Ball& b : balls) g(b);", "a copy for a reference: for (Ball b : balls) g(b);"},
      {"return 0.5 * a;", "an integer division: return (1 / 2) * a;"},
      {"return double(a) / n;", "an integer division: return (a) / n;"},
      {"return glm::length(v);", "`.length()` of a vector: return double((v).length());"},
      {"return glm::dot(v, n) * n;", "`*` for a dot product: return ((v) * (n)) * n;"},
      {"return random.uniform();", "`rand()`: return (rand() / (RAND_MAX + 1.0));"},
      {"std::swap(a, b);", "a comma for a tuple: a, b = b, a;"}};
  for (const auto& [code, mutant] : slips) EXPECT_THAT(changes_of(code), testing::Contains(mutant));
}

TEST(Mutants, ASampleFollowsFromItsSeed) {
  const std::vector<Mutant> all =
      mutants_of(SourceCode{read_file(PLAB_ROOT "/solutions/01_bouncing/3_bounces.cpp")});
  const auto texts = [&](std::size_t count, std::uint64_t seed) {
    Strings list;
    for (const Mutant& mutant : sample_of(all, count, seed))
      list.push_back(mutant.from + mutant.to);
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
  const SourceCode right{solution("1.5")};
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
  const std::size_t at = right.text().find("ratio * ratio");
  const auto inserting = [&](int line, const char* text) {
    return Edit{"a sign", line, at, at, text};
  };
  listed.edit = inserting(4, "+");
  const std::vector<Mutant> mutants{{inserting(1, "-"), "a", "b"},
                                    {inserting(2, "+"), "a", "c"},
                                    {inserting(3, "unknown + "), "a", "d"},
                                    listed};
  const MutationResult result =
      MutationTester{copy, course, course.lab("1")}.run(stage, right, mutants, 1);
  const auto [caught, harmless, missed, unbuilt, hidden_only] = result.counts;
  EXPECT_THAT((std::array{caught, harmless, missed, unbuilt, hidden_only}),
              ElementsAre(1, 1, 1, 1, 0));
  EXPECT_EQ(result.counts.percent(), 50);
  EXPECT_EQ(result.missed.at(0).edit.line, 2);
  EXPECT_THAT(plab({"author", "check", "1.5", "--mutants", "--sample", "2"}),
              prints(0, "✓ 01.5", "Tried 2 of", "The visible tests catch"));
}

}  // namespace
}  // namespace plab
