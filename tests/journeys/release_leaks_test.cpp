#include "publish/release/contents.hpp"
#include "publish/release/leaks.hpp"
#include "releases.hpp"

namespace plab {
namespace {

class Leaks : public Student {
 protected:
  Strings leaks(const FileSet& files, const Strings& allowed = {}) const {
    return find_leaks(project, course, plan, files, allowed);
  }
  std::string text_of(const std::string& path) const { return read_file(project.root / path); }
  /// From the first `from` in a file, up to the next `to`.
  std::string part_of(const std::string& path, const std::string& from,
                      const std::string& to) const {
    const std::string text = text_of(path);
    const std::size_t at = text.find(from);
    return text.substr(at, text.find(to, at) - at);
  }

  ReleasePlan plan = plan_release(course, {}, {&course.lab("1")}, {}, 0);
};

TEST_F(Leaks, TheWholeCourseCanBeReleased) {
  const Labs all = choose_labs(course, "1-" + course.labs().back().id);
  plan = plan_release(course, {}, all, {}, 0);
  const ReleaseContents contents = release_contents(project, course, plan);
  EXPECT_THAT(leaks(contents.files), IsEmpty());
}

TEST_F(Leaks, RecordsOfStudentsAndZipsAreRefused) {
  EXPECT_THAT(leaks({{"roster.csv", "id\n"}, {".term/marks/1/summary.md", ""}}),
              testing::SizeIs(2));
  const FileSet zip{{"autograder.zip", {"PK\3\4\0", 5}}};
  EXPECT_THAT(leaks(zip), testing::ElementsAre(HasSubstr("cannot be checked")));
  EXPECT_THAT(leaks(zip, {"autograder.zip"}), IsEmpty());
}

TEST_F(Leaks, EverySecretFileIsKnownUnderAnotherName) {
  FileSet copies;
  for (const char* folder : {"solutions", "tests", "slides"}) {
    for (const std::string& path : files_under(project.root, folder)) {
      if (path.starts_with("tests/") && !contains(path, "/hidden/")) continue;
      if (path.starts_with("slides/") && !path.ends_with(".md")) continue;
      copies["docs/" + replace_all(path, "/", "-") + ".txt"] = text_of(path);
    }
  }
  for (const std::string& leak : leaks(copies)) copies.erase(leak.substr(0, leak.find(" quotes")));
  EXPECT_THAT(copies, IsEmpty());
}

TEST_F(Leaks, OnePastedFunctionTestNoteOrMistakeIsFound) {
  const std::string function =
      "Vec3 free_fall_velocity(const State&start,Vec3 gravity,double t){\r\n return "
      "gravity*t+start.velocity;}";
  const FileSet files{
      {"docs/a.md", "Try this:\n" + function},
      {"docs/b.md", part_of("tests/01_bouncing/hidden/1_free_fall.cpp", "TEST(", "\n\n")},
      {"docs/c.md", part_of("slides/01_bouncing.md", "Have ./plab demo", "-->")},
      {"docs/d.md", part_of("solutions/01_bouncing/NOTES.md", "This list comes", "\n\n")},
      {"docs/e.md", as_utf16(part_of("solutions/01_bouncing/mistakes.toml",
                                     "[[mistake]]\nstage = 0\nname = \"length", "\n\n"))},
      {"docs/f.md", "A hint: gravity * t + start.velocity"}};
  EXPECT_THAT(leaks(files),
              ElementsAre(says("a.md quotes solutions/01_bouncing/1_free_fall.cpp"),
                          says("b.md quotes tests/01_bouncing/hidden"), says("c.md quotes slides/"),
                          says("d.md quotes", "NOTES.md"), says("e.md quotes", "mistakes.toml")));
  EXPECT_THAT(leaks({{"docs/a.md", function}}, {"docs/a.md"}), IsEmpty());
}

TEST_F(Leaks, SecretPathsAndTermsAreFoundWhateverIsAllowed) {
  const FileSet files{{"course.toml", "seed = 7\n"},
                      {"labs/01_bouncing/presets/old.toml", "[[extension]]\nstudent = \"s1\"\n"},
                      {"solutions/01_bouncing/1_free_fall.cpp", ""},
                      {"solutions/01_bouncing/private_mistakes.toml", ""},
                      {"solutions/01_bouncing/tuned/fast.cpp", ""},
                      {"solutions/common/grid.hpp", ""},
                      {"tests/01_bouncing/hidden/tools.hpp", ""},
                      {"tests/01_bouncing/private/1_free_fall.cpp", ""},
                      {"tests/validation/bouncing_test.cpp", ""}};
  Strings all;
  for (const auto& file : files) all.push_back(file.first);
  EXPECT_EQ(leaks(files, all).size(), files.size());

  const Course seeded{project.root, home.write("course.toml", "seed = 24680135\n")};
  EXPECT_THAT(find_leaks(project, seeded, plan, {{"docs/a.md", "test --seed 24680135"}}),
              ElementsAre(says("the grading seed")));
}

}  // namespace
}  // namespace plab
