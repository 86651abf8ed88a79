/// \file
/// Work that is handed in by groups, from the download or the repository to each member's mark.
#include "instructor.hpp"

namespace plab {
namespace {

class Groups : public Instructor {
 protected:
  void set_terms(const std::string& more = "") const {
    home.write(
        "course.toml",
        "time_zone = 'UTC'\n[late]\npercent_per_day = 10\n[lab.1]\ndue = 2020-03-01 12:00:00\n" +
            more);
  }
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
  for (const char* member : {"kim", "max"}) EXPECT_THAT(feedback(member), says("1 day late"));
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
}

}  // namespace
}  // namespace plab
