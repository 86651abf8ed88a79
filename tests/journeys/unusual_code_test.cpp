#include "student.hpp"

namespace plab {
namespace {

using UnusualCode = Student;

TEST_F(UnusualCode, TwoStagesKeepTheirOwnHelpersOfOneName) {
  const auto add_helpers = [&](const std::string& stage, const std::string& value) {
    solve(stage);
    edit(stage, "namespace plab::bouncing {",
         replace_all(R"(namespace plab::bouncing {
[[gnu::noipa]] double sq(double) { return VALUE; }
struct Hit { double pad[VALUE]{}; [[gnu::noipa]] double size() const { return VALUE; } };
static const bool own = sq(0) == VALUE && std::vector<Hit>(2)[1].size() == VALUE ? true : throw 1;
)",
                     "VALUE", value));
  };
  add_helpers("1.1", "1");
  add_helpers("1.2", "2");
  EXPECT_THAT(plab({"test", "1.2"}), prints(0, "✓ 01.2"));
}

TEST_F(UnusualCode, APlainAbsKeepsItsFraction) {
  save("1.0", warm_up("return abs(-glm::length(v));"));
  EXPECT_THAT(plab({"test", "1.0"}), prints(0, "✓ 01.0"));
}

TEST_F(UnusualCode, AHeaderFromElsewhereOnTheMachineIsRefused) {
  const Scratch elsewhere;
  const fs::path header = elsewhere.write("vec.hpp", "");
  save("1.0", warm_up("return glm::length(v);", "#include \"" + header.string() + "\""));
  EXPECT_THAT(plab({"test", "1.0"}), prints(1, "vec.hpp, which the grader will not have"));
}

TEST_F(UnusualCode, AHeaderOfOnesOwnIsFollowedAndHandedIn) {
  solve("1.5");
  edit("1.5", "#include <algorithm>", "#include <algorithm>\n#include \"my tools.hpp\"");
  edit("1.5", "ratio * ratio", "sq(ratio)");
  home.write("labs/01_bouncing/my tools.hpp", "inline double sq(double x) { return x + x; }");
  EXPECT_EQ(plab({"test", "1.5"}).status, 1);
  home.write("labs/01_bouncing/my tools.hpp", "inline double sq(double x) { return x * x; }");
  EXPECT_EQ(plab({"test", "1.5"}).status, 0);
  EXPECT_THAT(plab({"pack"}), prints(0, "10 of 110 points"));
}

TEST_F(UnusualCode, AnIncludeThatTheGraderWouldLackIsRefusedAtHome) {
  home.write("labs/01_bouncing/more/tools.hpp", "");
  save("1.0", warm_up("return glm::length(v);", "#include \"more/tools.hpp\""));
  EXPECT_THAT(plab({"test", "1.0"}), prints(1, "more/tools.hpp", "the grader will not have"));
  save("1.0", "#include \"../solutions/01_bouncing/0_warm_up.cpp\"");
  EXPECT_THAT(plab({"test", "1.0"}), prints(1, "the grader will not have"));
}

TEST_F(UnusualCode, AnyEditorsEncodingBuilds) {
  const std::string right = warm_up("return glm::length(v);");
  const std::string crlf = replace_all(right, "\n", "\r\n");
  for (const std::string& bytes : {"\xef\xbb\xbf" + crlf, as_utf16(crlf), "// Zo\xeb\n" + right}) {
    save("1.0", bytes);
    EXPECT_THAT(plab({"test", "1.0"}), prints(0, "✓ 01.0"));
  }
  save("1.0", as_utf16(warm_up("return oops;")));
  EXPECT_THAT(plab({"test", "1.0"}), prints(1, " labs/01_bouncing/0_warm_up.cpp:4:", "oops"));
}

TEST_F(UnusualCode, AStarterWithWindowsLineEndsIsStillUntouched) {
  save("1.0", "\xef\xbb\xbf" + replace_all(read_file(file("1.0")), "\n", "\r\n"));
  EXPECT_THAT(statuses(plab({"test", "--started", "--json"}).json()), IsEmpty());
}

TEST_F(UnusualCode, AMainAWarningAndReadingInputDoNoHarm) {
  save("1.0", warm_up("int unused; std::getchar(); return glm::length(v);", "#include <cstdio>") +
                  "int main() { return 1; }");
  EXPECT_THAT(plab({"test", "1.0"}), prints(0, "✓ 01.0"));
}

}  // namespace
}  // namespace plab
