/// \file
/// A students' repository and a clone of it, as commit 22aa5df stored them.
#include "course/release_record.hpp"
#include "releases.hpp"
#include "stored_files.hpp"

namespace plab {
namespace {

class OldClone : public Releasing {
 protected:
  OldClone() {
    unpack_fixture("clone_22aa5df/release", out);
    write_files(out / "labs", read_files(out / ".release/starters"));
    git_in(out, {"init", "-q"});
    commit_all(out);
    git_in(home.path(), {"clone", "-q", out, clone});
    unpack_fixture("clone_22aa5df/student", clone);
  }

  const fs::path clone = home / "clone";
};

TEST_F(OldClone, OpensWholeAndUpdates) {
  const std::string work = read_file(clone / course.stage("1.0").file());
  const auto expect_the_students_state = [&] {
    EXPECT_THAT(plab_in(clone, {}).out, testing::ContainsRegex("01.0 Warm-up +0 of 3"));
    EXPECT_THAT(plab_in(clone, {"borrow"}), prints(0, "Borrowed: nothing"));
    EXPECT_EQ(read_file(clone / course.stage("1.0").file()), work);
  };
  expect_the_students_state();
  EXPECT_THAT(plab_in(clone, {"list"}),
              prints(0, "out of 120 points, extension stages included", "23:59 (UTC+01:00)"));

  // The record does not name its course file, but the release has a title and a due date.
  EXPECT_THAT(release({"--labs", "2"}), warns(2, "another course file", "has none"));
  home.write("course.toml",
             "title = \"Particle systems, spring\"\ntime_zone = \"Europe/Berlin\"\n"
             "[lab.1]\ndue = 2020-03-02 23:59:00\npoints = { 1 = 20 }\n");
  ASSERT_THAT(release({"--labs", "2", "--solutions", "1"}), prints(0, "Wrote release 2"));

  // The old program would run the update, so the progress is still as it stored it.
  unpack_fixture("clone_22aa5df/student", clone);
  // An update also works where no other command can read the course.
  write_file(clone / "course.toml", "damaged");
  EXPECT_THAT(plab_in(clone, {"list"}), warns(2, "course.toml"));
  EXPECT_THAT(plab_in(clone, {"update"}), prints(0, "release 2", "labs/02_emitters/README.md"));
  expect_the_students_state();
  EXPECT_THAT(plab_in(clone, {"list"}), prints(0, "out of 110 points", "02_emitters"));
  EXPECT_THAT(plab_in(clone, {"hint", "1.1"}), prints(0, "Hint 2 of 3"));
  EXPECT_EQ(git_in(clone, {"status", "--porcelain"}),
            " M labs/01_bouncing/0_warm_up.cpp\n?? borrowed.toml\n");
}

}  // namespace
}  // namespace plab
