#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <random>

#include "cli/teacher/reporting.hpp"
#include "core/error.hpp"
#include "course/digest.hpp"
#include "grading/class/class_grader.hpp"
#include "grading/class/collection.hpp"
#include "grading/class/matching.hpp"
#include "grading/results/reports.hpp"
#include "grading/results/statistics.hpp"

namespace plab::cli {
namespace {

/// The folder's name, or the zip's without its extension. Everyone's zip is named after the lab, so
/// such a name gives way to that of the folder above.
std::string name_from_path(const fs::path& path, const Lab& lab) {
  fs::path whole = fs::absolute(path).lexically_normal();
  if (!whole.has_filename()) whole = whole.parent_path();
  if (!fs::is_directory(whole)) whole.replace_extension();
  while (whole.filename() == lab.id || whole.filename() == "labs") whole = whole.parent_path();
  return whole.filename();
}

Upload lone_upload(Context context, const GradeArguments& arguments, const Lab& lab) {
  // One submission that cannot be read is bad input, where one of many is ungraded.
  if (!arguments.for_gradescope)
    read_submission(lab, arguments.path, starter_files(context.project, lab));
  const std::string student = student_key(
      arguments.student.empty() ? name_from_path(arguments.path, lab) : arguments.student);
  if (student.empty()) throw InputError{"the path names no student: add --student NAME."};
  return {student, "", printable(fs::canonical(arguments.path).string()), {{arguments.path}}};
}

/// Gradescope puts it beside the submission.
void apply_gradescopes_metadata(const fs::path& submission, const Terms& terms, Upload& upload) {
  const fs::path file = fs::canonical(submission).parent_path() / "submission_metadata.json";
  if (!fs::exists(file)) return;
  const Json metadata = Json::parse(read_file(file, 64 << 20));
  Strings ids;
  for (const Json& user : metadata.value("users", Json::array())) {
    for (const char* key : {"sid", "email"}) {
      if (user.contains(key) && user[key].is_string())
        ids.push_back(student_key(user[key].get<std::string>()));
    }
  }
  std::erase(ids, "");
  // A group has the latest of its members' deadlines.
  const auto latest =
      std::max_element(ids.begin(), ids.end(), [&](const std::string& a, const std::string& b) {
        return terms.due_for(a) < terms.due_for(b);
      });
  if (latest != ids.end()) upload.student = *latest;
  if (!metadata.contains("created_at")) return;
  upload.versions[0].arrival = {parse_moment(metadata["created_at"].get<std::string>(), ""),
                                "platform"};
}

/// Keeps the uploads of shard "I/N". A student's shard depends on nothing but their id.
void keep_shard(const std::string& shard, std::vector<Upload>& uploads) {
  const Strings parts = split(shard, '/');
  const int index = parts.size() == 2 ? std::atoi(parts[0].c_str()) : 0;
  const int count = parts.size() == 2 ? std::atoi(parts[1].c_str()) : 0;
  if (count < 1 || index < 1 || index > count || shard != fmt::format("{}/{}", index, count)) {
    throw InputError{fmt::format("--shard is like 2/4, counting from 1, and not '{}'.", shard)};
  }
  std::erase_if(uploads, [&](const Upload& upload) {
    return std::stoi(digest(upload.student).substr(0, 7), nullptr, 16) % count != index - 1;
  });
}

void tell_of_one(const GradeBook& book, const GradeBook::Written& written,
                 const std::string& student) {
  const std::vector<Mark>& marks = written.results.marks;
  const Mark& mark = *std::find_if(
      marks.begin(), marks.end(), [&](const Mark& each) { return each.record.student == student; });
  if (!mark.ungraded.empty())
    throw InputError{fmt::format("{} is ungraded: {}", student, one_line(mark.ungraded))};
  // A line of a CI log must not start with a name, which could be a command.
  fmt::print("Graded {}: {} / {}\nReceipt {}\n{}\nWrote {} and {}\n", student, mark.score,
             mark.max_score, mark.record.receipt, isolation_words(mark.record.isolation),
             (book.folder() / "grades.json").string(),
             (book.folder() / "feedback" / (student + ".txt")).string());
  if (!written.replaced.empty()) {
    fmt::print(stderr, "This replaces a grade for other files, whose feedback is kept in {}\n",
               written.replaced.string());
  }
  if (mark.record.receipt == Submission{}.receipt()) {
    fmt::print(stderr, "Warning: the submission has no stage file of lab {}.\n",
               written.results.lab.id);
  }
  for (const Flag& flag : mark.record.flags)
    fmt::print(stderr, "Flagged: {}\n", one_line(flag.text));
}

}  // namespace

int perform(Context context, const GradeArguments& arguments) {
  const Lab& lab = context.course.lab(arguments.lab);
  require_instructors_copy(context, lab);
  const Reporter reporter{context, lab, arguments.reports, arguments.out};
  GradeBook::Rules rules = reporter.rules();
  const TemporaryFolder scratch;
  Uploads uploads = !arguments.whole_class ? Uploads{{lone_upload(context, arguments, lab)}}
                    : is_collection(arguments.path)
                        ? collected_uploads(arguments.path, lab)
                        : find_uploads(arguments.path, lab, scratch.path());
  // The results may lie among the submissions.
  std::erase_if(uploads.all, [&](const Upload& upload) {
    return arguments.whole_class &&
           upload.path == fs::weakly_canonical(fs::absolute(arguments.out));
  });
  if (arguments.for_gradescope)
    apply_gradescopes_metadata(arguments.path, lab.terms, uploads.all[0]);
  std::optional<Roster> roster;
  if (!arguments.roster.empty()) roster = read_roster(arguments.roster);
  std::optional<SubmissionTimes> times;
  if (!arguments.times.empty()) times = read_times(arguments.times, lab.terms.time_zone);
  rules.missing = match_uploads(uploads.all, lab, starter_files(context.project, lab), roster,
                                reporter.gradebook(), times);
  const std::optional<std::uint64_t> first_seed = arguments.seed ? arguments.seed : lab.terms.seed;
  if (!arguments.shard.empty()) {
    keep_shard(arguments.shard, uploads.all);
    if (!first_seed)
      throw InputError{"shards must share a seed: give --seed, or `seed` in the course file."};
  }
  if (arguments.whole_class) rules.shard = arguments.shard;
  rules.names_are_guessed = !arguments.whole_class && arguments.student.empty();

  GradeBook book{arguments.out, lab, first_seed.value_or(std::random_device{}())};
  ClassOptions options{isolations_of(arguments.isolation),
                       {arguments.path, arguments.out, book.folder() / "grades.json"},
                       arguments.shard.empty() ? arguments.seed : first_seed,
                       arguments.jobs};
  if (arguments.time_limit) {
    options.wall_seconds = *arguments.time_limit;
    options.jobs = 1;
  }
  const auto tell_gradescope = [&](const Record& record) {
    write_file(book.folder() / "results.json", gradescope_json(lab, book.mark_of(record)));
  };
  if (arguments.for_gradescope) options.on_progress = tell_gradescope;
  ClassRun run = grade_uploads(context.project, context.course, lab, uploads.all, book, options);
  if (arguments.for_gradescope) tell_gradescope(run.records[0]);

  reporter.add_times(run.records);
  const GradeBook::Written written = book.enter(std::move(run.records), rules);
  if (arguments.whole_class) {
    fmt::print("Examined {} different answers to stages, and knew {} from before.\n", run.examined,
               run.reused);
    if (!uploads.ignored.empty())
      fmt::print("Nobody's, and left out: {}\n", one_line(join(uploads.ignored, ", ")));
    Reporter::summarise(book, written.results);
  } else {
    tell_of_one(book, written, uploads.all[0].student);
  }
  reporter.finish(book, written);
  return exit_done;
}

}  // namespace plab::cli
