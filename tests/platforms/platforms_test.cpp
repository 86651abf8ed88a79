#include "course/work.hpp"
#include "framework/helpers.hpp"
#include "platform/process.hpp"
#include "runner/stage_builder.hpp"

namespace plab {
namespace {

const fs::path root = PLAB_ROOT;
constexpr int lacks_tools = 77;

ProcessResult run_script(const std::string& name) {
  return run_captured({{root / "tests/platforms" / name}}, {.seconds = 3400});
}

TEST(FullArm, PassesEveryLabAndMatchesTheReferencesOnNeon) {
  const ProcessResult result = run_script("arm.sh");
  if (result.status == lacks_tools) GTEST_SKIP() << result.output;
  EXPECT_EQ(result.status, 0) << result.output_tail;
}

TEST(FullMacOs, CompilesAStudentsPathAndAppliesTheSymbolRules) {
  const ProcessResult result = run_script("macos.sh");
  if (result.status == lacks_tools) GTEST_SKIP() << result.output;
  ASSERT_EQ(result.status, 0) << result.output_tail;

  // This machine's programs, with the compiler, flags and libraries of the build for macOS.
  const TemporaryFolder mixed;
  fs::create_symlink(fs::path{PLAB_BUILD_FOLDER} / "bin", mixed.path() / "bin");
  for (const char* name : {"lib", "toolchain.txt"})
    fs::create_symlink(root / "build/macos" / name, mixed.path() / name);
  const Project project{mixed.path()};
  const Course course{root};
  const Stage &first = course.stage("1.0"), &second = course.stage("1.1");
  // A debug build of stage 1.3 exports an inline function of the framework, and 4.7 uses Eigen.
  const Stages stages{&first, &second, &course.stage("1.3"), &course.stage("4.7")};
  const StageBuilder builder{project, course, stages};
  const std::string answer = solution_text(project, first);
  for (const BuildMode mode : {BuildMode::optimised, BuildMode::debuggable}) {
    for (const Stage* stage : stages) {
      const StageLibrary library = builder.reference(*stage, mode);
      EXPECT_EQ(read_file(library.library, 64 << 20).substr(0, 4), "\xcf\xfa\xed\xfe");  // Mach-O
    }
    const Scratch folder;
    const auto error_of = [&](const std::string& text) {
      return builder.build(first, folder.write("01_bouncing/0_warm_up.cpp", text), mode).error;
    };
    EXPECT_THAT(error_of(edited(answer, "speed(", "sped(")), says("does not define `speed`"));
    EXPECT_THAT(error_of(answer + solution_text(project, second)),
                says("belongs to another stage"));
  }
}

}  // namespace
}  // namespace plab
