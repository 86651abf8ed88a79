#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cli/teacher/reporting.hpp"
#include "core/error.hpp"
#include "grading/class/submission_times.hpp"

namespace plab::cli {
namespace {

/// The records of all the shards, once they are known to make one whole run.
std::vector<Record> records_of_shards(const std::vector<GradeBook>& shards) {
  const std::string& first = shards[0].shard();
  const std::string count = first.substr(first.find('/') + 1);
  std::set<std::string> seen, tests;
  std::map<std::string, Record, IdLess> records;
  for (const GradeBook& shard : shards) {
    const std::string folder = shard.folder();
    if (shard.shard().empty())
      throw InputError{folder + " is not the result of a finished `grade --shard`."};
    if (!shard.shard().ends_with("/" + count) || !seen.insert(shard.shard()).second) {
      throw InputError{
          fmt::format("{} is shard {}, which does not go with the others.", folder, shard.shard())};
    }
    for (const Record& record : shard.records()) {
      tests.insert(fmt::format("{} {}", record.tests_digest, record.seed));
      if (tests.size() > 1 || !records.emplace(record.student, record).second) {
        throw InputError{fmt::format(
            "{} was graded with other tests, limits, seed or shards than the rest.", folder)};
      }
    }
  }
  for (int i = 1; i <= std::stoi(count); ++i) {
    const std::string name = fmt::format("{}/{}", i, count);
    if (!seen.contains(name))
      throw InputError{"shard " + name + " is missing, so nothing was merged."};
  }
  std::vector<Record> all;
  all.reserve(records.size());
  for (auto& [student, record] : records) all.push_back(std::move(record));
  return all;
}

/// Applies Moodle's worksheet to the stored records, and returns those that it concerns.
std::vector<Record> with_worksheet(const GradeBook& book, const PlatformBook& gradebook,
                                   const Terms& terms) {
  std::vector<Record> untimed, timed;
  for (const Record& record : book.records()) {
    const Participant* participant = gradebook.participant_of(record);
    if (participant == nullptr) continue;
    if (!record.arrival && !record.resubmitted) {
      untimed.push_back(record);
      continue;
    }
    Upload upload{.student = record.student, .versions = {{}}};
    apply_worksheet_deadline(*participant, terms, upload);
    if (upload.due == record.due) continue;
    Record& changed = timed.emplace_back(record);
    changed.due = upload.due;
    for (Record& other : changed.others) other.due = upload.due;
  }
  apply_worksheet(gradebook, terms, untimed);
  timed.insert(timed.end(), untimed.begin(), untimed.end());
  return timed;
}

}  // namespace

int perform(Context context, const ResultsArguments& arguments) {
  const fs::path first_shard = arguments.shards.empty() ? "" : arguments.shards[0];
  const ResultsFolder folder{
      context.project, arguments.folder,
      GradeBook::lab_of(first_shard.empty() ? fs::path{arguments.folder} : first_shard),
      given_inputs(context, arguments.reports), first_shard};
  const Lab& lab = folder.lab();
  const Reporter reporter{context.project, folder, arguments.reports};
  std::vector<GradeBook> shards;
  for (const std::string& shard : arguments.shards) {
    GradeBook::lab_of(shard);  // So that opening it makes nothing.
    shards.emplace_back(shard, lab, 0);
  }
  GradeBook::Rules rules = reporter.rules();
  std::vector<Record> records;
  if (!shards.empty()) {
    records = records_of_shards(shards);
    rules.source = GradeBook::Source::whole_class;
    rules.missing = shards[0].missing();
    rules.has_times = !folder.times().empty();
  }
  GradeBook book{arguments.folder, lab, records.empty() ? 0 : records[0].seed};
  for (const GradeBook& shard : shards) book.keep_files_of(shard);
  if (reporter.gradebook() && !shards.empty()) {
    apply_worksheet(*reporter.gradebook(), lab.terms, records);
  } else if (!arguments.reports.gradebook.empty()) {
    records = with_worksheet(book, *reporter.gradebook(), lab.terms);
  }
  folder.save_inputs();
  const GradeBook::Written written = book.enter(std::move(records), rules);
  reporter.write_gradebook(written);
  Reporter::summarise(book, written.results);
  reporter.finish(book, written);
  return exit_done;
}

}  // namespace plab::cli
