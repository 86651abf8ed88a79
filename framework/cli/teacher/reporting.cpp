#include "cli/teacher/reporting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "course/ci_reports.hpp"
#include "grading/class/submission_times.hpp"
#include "grading/results/reports.hpp"
#include "grading/results/statistics.hpp"

namespace plab::cli {
namespace {

constexpr std::size_t most_listed = 40;

/// No line of a CI log may start with a name, which could be a command.
void print_list(std::string_view title, const Strings& lines) {
  if (lines.empty()) return;
  fmt::print("{} ({}):\n", title, lines.size());
  for (std::size_t i = 0; i < std::min(lines.size(), most_listed); ++i) {
    fmt::print("  - {}\n", one_line(lines[i], 500));
  }
  if (lines.size() > most_listed)
    fmt::print("  and {} more, in the files\n", lines.size() - most_listed);
}

}  // namespace

std::vector<Isolation> isolations_of(const IsolationArguments& arguments) {
  if (arguments.trusted) return {Isolation::trusted};
  std::vector<Isolation> all{Isolation::bubblewrap, Isolation::landlock, Isolation::user};
  std::erase_if(all, [&](Isolation each) {
    return !arguments.kind.empty() && isolation_name(each) != arguments.kind;
  });
  return all;
}

void require_instructors_copy(Context context, const Lab& lab) {
  Strings files = lab.hidden_test_files();
  for (const Stage& stage : lab.stages) files.push_back(stage.solution_file());
  for (const std::string& file : files) {
    if (fs::exists(context.project.root / file)) continue;
    throw InputError{
        fmt::format("grading needs the hidden tests and the solutions, and this copy lacks {}. "
                    "`./plab test {}` "
                    "runs the visible tests.",
                    (context.project.root / file).string(), lab.number())};
  }
}

Reporter::Reporter(Context context, const Lab& lab, const ReportArguments& arguments,
                   const fs::path& out)
    : context_{context}, lab_{lab}, arguments_{arguments} {
  if (!arguments.gradebook.empty()) {
    gradebook_.emplace(arguments.gradebook, lab,
                       arguments.column.empty() ? lab.terms.column : arguments.column);
    if (fs::weakly_canonical(arguments.gradebook) == fs::weakly_canonical(out / "gradebook.csv")) {
      throw InputError{arguments.gradebook +
                       " is where the filled-in copy goes. Move your export."};
    }
  }
  if (!arguments.similarity.empty() && !folder_entries(arguments.similarity).empty()) {
    throw InputError{arguments.similarity + " is not empty. Give --similarity a new folder."};
  }
}

void Reporter::add_times(std::vector<Record>& records) const {
  if (gradebook_) apply_worksheet(*gradebook_, lab_.terms, records);
}

void Reporter::summarise(const GradeBook& book, const Results& results) {
  fmt::print("Lab {}: {}\n", results.lab.id, headline(results));
  if (const std::string words = isolation_summary(results); !words.empty())
    fmt::print("{}\n", words);
  Strings ungraded, flagged, late;
  for (const Mark& mark : results.marks) {
    const std::string& student = mark.record.student;
    if (!mark.ungraded.empty()) ungraded.push_back(student + ": " + mark.ungraded);
    if (mark.days_late > 0)
      late.push_back(fmt::format("{}: day {}, -{}", student, mark.days_late, mark.penalty));
    for (const Flag& flag : mark.record.flags) flagged.push_back(student + ": " + flag.text);
  }
  print_list("Ungraded", ungraded);
  print_list("Missing", results.missing);
  print_list("Late", late);
  print_list("For a person to look at", flagged);
  fmt::print("Results are in {}. Start with class.html.\n", book.folder().string());
  if (!is_on_github() || !book.shard().empty()) return;
  for (const std::string& line : ungraded)
    fmt::print("{}", github_annotation("error", "Ungraded", line));
  for (const std::string& line : flagged)
    fmt::print("{}", github_annotation("warning", "Flagged", line));
  add_to_github_summary(summary_markdown(results));
}

void Reporter::lay_out(const GradeBook& book) const {
  const fs::path folder = arguments_.similarity;
  const FileSet starters = starter_files(context_.project, lab_);
  for (const auto& [name, text] : starters) write_file(folder / "jplag/base" / name, text);
  FileSet dolos{{"info.csv", "filename,label,full_name\n"}};
  for (const Record& record : book.records()) {
    if (record.verdicts.empty()) continue;
    Submission submission;
    try {
      submission = book.files_of(record);
    } catch (const InputError& error) {
      fmt::print(stderr, "Warning: {}\n", one_line(error.what()));
    }
    if (!submission.has_work(lab_, starters)) continue;
    const std::string joined = fmt::format("{}.cpp", dolos.size());
    for (const auto& [name, text] : submission.files) {
      write_file(folder / "jplag/submissions" / record.student / name, text);
      if (!starters.contains(name) || starters.at(name) != text) dolos[joined] += text + "\n";
    }
    dolos["info.csv"] += fmt::format("{},{},{}\n", joined, lab_.id,
                                     csv_text(trim(record.student + " " + record.name)));
  }
  write_file(folder / "dolos.zip", make_zip(dolos));
  fmt::print(
      "Wrote {0}/jplag/submissions, with the starters in {0}/jplag/base, and {0}/dolos.zip\n",
      folder.string());
}

void Reporter::finish(const GradeBook& book, const GradeBook::Written& written) const {
  Strings changes;
  const auto words = [](std::optional<double> score) {
    return score ? fmt::format("{}", *score) : "ungraded";
  };
  for (const GradeBook::Change& change : written.changes) {
    changes.push_back(fmt::format("{}: {} -> {}  {}", change.student, words(change.before),
                                  words(change.after), change.why));
  }
  print_list("Old and new marks, also in changes.csv", changes);
  const std::vector<Mark>& marks = written.results.marks;
  if (const auto kept =
          std::count_if(marks.begin(), marks.end(), [](const Mark& mark) { return mark.kept; })) {
    fmt::print("Earlier, higher marks that stand: {}. --allow-lower replaces them.\n", kept);
  }
  if (!written.results.show_hidden) {
    const std::optional<Moment> closes = lab_.terms.closes();
    fmt::print("Feedback leaves out the hidden tests and the mark until {}.\n",
               closes ? moment_text(*closes, lab_.terms.time_zone) : "you add --show-hidden");
  }
  for (const std::string& warning : written.warnings)
    fmt::print(stderr, "Warning: {}\n", one_line(warning));
  if (gradebook_) {
    const PlatformBook::Filled filled = gradebook_->filled(written.results);
    write_file(book.folder() / "gradebook.csv", filled.bytes);
    std::string remarks = "\xef\xbb\xbfnot filled in as usual\n";
    for (const std::string& remark : filled.remarks) remarks += csv_text(remark) + "\n";
    write_file(book.folder() / "gradebook_unmatched.csv", remarks);
    fmt::print("Wrote {}, with {} marks under '{}', {}\n",
               (book.folder() / "gradebook.csv").string(), filled.count, one_line(filled.column),
               filled.points > 0 ? fmt::format("out of {:g}", filled.points)
                                 : "not scaled, since it gives no points possible");
    print_list("Unmatched, or left alone", filled.remarks);
  }
  if (!arguments_.similarity.empty()) lay_out(book);
}

}  // namespace plab::cli
