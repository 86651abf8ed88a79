#include "course/course_file.hpp"

#include "course/marking.hpp"
#include "helpers.hpp"

namespace plab {
namespace {

class CourseFile : public testing::Test {
 protected:
  const Course& read(const std::string& text) {
    return course_.emplace(PLAB_ROOT, scratch_.write("course.toml", text));
  }
  std::string refusal(const std::string& text) {
    return refusal_of([&] { read(text); });
  }
  static Timestamp utc(const char* text) { return parse_timestamp(text, "UTC"); }

  const std::string term =
      "time_zone = 'Europe/Berlin'\nseed = 99\n"
      "[late]\ngrace_minutes = 10\npercent_per_day = 15\nmost_days = 2\n[limits]\ncpu_seconds = 5\n"
      "[lab.bouncing]\ndue = 2027-03-27 23:59:00\npoints = { 1 = 20 }\nweight = 2\n"
      "[[extension]]\nstudent = 4711\nlab = 1\ndays = 2\n";

 private:
  Scratch scratch_;
  std::optional<Course> course_;
};

TEST_F(CourseFile, DeadlinesFollowTheZonesClocks) {
  const GradingPolicy& policy = read(term).lab("1").policy;
  EXPECT_EQ(utc("1970-01-02 00:00"), 86400);
  EXPECT_THAT(refusal_of([] { parse_timestamp("0227-03-02", "UTC"); }), says("year", "1970"));
  EXPECT_EQ(policy.due, utc("2027-03-27 22:59"));
  EXPECT_EQ(policy.due_for("4711"), utc("2027-03-29 21:59"));  // Summer time has begun.
  EXPECT_EQ(policy.closes(), utc("2027-03-31 22:09"));
  EXPECT_EQ(format_timestamp(*policy.due_for("4711"), policy.time_zone),
            "2027-03-29T23:59:00+02:00");
  EXPECT_EQ(parse_timestamp("2018-07-01T14:22:32.365935-07:00", ""), utc("2018-07-01 21:22:32"));
}

TEST_F(CourseFile, TimesAreReadInTheUsualForms) {
  for (const char* text :
       {"2027-03-01 23:59:59", " 2027-03-01T23:59:59.9 ", "2027-03-01", "2027-03-01t22:59:59z",
        "2027-03-01 22:59:59 UTC", "2027-03-01 17:59:59 -0500", "2027-03-01T23:59:59+01"})
    EXPECT_EQ(parse_timestamp(text, "Europe/Berlin"), 1'803'941'999) << text;
  for (const char* text : {"", "2027-03-01 24:00", "27-03-01", "2027-03-01 9", "infinite-future"})
    EXPECT_THROW(utc(text), InputError) << text;
  // Mexico City gave up summer time in 2022, which an old time zone database does not know.
  EXPECT_EQ(parse_timestamp("2027-07-01 12:00", "America/Mexico_City"), utc("2027-07-01 18:00"));
  for (const char* zone : {"", "localtime", "/etc/localtime", "Europe"})
    EXPECT_THROW(require_time_zone(zone), InputError) << zone;
}

TEST_F(CourseFile, LateDaysBeginAfterTheGrace) {
  const GradingPolicy& policy = read(term).lab("1").policy;
  EXPECT_EQ(policy.days_late("kim", utc("2027-03-27 23:09:00")), 0);
  EXPECT_EQ(policy.days_late("kim", utc("2027-03-27 23:09:01")), 1);
  EXPECT_EQ(policy.days_late("kim", utc("2027-03-28 22:09:00")), 1);  // A day of 23 hours.
  EXPECT_EQ(policy.days_late("kim", utc("2027-03-28 22:09:01")), 2);
  EXPECT_EQ(policy.days_late("4711", utc("2027-03-28 23:09:01")), 0);
  EXPECT_DOUBLE_EQ(policy.penalty(2), 0.3);
  EXPECT_EQ(policy.penalty(3), 1);
}

TEST_F(CourseFile, ALateDayIsACalendarDayWhenTheClocksGoBack) {
  const Course& course = read("time_zone = 'Europe/Berlin'\n[lab.1]\ndue = 2027-10-30 23:59:00");
  const std::string for_graders =
      course_file_text(course, {&course.lab("1")}, CourseFileAudience::graders);
  for (const GradingPolicy& policy :
       {GradingPolicy{course.lab("1").policy}, GradingPolicy{read(for_graders).lab("1").policy}}) {
    const auto days = [&](const char* time) {
      return policy.days_late("kim", parse_timestamp(time, "Europe/Berlin"));
    };
    EXPECT_EQ(days("2027-10-01 12:00"), 0);
    EXPECT_EQ(days("2027-10-31 23:30"), 1);
    EXPECT_EQ(days("2027-11-01 00:00"), 2);
    EXPECT_EQ(days("2027-11-29 23:59"), 30);
    EXPECT_FALSE(policy.late.is_stated());
  }
}

TEST_F(CourseFile, ALabIsOpenWhileWorkCanEarnMarks) {
  const auto closes = [&](const std::string& late) {
    const GradingPolicy& policy =
        read("time_zone = 'UTC'\n[lab.1]\ndue = 2027-03-01 12:00:00\n[late]\n" + late)
            .lab("1")
            .policy;
    const std::optional<Timestamp> last = policy.closes();
    EXPECT_TRUE(policy.is_open(last.value_or(utc("2999-01-01"))));
    if (!last) return std::string{"never"};
    EXPECT_FALSE(policy.is_open(*last + 1));
    EXPECT_LT(policy.penalty(policy.days_after(policy.due, *last)), 1);
    return format_timestamp(*last).substr(5, 11);
  };
  EXPECT_EQ(closes(""), "03-01T12:00");
  EXPECT_EQ(closes("grace_minutes = 5"), "03-01T12:05");
  EXPECT_EQ(closes("most_days = 2"), "03-03T12:00");
  EXPECT_EQ(closes("percent_per_day = 30"), "03-04T12:00");
  EXPECT_EQ(closes("percent_per_day = 50\nmost_days = 9"), "03-02T12:00");
  EXPECT_EQ(closes("percent_per_day = 0"), "never");
  EXPECT_EQ(closes("charged_by = 'platform'"), "never");
  EXPECT_EQ(closes("charged_by = 'platform'\nmost_days = 1"), "03-02T12:00");
  EXPECT_TRUE(read("").lab("1").policy.is_open(utc("2999-01-01")));
  EXPECT_EQ(read("").lab("1").policy.extension_stages, ExtensionRule::capped);
}

TEST_F(CourseFile, AnExtensionNamesAGroupOrAStudentInAnySpelling) {
  const Course& course = read(term +
                              "[[extension]]\ngroup = 'Team Red'\ndays = 4\n"
                              "[[extension]]\nstudent = 'Zo\u00eb'\ndays = 5\n");
  const GradingPolicy policy =
      read(course_file_text(course, {&course.lab("1")}, CourseFileAudience::graders))
          .lab("1")
          .policy;
  EXPECT_EQ(policy.due_for("kim", "TEAM RED"), utc("2027-03-31 21:59"));
  EXPECT_EQ(policy.due_for("Team Red"), policy.due);
  EXPECT_EQ(policy.due_for("zoe\u0308", "Team Red"), utc("2027-04-01 21:59"));
  EXPECT_EQ(policy.due_for("kim", "", utc("2027-05-01")), utc("2027-05-01"));
  EXPECT_THAT(refusal(term + "group = 'Red'"), says("either a 'student' or a 'group'"));
  EXPECT_THAT(refusal(term + "[[extension]]\nstudent = ' '\ndays = 1"), says("names nobody"));
}

TEST_F(CourseFile, TheStudentsEditionKeepsTheRulesAndNoSecret) {
  const Course& whole = read(term);
  const std::string text = course_file_text(whole, {&whole.lab("1")}, CourseFileAudience::students);
  EXPECT_THAT(text, Not(testing::AnyOf(HasSubstr("4711"), HasSubstr("seed"))));
  const Course& theirs = read(text);
  EXPECT_EQ(theirs.stage("1.1").points, 20);
  EXPECT_EQ(theirs.limits().cpu_seconds, 5);
  EXPECT_EQ(theirs.lab("1").policy.due, utc("2027-03-27 22:59"));
  EXPECT_EQ(due_text(theirs.lab("1")), "2027-03-27 23:59 (UTC+01:00)");
  EXPECT_EQ(theirs.lab("1").policy.late.most_days, 2);
}

TEST_F(CourseFile, EachSlipIsNamedWithItsLine) {
  const std::string zone = "time_zone = 'Europe/Berlin'\n[lab.1]\n";
  EXPECT_THAT(refusal("time_zone = 'Berlin'"), says("course.toml:1", "not a time zone"));
  EXPECT_THAT(refusal("[lab.1]\ndue = 2027-03-01 12:00:00"), says(":2", "time_zone"));
  EXPECT_THAT(refusal(zone + "due = '01/03/2027'"), says(":3", "like 2027-03-01"));
  EXPECT_THAT(refusal(zone + "due = '2027-02-30 12:00'"), says("not a time"));
  EXPECT_THAT(refusal(zone + "due = 2027-03-28 02:30:00"), says("never comes"));
  EXPECT_THAT(refusal(zone + "due = 2027-10-31 02:30:00"), says("comes twice"));
  EXPECT_THAT(refusal(zone + "points = { 12 = 1 }"), says("unknown key '12'"));
  EXPECT_THAT(refusal("[lab.bouncng]"), says(":1", "Did you mean 'bouncing'"));
  EXPECT_THAT(refusal("[lab.1]\n[lab.bouncing]"), says("twice"));
  EXPECT_THAT(refusal("[[extension]]\nstudent = 'kim'\nlab = 1\ndays = 1"), says("no 'due'"));
  EXPECT_THAT(refusal("format = 2"), says("format 2"));
}

}  // namespace
}  // namespace plab
