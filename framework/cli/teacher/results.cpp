#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cli/teacher/reporting.hpp"
#include "core/error.hpp"

namespace plab::cli {
namespace {

/// The records of all the shards, once they are known to make one whole run.
std::vector<Record> records_of_shards(const std::vector<GradeBook>& shards) {
  const std::string& first = shards[0].shard();
  const std::string count = first.substr(first.find('/') + 1);
  std::set<std::string> seen, tests;
  std::map<std::string, Record> records;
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

}  // namespace

int perform(Context context, const ResultsArguments& arguments) {
  const Strings& folders = arguments.shards;
  const Lab& lab =
      context.course.lab(GradeBook::lab_of(folders.empty() ? arguments.folder : folders[0]));
  const Reporter reporter{context, lab, arguments.reports, arguments.folder};
  std::vector<GradeBook> shards;
  for (const std::string& folder : folders) {
    GradeBook::lab_of(folder);  // So that opening it makes nothing.
    shards.emplace_back(folder, lab, 0);
  }
  GradeBook::Rules rules = reporter.rules();
  std::vector<Record> records;
  if (!shards.empty()) {
    records = records_of_shards(shards);
    rules.shard = "";
    rules.missing = shards[0].missing();
  }
  GradeBook book{arguments.folder, lab, records.empty() ? 0 : records[0].seed};
  for (const GradeBook& shard : shards) book.keep_files_of(shard);
  if (shards.empty()) {
    // Only those that the worksheet may add to, so that another grader's new ones stay as they are.
    std::copy_if(
        book.records().begin(), book.records().end(), std::back_inserter(records),
        [](const Record& record) { return !record.participant.empty() && !record.arrival; });
  }
  reporter.add_times(records);
  const GradeBook::Written written = book.enter(std::move(records), rules);
  Reporter::summarise(book, written.results);
  reporter.finish(book, written);
  return exit_done;
}

}  // namespace plab::cli
