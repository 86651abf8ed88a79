/// \file
/// Work that is handed in by groups, from the download or the repository to each member's mark.
#include "instructor.hpp"

namespace plab {
namespace {

class Groups : public Instructor {
 protected:
  Result collect(const char* time) const {
    return plab(
        {"collect", "roster.csv", "--out", "class", "--pattern", "repos/{group}", "--at", time});
  }
};

TEST_F(Groups, AMoodleGroupsMarkReachesEachMembersRow) {
  set_terms();
  home.write("class/Red_2_assignsubmission_file/5_shadow.cpp", answer("1.5"));
  const std::string late = ",Red,,100.000,Yes,\"Monday, 2 Mar. 2020, 9:00 AM\",-\n";
  home.write("sheet.csv",
             "Identifier,Full name,ID number,Status,Group,Grade,Maximum,Open,Submitted,Graded\n"
             "Participant 1,Kim,kim,Submitted" +
                 late +
                 "Participant 2,Lee,lee,No submission,Blue,,100.000,Yes,-,-\n"
                 "Participant 3,Max,max,Submitted" +
                 late);
  EXPECT_THAT(grade_class("class", {"--roster", "sheet.csv", "--gradebook", "sheet.csv"}),
              prints(0, "Missing (1):\n  - lee"));
  EXPECT_EQ(marks(), (Marks{{"kim", 9}, {"max", 9}}));
  EXPECT_THAT(read_file(home / "marks/gradebook.csv"),
              says("kim,Submitted,Red,9.00,", "No submission,Blue,,", "max,Submitted,Red,9.00,"));
  for (const char* member : {"kim", "max"})
    EXPECT_THAT(feedback(member), says("Red", "1 day late"));

  // Moodle grants one member an extension, and the instructor gives the group a point.
  home.write("sheet.csv", edited(read_file(home / "sheet.csv"), "max,Submitted",
                                 "max,\"Submitted - Extension: Tuesday, 3 March 2020, 9:00 AM\""));
  home.write("marks/overrides.toml", "[[adjust]]\ngroup = 'red'\npoints = 1\nreason = 'Neat.'\n");
  ASSERT_EQ(plab({"results", "marks", "--gradebook", "sheet.csv"}).status, 0);
  EXPECT_EQ(marks(), (Marks{{"kim", 10}, {"max", 11}}));
  ASSERT_EQ(grade_class("class").status, 0);
  EXPECT_EQ(marks(), (Marks{{"kim", 10}, {"max", 11}}));
}

TEST_F(Groups, ACanvasGroupsMarkReachesEachMembersRow) {
  home.write("class/tue_1_4711_9001_5_shadow.cpp", answer("1.5"));
  home.write("groups.csv",
             "name,canvas_user_id,login_id,group_name\nKim,4711,kim,Tue_1\nLee,4712,lee,Tue_1\n");
  const std::string header = "Student,ID,Section,Lab 1 (8)\n    Points Possible,,,100.00\n";
  home.write("export.csv", header + "Kim,4711,A,\nLee,4712,A,\nMax,1,A,\n");
  ASSERT_EQ(grade_class("class", {"--roster", "groups.csv", "--gradebook", "export.csv"}).status,
            0);
  EXPECT_EQ(read_file(home / "marks/gradebook.csv"),
            header + "Kim,4711,A,10.00\nLee,4712,A,10.00\n");
  EXPECT_THAT(feedback("4712"), says("Tue_1", "10 / 100"));
}

TEST_F(Groups, CollectionKeepsTheGroupsThatALabHadAtItsDeadline) {
  set_terms();
  const std::string shadow = "labs/01_bouncing/5_shadow.cpp";
  const std::string commit = push("repos/Red", shadow, answer("1.5"));
  push("pair", shadow, "// Nothing yet.\n");
  push("own", shadow, answer("1.5") + "\n");
  push("unused", "README", "");
  home.write("roster.csv",
             "id,group,repository\nkim,Red,\nlee,Red,\nmax,,pair\nned,,pair\n"
             "oda,Blue,own\npia,Blue,unused\n");
  EXPECT_THAT(collect("2020-03-01 12:00"),
              prints(0, "✓ kim  " + commit, "✓ lee  " + commit, "6 of 6"));
  push("pair", shadow, answer("1.5") + "\n\n");
  home.write(
      "roster.csv",
      "id,group,repository\nKIM,Red,\nlee,Red,\nmax,,pair\nned,,pair\noda,,own\npia,,unused\n");
  ASSERT_EQ(collect("2020-03-02 12:00").status, 0);
  ASSERT_EQ(grade_class("class").status, 0);
  EXPECT_EQ(marks(),
            (Marks{{"kim", 10}, {"lee", 10}, {"max", 9}, {"ned", 9}, {"oda", 10}, {"pia", 10}}));

  set_terms("[[extension]]\ngroup = 'max+ned'\ndays = 1\n");
  ASSERT_EQ(plab({"results", "marks"}).status, 0);
  EXPECT_THAT((std::vector{marks().at("max"), marks().at("ned")}), ElementsAre(10, 10));
}

TEST_F(Groups, ALabKeepsItsRepositoryWhenPartnersChangeAndFollowsOneThatMoves) {
  set_terms();
  const std::string shadow = "labs/01_bouncing/5_shadow.cpp";
  for (const char* name : {"a", "c", "d"}) push(name, "README", "");
  push("b", shadow, answer("1.5"));
  home.write("roster.csv", "id,repository\nkim,a\nlee,a\nsam,b\nann,c\nned,d\n");
  ASSERT_EQ(collect("2020-03-01 12:00").status, 0);
  const Json first = Json::parse(read_file(home / "class/collected.json"));

  // Kim and Ned join Sam, Lee finishes the old group's lab late, and Ann moves her own repository.
  for (const char* name : {"a", "moved"}) push(name, shadow, answer("1.5") + "\n");
  home.write("roster.csv", "id,repository\nkim,b\nlee,a\nsam,b\nann,moved\nned,b\n");
  for (const bool from_first_release : {false, true}) {
    Json record = first;
    for (Json& entry : record["students"]) {
      if (!from_first_release) continue;
      entry.erase("groups");
      entry.erase("repositories");
    }
    home.write("class/collected.json", record.dump());
    ASSERT_EQ(collect("2020-03-02 12:00").status, 0);
    EXPECT_THAT(grade_class("class"), prints(0, "the roster gave kim", "the roster gave ned"));
    EXPECT_EQ(marks(), (Marks{{"kim", 9}, {"lee", 9}, {"sam", 10}, {"ann", 9}, {"ned", 0}}));
    EXPECT_THAT(feedback("kim"), says("kim+lee"));
  }
}

}  // namespace
}  // namespace plab
