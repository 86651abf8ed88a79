#include "course/starter.hpp"

#include "helpers.hpp"

namespace plab {
namespace {

Stage springs_stage() {
  Stage stage;
  stage.id = "06.1";
  stage.lab = "06_cloth";
  stage.name = "1_springs.cpp";
  return stage;
}

constexpr const char* springs_solution = R"(#include "cloth.hpp"

// BEGIN HIDDEN
double secret() { return 4; }
// END HIDDEN

Vec3 force(const std::map<int, Vec3>& ends,
           std::function<double(Vec3, int)> law) {
  // BEGIN SOLUTION
  return secret();
  // END SOLUTION
}

int count() {
  // BEGIN SOLUTION
  return 2;
  // END SOLUTION
}
)";

TEST(Proxy, KeepsNamespacesAndAliasesAndLeavesOutHelpers) {
  EXPECT_EQ(make_proxy(R"(#include "cloth.hpp"
namespace plab {
namespace cloth {
using Ends = std::map<int, Vec3>;
static double given_helper() {
  using Local = int;
  return Local{4};
}
// A comment.
Vec3 force(const Ends& ends,  // Another.
           double k) {
  not_written("06.1", "force", ends, k);
}
}
}
)"),
            R"(#include "cloth.hpp"
namespace plab {
namespace cloth {
using Ends = std::map<int, Vec3>;
Vec3 force(const Ends& ends,
double k) {
  return ::plab::remote::forward<decltype(force(ends, k))(decltype(ends), decltype(k)), force>(ends, k);
}
}
}
)");
}

TEST(Starter, KeepsTheSignaturesAndNothingOfTheAnswer) {
  EXPECT_EQ(make_starter(springs_stage(), springs_solution), R"(#include "cloth.hpp"

Vec3 force(const std::map<int, Vec3>& ends,
           std::function<double(Vec3, int)> law) {
  not_written("06.1", "force", ends, law);
}

int count() {
  not_written("06.1", "count");
}
)");
  EXPECT_THAT(stage_functions(springs_stage(), springs_solution), ElementsAre("force", "count"));
}

TEST(Starter, ATrivialAnswerHasTheFunctionsOwnType) {
  const std::string answer = make_trivial_answer(springs_stage(), springs_solution, "zero");
  EXPECT_THAT(answer, says("trivial::zero<decltype(force(ends, law))>(ends, law)"));
  EXPECT_THAT(answer, Not(says("secret")));
}

TEST(Starter, ABadMarkerIsRefusedBeforeItCanLeakAnAnswer) {
  const auto refusal = [](const std::string& from, const std::string& to) {
    return refusal_of([&] { make_starter(springs_stage(), edited(springs_solution, from, to)); });
  };
  EXPECT_THAT(refusal("BEGIN HIDDEN", "BEGIN HIDEN"),
              says("solutions/06_cloth/1_springs.cpp:3:", "misspelt"));
  EXPECT_THAT(refusal("// BEGIN HIDDEN", "//BEGIN HIDDEN"), says(":5:", "out of place"));
  EXPECT_THAT(refusal("2;\n  // END SOLUTION", "2;"), says("// END SOLUTION is missing"));
  EXPECT_THAT(refusal("count() {", "count() {\n  int n;"), says(":16:", "first line"));
}

}  // namespace
}  // namespace plab
