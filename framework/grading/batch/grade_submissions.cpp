#include "grading/batch/grade_submissions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <random>

#include "core/error.hpp"
#include "grading/batch/class_grader.hpp"
#include "grading/results/reporter.hpp"
#include "grading/results/reports.hpp"
#include "grading/results/statistics.hpp"
#include "grading/roster/roster_index.hpp"
#include "grading/uploads/collected_uploads.hpp"
#include "grading/uploads/collection_file.hpp"
#include "grading/uploads/earlier_work.hpp"
#include "grading/uploads/matching.hpp"
#include "grading/uploads/submission_times.hpp"
#include "support/digest.hpp"

namespace plab {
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

Upload single_upload(CourseContext context, const GradeRequest& request, const Lab& lab) {
  // One submission that cannot be read is bad input, where one of many is ungraded.
  if (!request.for_gradescope)
    read_submission(lab, request.path, starter_files(context.project, lab));
  const std::string student =
      student_key(request.student.empty() ? name_from_path(request.path, lab) : request.student);
  if (student.empty()) throw InputError{"the path names no student: add --student NAME."};
  return {student, "", printable(fs::canonical(request.path).string()), {{request.path}}};
}

/// Gradescope puts it beside the submission.
void apply_gradescopes_metadata(const fs::path& submission, const GradingPolicy& policy,
                                Upload& upload) {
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
        return policy.due_for(a) < policy.due_for(b);
      });
  if (latest != ids.end()) upload.student = *latest;
  if (!metadata.contains("created_at")) return;
  upload.versions[0].submitted_at = {parse_timestamp(metadata["created_at"].get<std::string>(), ""),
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

void print_one_mark(const GradeStore& store, const GradeStore::UpdateResult& written,
                    const std::string& student) {
  const std::vector<Mark>& marks = written.results.marks;
  const Mark& mark = *std::find_if(
      marks.begin(), marks.end(), [&](const Mark& each) { return each.record.student == student; });
  if (!mark.ungraded.empty())
    throw InputError{fmt::format("{} is ungraded: {}", student, one_line(mark.ungraded))};
  // A line of a CI log must not start with a name, which could be a command.
  fmt::print("Graded {}: {} / {}\nReceipt {}\n{}\nWrote {} and {}\n", student, mark.score,
             mark.max_score, mark.record.receipt, isolation_description(mark.record.isolation),
             (store.folder() / "grades.json").string(),
             (store.folder() / "feedback" / (student + ".txt")).string());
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

std::vector<MissingStudent> missing_students(const Strings& ids, const Roster& roster,
                                             const std::optional<PlatformGradebook>& gradebook) {
  const RosterIndex index{roster};
  std::multimap<const RosterEntry*, std::string> numbers;
  if (gradebook) {
    for (const Participant& each : gradebook->participants())
      numbers.emplace(index.person(each.identities, each.name), each.number);
  }
  const std::set<std::string> missing{ids.begin(), ids.end()};
  std::vector<MissingStudent> all;
  for (const RosterEntry& each : roster) {
    if (!missing.contains(each.id)) continue;
    const std::string number = numbers.count(&each) == 1 ? numbers.find(&each)->second : "";
    all.push_back({each.id, each.name, each.group, number});
  }
  return all;
}

/// The uploads of a class, each under its student's id. Notes in `rules` who is missing.
Uploads class_uploads(const GradeRequest& request, const Lab& lab, const Reporter& reporter,
                      const std::optional<ListedTimes>& times, const FileSet& starters,
                      const fs::path& scratch, GradeStore::UpdateOptions& update_options) {
  Uploads uploads = is_collection(request.path) ? collected_uploads(request.path, lab)
                                                : find_uploads(request.path, lab, scratch);
  // The results may lie among the submissions.
  std::erase_if(uploads.all, [&](const Upload& upload) {
    return upload.path == fs::weakly_canonical(fs::absolute(request.out));
  });
  const std::optional<Roster>& roster = reporter.roster();
  if (const auto ids =
          match_uploads(uploads.all, lab, starters, roster, reporter.gradebook(), times)) {
    update_options.missing =
        missing_students(*ids, roster.value_or(Roster{}), reporter.gradebook());
  }
  if (const Strings unmatched = times ? unmatched_times(*times, uploads.all) : Strings{};
      !unmatched.empty()) {
    fmt::print(stderr, "Warning: the list of times names these, who have no upload: {}\n",
               one_line(join(unmatched, ", "), 500));
  }
  if (!request.shard.empty()) keep_shard(request.shard, uploads.all);
  update_options.shard = request.shard;
  update_options.has_times = times.has_value();
  return uploads;
}

/// A lone submission, once for its student or for each member of its group, with its time.
std::vector<Upload> named_uploads(const Upload& upload, const GradeRequest& request, const Lab& lab,
                                  const Reporter& reporter, const std::optional<ListedTimes>& times,
                                  const GradeStore& store, const FileSet& starters) {
  std::vector<Upload> uploads = uploads_for_name(store, reporter.roster(), upload);
  if (!request.times.empty())
    apply_listed_times(read_times(request.times, lab.policy.time_zone), uploads);
  std::set<std::string> originals;
  for (Upload& each : uploads) {
    if (continue_earlier_record(store, lab, starters, each)) originals.insert(each.student);
  }
  if (times && !uploads[0].versions.back().submitted_at) apply_listed_times(*times, uploads);
  for (Upload& each : uploads) {
    if (!request.student.empty() && !originals.contains(each.student))
      restore_earlier_versions(store, lab, starters, each);
  }
  return uploads;
}

/// Joins a class's uploads with what the store holds. Returns the students who have a resubmission.
std::set<std::string, IdLess> join_earlier_work(const GradeRequest& request, const Lab& lab,
                                                const Reporter& reporter,
                                                const std::optional<ListedTimes>& times,
                                                const GradeStore& store, const FileSet& starters,
                                                std::vector<Upload>& uploads) {
  const bool in_gradebook = reporter.gradebook() && !reporter.gradebook()->participants().empty();
  const TimeSources sources{
      times, !request.times.empty(),
      in_gradebook ? !request.reports.gradebook.empty() : !request.roster.empty()};
  std::set<std::string, IdLess> resubmitted = restore_resubmissions(store, lab, starters, uploads);
  for (Upload& upload : uploads) {
    if (resubmitted.contains(upload.student)) {
      restore_earlier_versions(store, lab, starters, upload);
    } else {
      join_earlier_versions(store, lab, starters, sources, upload);
    }
  }
  return resubmitted;
}

}  // namespace

int grade_submissions(CourseContext given, const GradeRequest& request) {
  using Source = GradeStore::Source;
  GivenInputs inputs = given_inputs(given, request.reports);
  inputs.roster = request.roster;
  // The time of one resubmission must not replace the class's list.
  if (request.whole_class) inputs.times = request.times;
  const ResultsFolder folder{given.project, request.out, request.lab, inputs};
  const CourseContext context{given.project, folder.course()};
  const Lab& lab = folder.lab();
  require_instructors_copy(context, lab);
  const Reporter reporter{context.project, folder, request.reports};
  const std::optional<ListedTimes> times = folder.read_listed_times();
  const FileSet starters = starter_files(context.project, lab);
  GradeStore::UpdateOptions update_options = reporter.update_options();
  update_options.source = request.whole_class       ? Source::whole_class
                          : request.student.empty() ? Source::guessed_name
                                                    : Source::named;
  const TemporaryFolder scratch;
  Uploads uploads = request.whole_class ? class_uploads(request, lab, reporter, times, starters,
                                                        scratch.path(), update_options)
                                        : Uploads{{single_upload(context, request, lab)}};
  if (request.for_gradescope) apply_gradescopes_metadata(request.path, lab.policy, uploads.all[0]);
  const std::optional<std::uint64_t> first_seed = request.seed ? request.seed : lab.policy.seed;
  if (!request.shard.empty() && !first_seed)
    throw InputError{"shards must share a seed: give --seed, or `seed` in the course file."};

  GradeStore store{request.out, lab, first_seed.value_or(std::random_device{}())};
  std::set<std::string, IdLess> resubmitted;
  if (request.whole_class) {
    resubmitted = join_earlier_work(request, lab, reporter, times, store, starters, uploads.all);
  } else if (!request.for_gradescope) {
    uploads.all = named_uploads(uploads.all[0], request, lab, reporter, times, store, starters);
  }
  ClassOptions options{isolations_of(request.isolation),
                       {request.path, request.out, store.folder() / "grades.json"},
                       request.shard.empty() ? request.seed : first_seed,
                       request.jobs};
  if (request.time_limit) {
    options.wall_seconds = *request.time_limit;
    options.jobs = 1;
  }
  const auto write_gradescope_results = [&](const GradeRecord& record) {
    write_file(store.folder() / "results.json", gradescope_json(lab, store.mark_of(record)));
  };
  if (request.for_gradescope) options.on_progress = write_gradescope_results;
  ClassRun run = grade_uploads(context.project, context.course, lab, uploads.all, store, options);
  if (request.for_gradescope) write_gradescope_results(run.records[0]);
  for (GradeRecord& record : run.records) record.resubmitted = resubmitted.contains(record.student);

  folder.save_inputs();
  const GradeStore::UpdateResult written = store.update(std::move(run.records), update_options);
  reporter.write_gradebook(written);
  if (request.whole_class) {
    fmt::print("Examined {} different answers to stages, and knew {} from before.\n", run.graded,
               run.reused);
    if (!uploads.ignored.empty())
      fmt::print("Nobody's, and left out: {}\n", one_line(join(uploads.ignored, ", ")));
    Reporter::summarise(store, written.results);
  } else {
    for (const Upload& upload : uploads.all) print_one_mark(store, written, upload.student);
    if (const Upload& first = uploads.all[0]; uploads.all.size() == 1 && !first.group.empty()) {
      fmt::print("Only this member's mark has changed. For the whole group, give --student '{}'.\n",
                 one_line(first.group));
    }
  }
  reporter.finish(store, written);
  return exit_done;
}

}  // namespace plab
