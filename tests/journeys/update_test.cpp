#include "publish/update.hpp"
#include "publish/release/release_writer.hpp"
#include "releases.hpp"
#include "small_disk.hpp"

namespace plab {
namespace {

/// A course of a few tiny files, whose first release is out.
class Term : public testing::Test {
 protected:
  Term() {
    forget_git_settings();
    set_starter(first, "starter 1\n");
    publish();
  }

  void set_starter(const std::string& path, const std::string& text) {
    files[path] = files[stored_starter(path)] = text;
  }
  std::map<std::string, fs::path> publish() {
    ReleaseRecord record = read_release_record(upstream).value_or(ReleaseRecord{});
    record.address = address;
    const ReleaseWriter writer{project, upstream, {record, files, {}}};
    return writer.write(/*commit=*/true);
  }
  /// It has a new lab, a fixed header and a reworded starter, and one file fewer.
  void publish_next_week() {
    set_starter(second, "starter 2\n");
    set_starter(first, "starter 1, reworded\n");
    files[header] = "header, fixed\n";
    files.erase("old.txt");
    publish();
  }

  void clone(const fs::path& from) const { git_in(scratch.path(), {"clone", "-q", from, mine}); }
  void copy_without_history() const {
    fs::copy(upstream, mine, fs::copy_options::recursive);
    fs::remove_all(mine / ".git");
  }
  std::string changes() const { return git_in(mine, {"status", "--porcelain"}); }
  void expect_next_week(const std::string& work) const {
    EXPECT_EQ(read_file(mine / first), work);
    EXPECT_EQ(read_file(mine / second), "starter 2\n");
    EXPECT_EQ(read_file(mine / header), "header, fixed\n");
    EXPECT_FALSE(fs::exists(mine / "old.txt"));
    EXPECT_EQ(read_release_record(mine)->number, 2);
  }

