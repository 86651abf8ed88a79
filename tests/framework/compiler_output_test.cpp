#include "runner/compiler_output.hpp"

#include "helpers.hpp"

namespace plab {
namespace {

std::string error_in(std::string_view output) {
  return first_error(output, "/tmp/x y/1_a.cpp", "labs/09_b/1_a.cpp");
}

TEST(CompilerOutput, OnlyTheFirstErrorIsShownUnderTheStudentsPath) {
  EXPECT_EQ(
      error_in("/tmp/x y/1_a.cpp: In function 'f':\n"
               "/tmp/x y/1_a.cpp:3:9: error: expected ';'\n"
               "    3 | return 1\n"
               "      |         ^\n"
               "/tmp/x y/1_a.cpp:7:1: error: 'cout' is not a member of 'std'\n"
               "/tmp/x y/1_a.cpp:1:1: note: 'std::cout' is defined in header '<iostream>'\n"),
      "labs/09_b/1_a.cpp:3:9: error: expected ';'\n    3 | return 1\n      |         ^\nLikely "
      "cause: Every statement ends with `;`. Check this line, and the one before it.");
}

TEST(CompilerOutput, TypesHaveTheCoursesNames) {
  EXPECT_EQ(error_in("/tmp/x y/1_a.cpp:3:9: error: cannot convert 'plab::Vec3' {aka 'glm::vec<3, "
                     "double, glm::packed_highp>'} to 'glm::mat<3, 3, double, glm::packed_highp>'"),
            "labs/09_b/1_a.cpp:3:9: error: cannot convert 'Vec3' to 'Mat3'");
}

TEST(CompilerOutput, WellKnownErrorsGetATip) {
  EXPECT_THAT(error_in("a:1:1: error: no match for 'operator*' (operand types are 'int' and "
                       "'plab::Vec3')"),
              says("write 2.0 * v"));
  EXPECT_THAT(error_in("a:1:1: error: invalid operands to binary expression ('int' and 'Vec3')"),
              says("write 2.0 * v"));
  EXPECT_THAT(error_in("a:1:1: error: invalid operands of types 'double' and 'int' to binary "
                       "'operator^'\n    1 | return t ^ 2;"),
              says("^ is not a power"));
  EXPECT_THAT(error_in("a:7:1: error: 'cout' is not a member of 'std'\n"
                       "a:1:1: note: 'std::cout' is defined in header '<iostream>'; did you"),
              says("top of the file: #include <iostream>"));
}

TEST(CompilerOutput, AnErrorInALibraryStartsAtTheStudentsLine) {
  EXPECT_THAT(error_in("/usr/include/g.h: In instantiation of 'T dot(T)':\n"
                       "/tmp/x y/1_a.cpp:12:5:   required from here\n"
                       "/usr/include/g.h:90:3: error: static assertion failed\n"),
              testing::AllOf(testing::StartsWith("labs/09_b/1_a.cpp:12:5:"), says("static")));
}

TEST(CompilerOutput, ALinkErrorPointsAtNeeds) {
  const std::string text = error_in(
      "/usr/bin/ld: /tmp/cc1.o: in function `f':\n"
      "/tmp/x y/1_a.cpp:4: undefined reference to `plab::g()'\ncollect2: error: ld returned 1");
  EXPECT_THAT(text, says("labs/09_b/1_a.cpp:4: undefined reference", "may not call"));
  EXPECT_THAT(text, Not(says("collect2")));
}

TEST(CompilerOutput, WhatIsNotUnderstoodIsShownShortAndHarmless) {
  const std::string text = error_in("\033[2Jkilled " + std::string(9000, 'x'));
  EXPECT_TRUE(text.starts_with("?[2Jkilled"));
  EXPECT_LT(text.size(), 1600U);
}

TEST(CompilerOutput, OnlyWarningsAboutTheStudentsFileAreKept) {
  const std::string theirs = "/usr/include/g.h:1:1: warning: old\n";
  EXPECT_EQ(warnings_about(theirs, "/w/1_a.cpp"), "");
  EXPECT_EQ(warnings_about(theirs + "/w/1_a.cpp:2:1: warning: unused [-Wunused]", "/w/1_a.cpp"),
            "2: unused [-Wunused]\n");
}

TEST(CompilerOutput, ALibrarysSymbolIsNotBlamedOnNeeds) {
  EXPECT_THAT(error_in("a.cpp:4: undefined reference to `omp_get_thread_num'"),
              testing::AllOf(says("without OpenMP"), Not(says("may not call"))));
  EXPECT_THAT(error_in("a.cpp:4: undefined reference to `tbb::detail::r1::spawn()'"),
              testing::AllOf(says("std::execution"), Not(says("may not call"))));
  EXPECT_THAT(error_in("a.cpp:4: undefined reference to `dgemm_'"),
              testing::AllOf(says("a library"), Not(says("may not call"))));
}

TEST(CompilerOutput, DependenciesAreUnescaped) {
  EXPECT_THAT(dependencies("stage: /x\\ y/a.cpp \\\n /é/\\#1/$$b.hpp c.h\n"),
              ElementsAre("/x y/a.cpp", "/é/#1/$b.hpp", "c.h"));
}

}  // namespace
}  // namespace plab
