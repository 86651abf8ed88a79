#include "authoring/proof.hpp"
#include "authoring/scaffold.hpp"
#include "course_copy.hpp"
#include "publish/release/contents.hpp"
#include "publish/release/leaks.hpp"
#include "publish/release/release.hpp"
#include "publish/release/release_writer.hpp"

namespace plab {
namespace {

TEST_F(OwnCourse, ANewLabTakesTheNextNumberAndNoNameThatIsTaken) {
  const auto scaffold = [&](const std::string& name) {
    return scaffold_lab(project, Course{root}, name, "");
  };
  EXPECT_EQ(scaffold("many_moons").id, "02_many_moons");
  EXPECT_EQ(scaffold("7_more").id, "07_more");
  const Course course{root};
  EXPECT_EQ(course.lab("2").title, "Many moons");
  EXPECT_TRUE(is_untouched(project, course.stage("2.2")));
  EXPECT_EQ(load_mistakes(project, course, course.lab("7")).size(), 8);
  EXPECT_THAT(refusal_of([&] { scaffold("1_other"); }), says("01_bouncing has this number"));
  EXPECT_THAT(refusal_of([&] { scaffold("bouncing"); }), says("has this name"));
  EXPECT_THAT(refusal_of([&] { scaffold("float"); }), says("namespace"));
  for (const char* name : {"", "12", "Moons", "../up", "100_far", "0_none"}) {
    EXPECT_THAT(refusal_of([&] { scaffold(name); }), says("named like 14_orbits"));
  }
  // The patterns hold its answers, and so they are in no release.
  const ReleasePlan plan = plan_release(course, {}, choose_labs(course, "2"), {}, 0);
  EXPECT_THAT(find_leaks(project, course, plan, release_contents(project, course, plan).files),
              IsEmpty());
}

TEST_F(OwnCourse, AReleasedStageCanBeDeletedOnceNoSceneCallsIt) {
  const Scratch out;
  const auto release = [&] {
    const Course course{root};
    const ReleasePlan plan =
        plan_release(course, read_release_record(out.path()), choose_labs(course, "1"), {}, 0);
    const ReleaseContents contents = release_contents(project, course, plan);
    require_removed_stages_unused(course, out.path(), contents.files);
    ReleaseWriter{project, out.path(), contents}.write(/*commit=*/false);
  };
  release();
  const fs::path lab = root / "labs/01_bouncing";
  const std::string manifest = read_file(lab / "lab.toml");
  write_file(lab / "lab.toml", manifest.substr(0, manifest.rfind("[[stage]]")));
  EXPECT_THAT(refusal_of(release), says("Stage 1.7", "scenes/motions.cpp", "points = { 7 = 0 }"));

  fs::remove(lab / "scenes/motions.cpp");
  release();
  EXPECT_TRUE(fs::exists(out / "labs/01_bouncing/7_motions.cpp"));
  EXPECT_FALSE(fs::exists(out / "tests/01_bouncing/7_motions.cpp"));
  EXPECT_THAT(read_file(out / "labs/01_bouncing/README.md"),
              says("`7_motions.cpp` | 45 | dropped |", "The mark is out of 100 points.\n"));
}

TEST_F(OwnCourse, APrivateStageIsReleasedAndAPrivateTestIsNot) {
  lay_private_stage();
  const Course course{root};
  const Lab& lab = course.lab("1");
  EXPECT_THAT(lab.headers(), ElementsAre("bouncing.hpp", "apex.hpp"));
  EXPECT_FALSE(is_interface_changed(project, lab));
  EXPECT_THAT(lab.hidden_test_files(),
              testing::IsSupersetOf({"tests/01_bouncing/private/1_free_fall.cpp",
                                     "tests/01_bouncing/private/50_apex.cpp"}));
  for (const std::string& test : lab.hidden_test_files())
    EXPECT_TRUE(fs::exists(root / test)) << test;

  const ReleasePlan plan = plan_release(course, {}, {&lab}, {}, 0);
  const auto contents = [&] { return release_contents(project, course, plan).files; };
  const FileSet files = contents();
  EXPECT_THAT(files.at("labs/01_bouncing/50_apex.cpp"), says("not_written(\"01.50\""));
  EXPECT_TRUE(files.contains("labs/01_bouncing/apex.hpp") &&
              files.contains("tests/01_bouncing/50_apex.cpp"));
  EXPECT_THAT(find_leaks(project, course, plan, files), IsEmpty());

  write_file(root / "tests/01_bouncing/private/tools.hpp", "");
  write_file(root / "tests/01_bouncing/50_apex.cpp", "#include \"private/tools.hpp\"\n");
  EXPECT_THAT(find_leaks(project, course, plan, contents()),
              ElementsAre(says("tools.hpp is a hidden or private test")));

  const fs::path manifest = root / "labs/01_bouncing/private.toml";
  write_file(manifest, edited(read_file(manifest), "\"apex.hpp\"", "\"bouncing.hpp\""));
  EXPECT_THAT(refusal_of([&] { Course{root}.title(); }), says("private.toml:", "of your own"));
}

TEST_F(FullOwnCourse, ANewLabAndAPrivateStagePassTheProofAndChangeNoFileOfTheCourse) {
  git_in(root, {"init", "-q"});
  commit_all(root);
  ASSERT_THAT(launch({"author", "new", "orbits"}), prints(0, "./plab author check 02_orbits"));
  EXPECT_THAT(launch({"author", "check", "2"}), prints(0, " 0 failed"));
  EXPECT_THAT(launch({"demo", "2", "--headless"}), prints(0, "energy"));

  lay_private_stage();
  EXPECT_THAT(launch({"author", "starters"}), prints(0, "50_apex.cpp"));
  EXPECT_THAT(launch({"author", "check", "1.50"}), prints(0, " 0 failed"));
  EXPECT_THAT(launch({"test", "1.1", "--solution", "--json"}),
              prints(0, "OurFreeFall.StandsStill"));
  EXPECT_EQ(git_in(root, {"status", "--porcelain", "--untracked-files=no"}), "");
  EXPECT_THAT(launch({"release", "../out", "--labs", "1-2"}), prints(0, "Wrote release 1"));
}

TEST_F(FullOwnCourse, InAFolderWithAnApostropheRebuildsOnlyWhatHasChanged) {
  const Strings test{"test", "1.1", "--solution"};
  ASSERT_THAT(launch(test), prints(0));
  EXPECT_THAT(launch(test), testing::AllOf(prints(0), Not(warns(0, "Building"))));
  const fs::path header = root / "tests/01_bouncing/throws.hpp";
  write_file(header, read_file(header) + "#error edited\n");
  EXPECT_THAT(launch(test), warns(2, "#error edited"));
}

}  // namespace
}  // namespace plab