  const Project project{PLAB_BUILD_FOLDER};
  const std::string first = "labs/01_a/1_a.cpp", second = "labs/02_b/1_b.cpp",
                    header = "labs/01_a/a.hpp";
  Scratch scratch;
  const fs::path upstream = scratch / "course", mine = scratch / "mine";
  std::string address;
  FileSet files{{"plab", "#!/bin/sh\n"},
                {".gitignore", "/.plab/\n"},
                {header, "header\n"},
                {"old.txt", "old\n"},
                {"README.md", "Read me\n"}};
};

TEST_F(Term, AStageFileThatIsOutNeverChangesThoughItsStarterDoes) {
  publish_next_week();
  EXPECT_EQ(read_file(upstream / first), "starter 1\n");
  EXPECT_EQ(read_file(upstream / stored_starter(first)), "starter 1, reworded\n");
  set_starter(first, "a third wording\n");
  publish();
  Project student = project;
  student.root = student.work = upstream;
  Stage stage;
  stage.lab = "01_a";
  stage.name = "1_a.cpp";
  EXPECT_TRUE(is_untouched(student, stage));
  EXPECT_EQ(starter_text(student, stage), "a third wording\n");

  files.erase(first);
  files.erase(stored_starter(first));
  publish();
  EXPECT_EQ(git_in(upstream, {"log", "--format=%s", "--", first}), "Release 1\n");

  set_starter(first, "back in the course\n");
  publish();
  EXPECT_EQ(read_file(upstream / first), "starter 1\n");
  EXPECT_EQ(starter_text(student, stage), "back in the course\n");
}

TEST_F(Term, AReleaseDestroysNothingThatWasEditedOrAddedInItsFolder) {
  for (const std::string& path : Strings{header, "old.txt", "README.md"})
    write_file(upstream / path, "edited");
  files[header] = "header, fixed\n";
  files.erase("old.txt");
  const auto copies = publish();
  ASSERT_EQ(copies.size(), 1);
  EXPECT_EQ(read_file(copies.at(header)), "edited");
  EXPECT_EQ(read_file(upstream / "old.txt"), "edited");
  EXPECT_EQ(read_file(upstream / "README.md"), "edited");

  fs::create_directory(scratch / "elsewhere");
  fs::create_directory_symlink(scratch / "elsewhere", upstream / "docs");
  files["docs/page.md"] = "";
  EXPECT_THAT(refusal_of([&] { publish(); }), says("docs/page.md"));
  write_file(upstream / release_record_file, "format = 2\n");
  EXPECT_THAT(refusal_of([&] { publish(); }), says("format"));
}

TEST_F(Term, AFreshCloneMovesOnWithNoCommitOfItsOwn) {
  clone(upstream);
  EXPECT_FALSE(update_release(mine, "").is_new);
  publish_next_week();
  const Update update = update_release(mine, "");
  EXPECT_TRUE(update.is_new);
  EXPECT_THAT(update.newer_starters, ElementsAre(first));
  EXPECT_THAT(update.copies, IsEmpty());
  expect_next_week("starter 1\n");
  EXPECT_EQ(git_in(mine, {"rev-parse", "HEAD"}), git_in(upstream, {"rev-parse", "HEAD"}));
  EXPECT_EQ(changes(), "");
}

TEST_F(Term, WorkStaysAsItIsWhetherCommittedStagedOrNeither) {
  clone(upstream);
  for (const std::string& path : Strings{first, header, "README.md"})
    write_file(mine / path, "committed\n");
  commit_all(mine);
  write_file(mine / first, "unsaved\n");
  write_file(mine / header, "my header\n");
  write_file(mine / "notes.txt", "staged\n");
  git_in(mine, {"add", "notes.txt"});
  write_file(upstream / "syllabus.txt", "By the instructor\n");
  commit_all(upstream);
  publish_next_week();

  const Update update = update_release(mine, "");
  expect_next_week("unsaved\n");
  ASSERT_EQ(update.copies.size(), 1);
  EXPECT_EQ(read_file(update.copies.at(header)), "my header\n");
  EXPECT_EQ(read_file(mine / "README.md"), "committed\n");
  EXPECT_TRUE(fs::exists(mine / "syllabus.txt"));
  EXPECT_EQ(changes(), " M " + first + "\nA  notes.txt\n");
  EXPECT_EQ(git_in(mine, {"show", "HEAD:" + first}), "committed\n");
  EXPECT_THAT(git_in(mine, {"pull", "--no-rebase"}), says("up to date"));
}

TEST_F(Term, ARepositoryMadeFromATemplateFindsTheCourseByItsRecord) {
  address = upstream;
  fs::remove_all(upstream);
  publish();
  copy_without_history();
  git_in(mine, {"init", "-q"});
  write_file(mine / first, "my work\n");
  commit_all(mine);
  publish_next_week();
  EXPECT_THAT(update_release(mine, "").copies, IsEmpty());
  expect_next_week("my work\n");
  EXPECT_EQ(changes(), "");

  write_file(mine / second, "more work\n");
  files["solutions/01_a/1_a.cpp"] = "answer\n";
  publish();
  EXPECT_EQ(update_release(mine, "").after.number, 3);
  EXPECT_EQ(changes(), " M " + second + "\n");
}

TEST_F(Term, ACopyFromAZipNeedsTheAddressOnce) {
  copy_without_history();
  write_file(mine / first, "my work\n");
  publish_next_week();
  EXPECT_THAT(refusal_of([&] { update_release(mine, ""); }), says("./plab update ADDRESS"));
  EXPECT_THAT(refusal_of([&] { update_release(mine, scratch / "nowhere"); }),
              says("could not fetch"));
  update_release(mine, upstream);
  expect_next_week("my work\n");
  EXPECT_EQ(update_release(mine, "").source, upstream);
}

TEST_F(Term, AForkWithWorkFromAnotherMachineIsNotTakenForTheCourse) {
  const fs::path fork = scratch / "fork";
  git_in(scratch.path(), {"clone", "-q", upstream, fork});
  clone(fork);
  publish_next_week();
  EXPECT_TRUE(update_release(mine, "").is_guess);
  write_file(fork / first, "from the laptop\n");
  commit_all(fork);
  EXPECT_THAT(refusal_of([&] { update_release(mine, ""); }), says("your own repository"));

  update_release(mine, upstream);
  git_in(mine, {"pull", "-q", "--no-rebase", "--no-edit"});
  expect_next_week("from the laptop\n");
}

TEST_F(Term, APullThatHasConflictedMustBeGivenUpFirst) {
  clone(upstream);
  write_file(mine / header, "my header\n");
  commit_all(mine);
  publish_next_week();
  EXPECT_ANY_THROW(git_in(mine, {"pull", "--no-rebase"}));
  EXPECT_THAT(refusal_of([&] { update_release(mine, ""); }), says("git merge --abort"));
  git_in(mine, {"merge", "--abort"});
  update_release(mine, "");
  expect_next_week("starter 1\n");
}

TEST_F(Term, AnUpdateThatCannotCommitPutsEverythingBack) {
  clone(upstream);
  publish_next_week();
  const FileSet before = state_of(mine);
  write_file(mine / ".git/refs/heads/main.lock", "");
  EXPECT_THAT(refusal_of([&] { update_release(mine, ""); }),
              says("main.lock", "None of your files has changed"));
  EXPECT_EQ(state_of(mine), before);
  EXPECT_FALSE(fs::exists(mine / "labs/02_b"));
}

TEST_F(Term, AnUpdateThatWasKilledIsCompletedByTheNext) {
  clone(upstream);
  publish_next_week();
  for (const std::string& path : Strings{second, header, release_record_file})
    write_file(mine / path, read_file(upstream / path));
  EXPECT_THAT(update_release(mine, "").copies, IsEmpty());
  expect_next_week("starter 1\n");
  EXPECT_EQ(git_in(mine, {"rev-parse", "HEAD"}), git_in(upstream, {"rev-parse", "HEAD"}));
  EXPECT_EQ(changes(), "");
}

TEST_F(Term, OnAFullDiskAnUpdateFinishesOrChangesNothingAndARetryCompletesIt) {
  clone(upstream);
  write_file(mine / "notes.txt", "committed\n");
  commit_all(mine);
  write_file(mine / first, "my work\n");
  write_file(mine / header, "my header\n");
  publish_next_week();
  on_small_disk([&](const SmallDisk& disk) {
    const fs::path copy = disk.path() / "clone";
    const auto update = [&] { update_release(copy, ""); };
    const int failures = disk.sweep(mine, copy, update, [&] {
      EXPECT_EQ(read_file(copy / first), "my work\n");
      EXPECT_EQ(read_file(copy / header), "header, fixed\n");
      EXPECT_EQ(git_in(copy, {"show", "HEAD:" + second}), "starter 2\n");
      EXPECT_EQ(git_in(copy, {"status", "--porcelain"}), " M " + first + "\n");
      const FileSet backups = read_files(copy / ".plab/backups");
      EXPECT_THAT(backups, testing::Each(testing::Pair(testing::_, "my header\n")));
      EXPECT_THAT(backups, Not(IsEmpty()));
    });
    EXPECT_GT(failures, 20);
  });
}

TEST_F(Term, OnAFullDiskAReleaseFinishesOrChangesNothingAndARetryCompletesIt) {
  set_starter(second, "starter 2\n");
  files.erase("old.txt");
  on_small_disk([&](const SmallDisk& disk) {
    const fs::path copy = disk.path() / "students";
    const auto release = [&] {
      ReleaseWriter{project, copy, {*read_release_record(copy), files, {}}}.write(/*commit=*/true);
    };
    const int failures = disk.sweep(upstream, copy, release, [&] {
      EXPECT_EQ(git_in(copy, {"log", "--format=%s"}), "Release 2\nRelease 1\n");
      EXPECT_EQ(git_in(copy, {"status", "--porcelain"}), "");
      EXPECT_EQ(read_file(copy / second), "starter 2\n");
    });
    EXPECT_GT(failures, 5);
  });
}

TEST_F(Student, OnAFullDiskLosesNothingToACommandThatWritesFiles) {
  const Scratch work;
  const std::string stage = course.stage("1.1").file(), attempt(20'000, ' ');
  work.write(stage, attempt);
  work.write("borrowed.toml", "format = 1\nlabs = [\"02_emitters\"]\n");
  on_small_disk([&](const SmallDisk& disk) {
    const fs::path copy = disk.path() / "work";
    const auto sweep = [&](const Strings& arguments, const std::function<void()>& check) {
      const auto run = [&] {
        Command line{arguments, {"PLAB_WORK=" + copy.string()}};
        line.arguments.insert(line.arguments.begin(), project.program("plab"));
        if (const ProcessResult outcome = run_captured(line); outcome.status != 0)
          throw InputError{outcome.output};
      };
      EXPECT_GT(disk.sweep(work.path(), copy, run, check), 0) << arguments[0];
    };
    sweep({"reset", "1.1"}, [&] {
      EXPECT_EQ(read_file(copy / stage), read_file(file("1.1")));
      EXPECT_THAT(
          read_files(copy / ".plab/backups"),
          testing::AllOf(Not(IsEmpty()), testing::Each(testing::Pair(testing::_, attempt))));
    });
    sweep({"new", "wave"}, [&] { EXPECT_EQ(read_files(copy / "labs/mine").size(), 2); });
    sweep({"borrow", "1"}, [&] {
      EXPECT_THAT(read_file(copy / "borrowed.toml"), says("01_bouncing", "02_emitters"));
    });
  });
}

}  // namespace
}  // namespace plab
