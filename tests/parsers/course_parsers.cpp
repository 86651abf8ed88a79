// Readers of what an instructor writes, or gets from a platform.
#include <cmath>

#include "core/error.hpp"
#include "course/course_file.hpp"
#include "grading/results/overrides.hpp"
#include "grading/roster/moodle_date.hpp"
#include "grading/roster/platform_gradebook.hpp"
#include "grading/roster/roster_index.hpp"
#include "grading/zip.hpp"
#include "parsers.hpp"
#include "publish/release/plan.hpp"

namespace plab::parsers {
namespace {

constexpr const char* zone = "Europe/Berlin";
constexpr const char* small_manifest =
    "title = 'A'\nhidden_share = 0.25\nscenes = ['s']\n"
    "[[stage]]\nfile = '1_a.cpp'\ntitle = 'B'\npoints = 10\nminutes = 5\nscene = 's'\nhints = "
    "['x', 'y', 'z']\n"
    "[[stage]]\nfile = '2_b.cpp'\ntitle = 'C'\npoints = 5\nminutes = 5\nscene = 's'\nhints = ['x', "
    "'y', 'z']\n"
    "needs = ['01.1']\nextension = true\n";

fs::path course_of(const std::string& manifest) {
  return as_file("course/labs/01_a/lab.toml", manifest).parent_path().parent_path().parent_path();
}

void check_manifest(const std::string& bytes) {
  const Course course{course_of(bytes)};
  for (const Stage* stage : course.select("")) {
    require(&course.stage(stage->id) == stage, "a stage is found by its id");
    require(course.with_needs({stage}).back() == stage, "a stage needs only earlier ones");
    require(std::isfinite(stage->points) && stage->points >= 0, "points are a number");
  }
}

void check_course_file(const std::string& bytes) {
  const fs::path root = course_of(small_manifest);
  const Course given{root, as_file("course.toml", bytes)};
  const Lab& lab = given.lab("1");
  try {
    const Course copy{
        root, as_file("course.toml", course_file_text(given, {&lab}, CourseFileAudience::graders))};
    const GradingPolicy& policy = copy.lab("1").policy;
    require(policy.due == lab.policy.due && policy.extended == lab.policy.extended &&
                policy.seed == lab.policy.seed && policy.weight == lab.policy.weight &&
                copy.stage("1.1").points == lab.stages[0].points,
            "a course file reads back");
  } catch (const InputError& error) {
    throw std::logic_error{std::string{"its own course file is refused: "} + error.what()};
  }
}

void check_names(const std::string& bytes) {
  require(!contains(student_key(bytes), "/") && student_key(bytes) != "..",
          "a student's key names a file");
  for (const std::string& name : split(bytes, ';')) {
    require(contains(name, ".")
                ? real_course().select(name).size() <= 20
                : choose_labs(real_course(), name).size() <= real_course().labs().size(),
            "a name chooses from the course");
  }
}

void check_timestamp(const std::string& bytes) {
  const Timestamp moment =
      moodle_date(bytes, zone) ? *moodle_date(bytes, zone) : parse_timestamp(bytes, zone);
  try {
    require(parse_timestamp(format_timestamp(moment, zone), "") == moment, "a time reads back");
  } catch (const InputError& error) {
    throw std::logic_error{std::string{"its own time is refused: "} + error.what()};
  }
}

void check_csv(const std::string& bytes) {
  CsvFile csv{as_file("a.csv", bytes)};
  require(csv.bytes() == bytes, "a CSV file keeps every byte");
  require(csv.header() < csv.rows(), "the header is a row");
  for (std::size_t row = 0; row < csv.rows(); ++row) {
    for (std::size_t column = 0; column < csv.columns(row); ++column)
      require(csv.id(row, column).size() <= csv.text(row, column).size(),
              "an id is a part of its cell");
  }
}

void check_roster(const std::string& bytes) {
  const Roster roster = read_roster(as_file("roster.csv", bytes));
  const RosterIndex index{roster};
  for (const RosterEntry& student : roster) {
    require(!student.id.empty() && index.with_id(student.id) == &student,
            "a student is found by their id");
  }
}

void check_times(const std::string& bytes) {
  for (const auto& [id, time] : read_times(as_file("times.csv", bytes), zone))
    require(!id.empty(), "a time is someone's");
}

void check_gradebook(const std::string& bytes) {
  const Lab& lab = real_course().lab("6");
  const PlatformGradebook book{as_file("export.csv", bytes), lab, ""};
  const PlatformGradebook::Filled filled = book.filled(Results{lab, {}});
  require(filled.count == 0, "with no marks nothing is filled in");
  require(is_utf16(bytes) || contains(bytes, "(") || !book.participants().empty() ||
              filled.bytes == bytes,
          "with no marks a file that is not a platform's comes back as it was");
}

void check_overrides(const std::string& bytes) {
  for (const Adjustment& each :
       read_overrides(as_file("overrides.toml", bytes), real_course().lab("6")).adjustments)
    require(std::isfinite(each.value) && !each.description().empty(), "an adjustment is a number");
}

void check_release_record(const std::string& bytes) {
  const fs::path root = as_file("release/.release/release.toml", bytes).parent_path().parent_path();
  const std::string once = release_record_text(read_release_record(root).value());
  as_file("release/.release/release.toml", once);
  require(release_record_text(read_release_record(root).value()) == once,
          "a release's record reads back");
}

void check_listing(const std::string& bytes) {
  for (const auto& [path, sum] : read_listing(as_file("files.txt", bytes))) {
    require(!path.starts_with("/") && !contains("/" + path + "/", "/../"),
            "a listed file is inside its folder");
  }
}

void check_zip(const std::string& bytes) {
  // Most changes to a zip only break its checksum, so the bytes are tried as a name too.
  const std::string zip =
      bytes.starts_with("PK") ? bytes : make_zip({{"a" + printable(bytes, 200), "b"}});
  for (const auto& [path, text] : read_zip("a.zip", zip, {[](const fs::path&) { return true; }})) {
    require(!path.starts_with("/") && !contains("/" + path + "/", "/../"),
            "an entry is inside its folder");
  }
}

}  // namespace

std::vector<Parser> course_parsers() {
  ReleaseRecord record{2,
                       "address",
                       {"02_emitters"},
                       {},
                       {"01.1"},
                       {real_course().stage("1.1")},
                       {"labs/01_bouncing/bouncing.hpp"}};
  return {
      {"manifest", {small_manifest}, check_manifest},
      {"course_file",
       {"title = 'T'\ntime_zone = 'Europe/Berlin'\nseed = 73915284\n[late]\ngrace_minutes = "
        "15\npercent_per_day = 10\n"
        "most_days = 3\n[limits]\ncpu_seconds = 3\n[lab.1]\ndue = 2027-03-01 23:59:00\nweight = "
        "2\npoints = { 1 = 20 }\n"
        "extension_stages = 'bonus'\n[[extension]]\nstudent = '4711'\nlab = 1\ndays = 3\nreason = "
        "'Ill'\n"},
       check_course_file},
      {"names", {"1-4,cloth;06.10;labs/01_bouncing/5_shadow.cpp"}, check_names},
      {"moment",
       {"2027-03-01 23:59", "2027-10-31T02:30:00+01:00", "Monday, 1 March 2027, 11:59 PM"},
       check_timestamp},
      {"csv",
       {"\xef\xbb\xbfsep=;\r\nTitle\r\na;\"b;\"\"c\"\"\n\";4711.0\r\n", "a\tZo\xeb\n1\t2"},
       check_csv},
      {"roster",
       {"id,name,email,git user,repository\n1,Kim,k@example.invalid,kim,a/b.git\n2,\"Lee, "
        "L\",,lee,\n"},
       check_roster},
      {"times", {"id,time\n1,2027-03-01 12:00\n2,2027-03-02T12:00:00Z\n"}, check_times},
      {"gradebook",
       {"Student,ID,SIS User ID,Lab 6 (9)\n    Points Possible,,,10.00\n\"Doe, K\",12,13,EX\n",
        "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified "
        "(submission),Last modified (grade)\n"
        "Participant 12,Kim,Submitted,,100.00,Yes,\"Monday, 1 March 2027, 11:59 PM\",-\n"},
       check_gradebook},
      {"overrides",
       {"[[void]]\ntest = 'A.B'\nreason = 'r'\n[[adjust]]\nstudent = '1'\nstage = '6.2'\nscore = "
        "2\nreason = 'r'\n"
        "[[adjust]]\nstudent = 2\npoints = -5\nreason = 'r'\n"},
       check_overrides},
      {"release_record", {release_record_text(record)}, check_release_record},
      {"listing", {std::string(64, 'a') + "  labs/a.b/c\n"}, check_listing},
      {"zip", {make_zip({{"a/1_b.cpp", "text"}}), "/b.\\c/./d"}, check_zip},
  };
}

}  // namespace plab::parsers
