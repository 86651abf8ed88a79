/// \file
/// What a folder of results remembers from one command to the next.
#include "saved_results.hpp"

namespace plab {
namespace {

TEST_F(SavedResults, CommandsWithoutOptionsUseWhatTheFolderWasMadeWith) {
  hand_in("kim");
  hand_in("lee");
  home.write("spring.toml", charged);
  home.write("roster.csv", "id,name,git user\n1,Kim,kim\n2,Lee,lee\n3,Max,max\n");
  home.write("times.csv", "id,submitted\n2,2020-03-03 09:00\n");
  home.write("export.csv", "id,Lab 1 quiz,Homework\n1,,\n2,,\n3,,\n");
  const Result first =
      grade_class("class", {"--course", "spring.toml", "--roster", "roster.csv", "--times",
                            "times.csv", "--gradebook", "export.csv", "--column", "Homework"});
  ASSERT_EQ(first.status, 0) << first.err;
  EXPECT_THAT(first.out, Not(HasSubstr("For a person")));
  for (const char* name : {"roster.csv", "times.csv", "export.csv"}) home.write(name, "Lab 2's");
  home.write("course.toml", "title = 'Another course'");

  home.write("marks/overrides.toml",
             "[[adjust]]\nstudent = 1\npoints = 5\nreason = 'On appeal.'\n"
             "[[adjust]]\nstudent = 3\nscore = 50\nreason = 'An oral exam.'\n");
  ASSERT_EQ(plab({"results", "marks"}).status, 0);
  EXPECT_EQ(report("gradebook.csv"), "id,Lab 1 quiz,Homework\n1,,15.00\n2,,8.00\n3,,50.00\n");
  ASSERT_EQ(grade_class("class").status, 0);
  EXPECT_EQ(marks(), (Marks{{"1", 15}, {"2", 8}, {"3", 50}}));

  // The course file is read again while it exists, and the folder's copy serves after that.
  fs::remove(home / "marks/overrides.toml");
  home.write("spring.toml", "title = 'Emptied by mistake'");
  EXPECT_THAT(plab({"results", "marks"}), warns(2, "made with a due date", "--course FILE"));
  home.write("spring.toml", charged + "[[extension]]\nstudent = 2\ndays = 1\n");
  ASSERT_EQ(plab({"results", "marks"}).status, 0);
  fs::remove(home / "spring.toml");
  EXPECT_THAT(plab({"results", "marks"}), prints(0, "Missing (1):\n  - 3"));
  EXPECT_EQ(report("gradebook.csv"), "id,Lab 1 quiz,Homework\n1,,10.00\n2,,9.00\n3,,\n");
  EXPECT_FALSE(fs::exists(home / "marks/feedback/3.txt"));
  ASSERT_EQ(plab({"totals", "marks", "--out", "term.csv"}).status, 0);
  EXPECT_THAT(read_file(home / "term.csv"), says("2,Lee,9.00,9.00", "3,Max,missing"));

  // A corrected list of times replaces the earlier one.
  home.write("times.csv", "id,submitted\n1,2020-03-02 09:00\n");
  ASSERT_EQ(grade_class("class", {"--times", "times.csv"}).status, 0);
  EXPECT_THAT(changes(),
              ElementsAre(says("1,10,15,", "On appeal."), says("3,,50,", "An oral exam."),
                          says("1,15,10,", "no longer applies", "On appeal."),
                          says("2,8,9,", "1 day late"), says("3,50,,", "override was removed"),
                          says("1,10,9,", "1 day late"), says("2,9,10,", "no longer applies")));
}

TEST_F(SavedResults, AResubmissionSurvivesAndJoinsLaterRegrades) {
  hand_in("kim");
  hand_in("lee");
  home.write("course.toml", "seed = 1\n" + charged);
  home.write("roster.csv", "id,git user\nK1,kim\nL2,lee\nM3,max\n");
  home.write("times.csv", "id,submitted\nK1,2020-03-02 09:00\n");
  ASSERT_EQ(grade_class("class", {"--roster", "roster.csv", "--times", "times.csv"}).status, 0);
  home.write("email/1_free_fall.cpp", aims_straight());
  // It is as late as the work that it replaces.
  EXPECT_THAT(resubmit("k1"), prints(0, "Graded K1: 6.19"));
  EXPECT_THAT(resubmit("max"), prints(0, "Graded M3: 6.88"));
  fs::remove_all(home / "email");

  home.write("course.toml", "seed = 2\n" + charged);
  EXPECT_THAT(plab({"results", "marks"}), warns(0, "seed has changed"));
  EXPECT_THAT(grade_class("class"), prints(0, "3 graded, 0 ungraded;"));
  const Marks expected{{"K1", 6.19}, {"L2", 10}, {"M3", 6.88}};
  EXPECT_EQ(marks(), expected);
  const Json book = grades("marks");
  EXPECT_EQ(book.at("seed"), 2);
  for (const Json& entry : book.at("submissions")) EXPECT_EQ(entry.at("seed"), 2);

  home.write("class/kim/5_shadow.cpp", shadow_by("lee"));
  EXPECT_THAT(grade_class("class"), prints(0, "K1: The files that were graded with --student"));
  EXPECT_EQ(marks(), expected);
  EXPECT_THAT(changes(), ElementsAre(says("K1,9,6.19,", "resubmission"), says("M3,,6.88,Work")));
}

TEST_F(SavedResults, WithoutAPolicyOnlyWorkThatWasOnTimeCounts) {
  hand_in("kim");
  home.write("course.toml", due);
  ASSERT_EQ(grade_class("class").status, 0);
  home.write("class/kim/1_free_fall.cpp", aims_straight());
  hand_in("lee");
  home.write("times.csv", "id,submitted\nkim,2020-03-15 09:00\nlee,2020-03-15 09:00\n");
  home.write("export.csv", "id,lab 1\nkim,\nlee,3\n");
  EXPECT_THAT(grade_class("class", {"--times", "times.csv", "--gradebook", "export.csv"}),
              prints(0, "lee: Handed in at", "14 days late", "no late policy"));
  ASSERT_EQ(grade_class("class").status, 0);
  EXPECT_EQ(marks(), (Marks{{"kim", 10}, {"lee", -1}}));
  EXPECT_EQ(report("gradebook.csv"), "id,lab 1\nkim,10.00\nlee,3\n");
  EXPECT_THAT(feedback("kim"), says("A later version", "does not count"));

  home.write("course.toml", due + "[late]\npercent_per_day = 0\n");
  ASSERT_EQ(plab({"results", "marks"}).status, 0);
  EXPECT_EQ(marks(), (Marks{{"kim", 16.88}, {"lee", 10}}));
}

TEST_F(SavedResults, AGroupSharesAMarkAndOnlyOthersAreFlaggedAsIdentical) {
  hand_in("kim");
  home.write("class/max/5_shadow.cpp", "\n" + shadow_by("kim"));
  for (const std::string name : {"max", "ned", "oli"})
    home.write("class/" + name + "/1_free_fall.cpp", read_file(file("1.1")));
  home.write("roster.csv",
             "id,name,group\nkim,Kim,Red\nlee,Lee,Red\nmax,Max <b>,\nned,Ned,\noli,Oli,\n"
             "pat,Pat,Blue\nray,Ray,Blue\n");
  home.write("times.csv", "id,submitted\nkim,2020-03-03 09:00\n");
  home.write("course.toml", charged +
                                "[[extension]]\ngroup = 'red'\ndays = 1\n"
                                "[[extension]]\nstudent = 'LEE'\ndays = 2\n");
  ASSERT_EQ(grade_class("class", {"--roster", "roster.csv", "--times", "times.csv"}).status, 0);
  EXPECT_EQ(marks(), (Marks{{"kim", 9}, {"lee", 10}, {"max", 10}, {"ned", 0}, {"oli", 0}}));
  EXPECT_THAT(feedback("lee"), says("Group    Red", "01.5"));

  const std::string page = report("class.html");
  EXPECT_THAT(page, says("Possible copying or tampering (3)", "identical to that of max.",
                         "identical to that of kim, lee.", "Max &lt;b&gt;", "<bdi>Pat</bdi>"));
  EXPECT_LT(page.find("Possible copying"), page.find("Notes on uploads"));
  const std::size_t link = page.find("href=\"code/") + 6;
  EXPECT_THAT(report(page.substr(link, page.find('"', link) - link)), says("// By kim."));

  home.write("marks/overrides.toml",
             "[[adjust]]\nstudent = 'RAY'\nscore = 30\nreason = 'Half of the talk.'\n"
             "[[adjust]]\ngroup = 'blue'\nscore = 60\nreason = 'A talk.'\n"
             "[[adjust]]\ngroup = 'Red'\npoints = 2\nreason = 'A plot.'\n");
  home.write("email/1_free_fall.cpp", aims_straight());
  EXPECT_THAT(resubmit("red"), prints(0, "Graded kim: 8.19", "Graded lee: 8.88"));
  EXPECT_THAT(grade_class("class").out, Not(HasSubstr("identical")));
  EXPECT_EQ(marks(), (Marks{{"kim", 8.19},
                            {"lee", 8.88},
                            {"max", 10},
                            {"ned", 0},
                            {"oli", 0},
                            {"pat", 60},
                            {"ray", 30}}));
}

TEST_F(SavedResults, StudentsWhoAreMissingInMoodleGetTheirMarksInItsWorksheet) {
  hand_in("Kim_8_assignsubmission_file");
  home.write("course.toml", charged);
  home.write("roster.csv", "id,name\n7,Kim\n8,Lee\n9,Max\n");
  home.write("sheet.csv",
             "Identifier,Name,Status,Grade,Maximum,Changeable,Submitted,Graded\n"
             "Participant 8,Kim,In,,100.00,Yes,\"Tuesday, 3 March 2020, 9:00 AM\",-\n"
             "Participant 9,Lee,None,,100.00,Yes,-,-\nParticipant 7,Max,None,,100.00,Yes,-,-\n");
  ASSERT_EQ(grade_class("class", {"--roster", "roster.csv", "--gradebook", "sheet.csv"}).status, 0);
  home.write("marks/overrides.toml", "[[adjust]]\nstudent = 9\nscore = 50\nreason = 'Oral.'\n");
  home.write("email/5_shadow.cpp", shadow_by("lee"));
  const auto filled = says("Kim,In,8.00,", "Lee,None,10.00,", "Max,None,50.00,");
  ASSERT_EQ(resubmit("8").status, 0);
  EXPECT_THAT(report("gradebook.csv"), filled);
  EXPECT_THAT(grade_class("class").err, Not(HasSubstr("Warning")));
  ASSERT_EQ(plab({"results", "marks", "--gradebook", "sheet.csv"}).status, 0);
  EXPECT_THAT(report("gradebook.csv"), filled);
}

TEST_F(SavedResults, ACorrectedGroupLeavesNoMarkWithTheWrongPartner) {
  hand_in("kim");
  home.write("roster.csv", "id,group\nkim,Red\nlee,Red\nmax,\n");
  ASSERT_EQ(grade_class("class", {"--roster", "roster.csv"}).status, 0);
  home.write("roster.csv", "id,group\nkim,Red\nlee,\nmax,Red\n");
  EXPECT_THAT(grade_class("class", {"--roster", "roster.csv"}), prints(0, "Missing (1):\n  - lee"));
  EXPECT_EQ(marks(), (Marks{{"kim", 10}, {"max", 10}}));
  EXPECT_THAT(changes(), ElementsAre(says("max,,10,"), says("lee,10,,", "someone else's")));
}

TEST_F(SavedResults, ChangedFilesDoNotTakeTheTimeOfAnOldWorksheet) {
  const Strings worksheet{"--gradebook", "sheet.csv"};
  hand_in(moodle_folder);
  home.write("course.toml", due);
  write_worksheet("Sunday, 1 March");
  ASSERT_EQ(grade_class("class", worksheet).status, 0);
  home.write("class/" + moodle_folder + "/1_free_fall.cpp", aims_straight());
  const Marks on_time{{"8", 10}};
  for (const Strings& options : {Strings{}, worksheet}) {
    EXPECT_THAT(grade_class("class", options),
                prints(0, "8: There are new files", "fresh --gradebook"));
    EXPECT_EQ(marks(), on_time);
  }
  write_worksheet("Sunday, 15 March");
  ASSERT_EQ(plab({"results", "marks", "--gradebook", "sheet.csv"}).status, 0);
  EXPECT_EQ(marks(), on_time);
  for (const Strings& options : {worksheet, Strings{}}) {
    EXPECT_THAT(grade_class("class", options).out, Not(HasSubstr("new files")));
    EXPECT_EQ(marks(), on_time);
    EXPECT_THAT(feedback("8"), says("A later version, from 2020-03-15", "does not count"));
  }
  // Naming the late upload does not give it the time of the one that counts.
  ASSERT_EQ(
      plab({"grade", "class/" + moodle_folder, "--lab", "1", "--out", "marks", "--student", "8"})
          .status,
      0);
  EXPECT_EQ(marks(), on_time);
}

TEST_F(SavedResults, ANewTimeInTheWorksheetAppliesUntilItsFilesArrive) {
  hand_in(moodle_folder);
  home.write("course.toml", charged);
  write_worksheet("Sunday, 1 March");
  ASSERT_EQ(grade_class("class", {"--gradebook", "sheet.csv"}).status, 0);
  write_worksheet("Friday, 6 March");
  EXPECT_THAT(plab({"results", "marks", "--gradebook", "sheet.csv"}),
              prints(0, "8: 10 -> 5", "Download them again"));
  // The new files earn 16.88 less 50%, so the version that was on time is better.
  home.write("class/" + moodle_folder + "/1_free_fall.cpp", aims_straight());
  EXPECT_THAT(grade_class("class", {"--gradebook", "sheet.csv"}), prints(0, "8: 5 -> 10"));
  home.write("course.toml", charged + "[[extension]]\nstudent = 8\ndays = 5\n");
  EXPECT_THAT(plab({"results", "marks"}), prints(0, "8: 10 -> 16.88"));
}

TEST_F(SavedResults, ARememberedListOfTimesSaysNothingAboutNewFiles) {
  hand_in("kim");
  hand_in("lee");
  home.write("course.toml", charged);
  home.write("times.csv", "id,submitted\nkim,2020-03-02 09:00\n");
  ASSERT_EQ(grade_class("class", {"--times", "times.csv"}).status, 0);
  for (const std::string name : {"kim", "lee", "max"})
    home.write("class/" + name + "/1_free_fall.cpp", aims_straight());
  for (int run = 0; run < 2; ++run) {
    ASSERT_EQ(grade_class("class").status, 0);
    EXPECT_EQ(marks(), (Marks{{"kim", 9}, {"lee", 10}, {"max", -1}}));
  }
  home.write("times.csv", "id,submitted\nkim,2020-03-06 09:00\n");
  ASSERT_EQ(grade_class("class", {"--times", "times.csv"}).status, 0);
  EXPECT_EQ(marks(), (Marks{{"kim", 9}, {"lee", 16.88}, {"max", 6.88}}));
}

TEST_F(SavedResults, MergedFilesDoNotTakeTheTimeOfARememberedWorksheet) {
  hand_in(moodle_folder);
  home.write("course.toml", "seed = 1\n" + due);
  write_worksheet("Sunday, 1 March");
  ASSERT_EQ(grade_class("class", {"--gradebook", "sheet.csv"}).status, 0);
  home.write("class/" + moodle_folder + "/5_shadow.cpp", shadow_by("lee"));
  ASSERT_EQ(grade_class("class", {"--shard", "1/1"}, "part").status, 0);
  EXPECT_THAT(plab({"merge", "part", "--out", "marks"}), warns(2, "files of 8", "fresh one"));

  // The shard has only the late files, and the version that was on time still counts.
  write_worksheet("Sunday, 15 March");
  ASSERT_EQ(plab({"merge", "part", "--out", "marks", "--gradebook", "sheet.csv"}).status, 0);
  EXPECT_EQ(marks(), (Marks{{"8", 10}}));
  EXPECT_THAT(feedback("8"), says("A later version, from 2020-03-15", "does not count"));
}

TEST_F(SavedResults, MergingAnUploadThatCanvasMarksLateKeepsTheEarlierOne) {
  home.write("course.toml", "seed = 1\n" + due);
  home.write("class/kim_11_901_5_shadow.cpp", shadow_by("kim"));
  ASSERT_EQ(grade_class("class").status, 0);
  home.write("later/kim_LATE_11_902_5_shadow.cpp", shadow_by("lee"));
  ASSERT_EQ(grade_class("later", {"--shard", "1/1"}, "part").status, 0);
  // An earlier release stored rosters in any encoding. This one is in Windows-1250.
  home.write("marks/inputs/roster.csv", "id,name\n11,\x8a\x9d\n");
  EXPECT_THAT(plab({"merge", "part", "--out", "marks"}), prints(0, "A later upload was late"));
  EXPECT_EQ(marks(), (Marks{{"11", 10}}));
}

TEST_F(SavedResults, AnExtensionInMoodleHoldsBackHiddenTestsAndSolutions) {
  hand_in(moodle_folder);
  home.write("course.toml", due);
  write_worksheet("Sunday, 1 March",
                  "No submission - Extension granted until: Thursday, 15 January 2099, 11:59 PM");
  EXPECT_THAT(grade_class("class", {"--roster", "sheet.csv"}),
              prints(0, "leaves out the hidden tests until 2099-01-15"));
  const Strings release{"release", "students", "--labs", "1", "--solutions", "1", "--dry-run"};
  for (const Strings& command : {release, Strings{"slides", "--out", "site", "--solutions", "1"},
                                 Strings{"docs", "--out", "site", "--solutions", "1"}})
    EXPECT_THAT(plab(command), warns(2, "an extension in Moodle", "2099-01-15", "--publish-early"));

  write_worksheet("Sunday, 1 March", "No submission - Extension granted until: 01/02/2020 11:59");
  EXPECT_THAT(grade_class("class", {"--roster", "sheet.csv"}),
              prints(0, "leaves out the hidden tests", "cannot be read"));
  EXPECT_THAT(plab(release), warns(2, "extension in Moodle cannot be read", "--publish-early"));

  write_worksheet("Sunday, 1 March");
  EXPECT_THAT(grade_class("class", {"--roster", "sheet.csv"}).out, Not(HasSubstr("leaves out")));
  EXPECT_THAT(plab(release), prints(0, "This would be release 1"));
  home.write(".plab/deadlines.json", "{\"format\": 2}");
  EXPECT_THAT(plab(release), warns(2, "deadlines.json cannot be used", "format 1"));
}

TEST_F(SavedResults, WithdrawingAResubmissionRestoresTheOriginalTime) {
  hand_in("kim");
  hand_in(moodle_folder);
  home.write("course.toml", charged);
  write_worksheet("Monday, 2 March");
  ASSERT_EQ(grade_class("class", {"--gradebook", "sheet.csv"}).status, 0);
  home.write("email/5_shadow.cpp", shadow_by("lee"));
  home.write("late.csv", "id,submitted\nkim,2020-03-04 09:00\n8,2020-03-04 09:00\n");
  for (const std::string name : {"kim", "8"})
    ASSERT_EQ(resubmit(name, {"--times", "late.csv"}).status, 0);
  ASSERT_EQ(grade_class("class").status, 0);
  EXPECT_EQ(marks(), (Marks{{"kim", 7}, {"8", 7}}));
  for (const auto& [name, author] : {std::pair{"kim", std::string{"kim"}}, {"8", moodle_folder}}) {
    home.write("email/5_shadow.cpp", shadow_by(author));
    ASSERT_EQ(resubmit(name).status, 0);
  }
  EXPECT_EQ(marks(), (Marks{{"kim", 10}, {"8", 9}}));
  ASSERT_EQ(grade_class("class").status, 0);
  EXPECT_EQ(marks(), (Marks{{"kim", 10}, {"8", 9}}));
}

TEST_F(SavedResults, AMarkThatMovesToAnotherStudentIsLoggedForBoth) {
  hand_in("kim");
  ASSERT_EQ(grade_class("class").status, 0);
  for (const std::string id : {"4711", "4712"}) {
    home.write("roster.csv", "id,git user\n" + id + ",kim\n");
    ASSERT_EQ(grade_class("class", {"--roster", "roster.csv"}).status, 0);
  }
  EXPECT_THAT(changes(), ElementsAre(says("4712,,10,"), says("4711,10,,", "someone else's")));

  for (const std::string whom : {"student = ''", "group = ' '"}) {
    home.write("marks/overrides.toml", "[[adjust]]\n" + whom + "\npoints = 5\nreason = 'So.'\n");
    EXPECT_THAT(plab({"results", "marks"}), warns(2, "overrides.toml", "names nobody"));
  }
}

}  // namespace
}  // namespace plab
