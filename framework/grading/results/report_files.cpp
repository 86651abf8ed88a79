#include "grading/results/report_files.hpp"

#include <fmt/format.h>

#include "grading/results/grades_file.hpp"
#include "grading/results/reports.hpp"
#include "grading/results/statistics.hpp"
#include "grading/results/stored_files.hpp"
#include "runner/reports/ci_reports.hpp"
#include "support/csv_file.hpp"
#include "support/digest.hpp"

namespace plab {
namespace {

std::string grades_csv(const Results& results) {
  std::string csv{utf8_bom};
  csv += "student,name,status,score,max_score,test_score,days_late,late_penalty";
  for (const Stage& stage : results.lab.stages) csv += ",stage " + stage.id;
  csv += ",commit,receipt,flags,group\n";
  for (const Mark& mark : results.marks) {
    const GradeRecord& record = mark.record;
    const bool graded = mark.ungraded.empty();
    csv += fmt::format("{},{},", csv_text(record.student), csv_text(record.name));
    csv += graded ? fmt::format("graded,{},{},{},{},{}", mark.score, mark.max_score,
                                mark.test_score, mark.days_late, mark.penalty)
                  : "ungraded,,,,,";
    for (const Stage& stage : results.lab.stages) {
      csv += ",";
      for (const StageVerdict& verdict : mark.verdicts) {
        if (graded && verdict.stage == &stage) csv += fmt::format("{}", verdict.score);
      }
    }
    Strings flags(graded ? 0 : 1, mark.ungraded);
    for (const Flag& flag : record.flags) flags.push_back(flag.text);
    csv += fmt::format(",{},{},{},{}\n", csv_text(record.commit), csv_text(record.receipt),
                       csv_text(join(flags, " ")), csv_text(record.group));
  }
  for (const MissingStudent& each : results.missing) {
    csv += fmt::format("{},{},missing{}{}\n", csv_text(each.student), csv_text(each.name),
                       std::string(9 + results.lab.stages.size(), ','), csv_text(each.group));
  }
  return csv;
}

std::string class_junit(const Results& results) {
  constexpr std::size_t budget = 20 << 20;
  std::vector<JunitSuite> suites;
  std::size_t tests = 1;
  for (const Mark& mark : results.marks) {
    suites.push_back(
        {mark.record.student, mark.ungraded.empty() ? mark.verdicts : Verdicts{}, mark.ungraded});
    for (const StageVerdict& verdict : mark.verdicts)
      tests += verdict.tests.size() - verdict.passed_count();
  }
  return junit_xml(suites, std::min<std::size_t>(4000, budget / tests));
}

fs::path feedback_file(const fs::path& folder, const std::string& student) {
  return folder / "feedback" / (student + ".txt");
}

void write_code_page(const fs::path& folder, const Lab& lab, const GradeRecord& record) {
  const fs::path page = folder / code_page_path(record.receipt);
  if (fs::exists(page) || !fs::exists(stored_zip(folder, record.receipt))) return;
  FileSet files;
  try {
    files = read_stored_files(folder, lab, record).files;
  } catch (const InputError&) {
    return;  // A damaged copy costs only its link. `review` reports it.
  }
  write_file(page, code_page(record.receipt, files));
}

}  // namespace

std::string summary_markdown(const Results& results) {
  std::string text = fmt::format(
      "## Lab {} {}\n\n{}. {}\n\n| Stage | Pass | Wrong | Not started |\n|---|--:|--:|--:|\n",
      results.lab.number(), markdown_text(results.lab.title), headline(results),
      isolation_summary(results));
  for (const StageTally& tally : stage_tallies(results)) {
    text += fmt::format("| {} {} | {} | {} | {} |\n", tally.stage->id,
                        markdown_text(tally.stage->title), tally.passed, tally.wrong,
                        tally.not_started);
  }
  text +=
      "\n### Most common mistakes\n\n| Students | Stage | What they were told |\n|--:|---|---|\n";
  for (const CommonMistake& mistake : common_mistakes(results, 10)) {
    text += fmt::format("| {} | {} | {} |\n", mistake.students, mistake.stage->id,
                        markdown_text(mistake.diagnosis));
  }
  text += "\n### For a person to look at\n\n| Student | Why |\n|---|---|\n";
  const auto add = [&](const std::string& student, const std::string& why) {
    text += fmt::format("| {} | {} |\n", markdown_text(student), markdown_text(why));
  };
  for (const Mark& mark : results.marks) {
    if (!mark.ungraded.empty()) add(mark.record.student, "Ungraded: " + mark.ungraded);
    for (const Flag& flag : mark.record.flags) add(mark.record.student, flag.text);
  }
  for (const MissingStudent& each : results.missing) add(each.student, "Nothing was handed in.");
  return text;
}

fs::path back_up_report(const fs::path& folder, const fs::path& report) {
  if (!fs::exists(report)) return {};
  const std::string text = read_file(report, max_grades_bytes);
  fs::path copy =
      folder / "replaced" /
      fmt::format("{}.{:.8}{}", report.stem().string(), digest(text), report.extension().string());
  write_file(copy, text);
  return copy;
}

fs::path back_up_old_reports(const fs::path& folder,
                             const std::map<std::string, std::string>& earlier,
                             const Results& results) {
  std::map<std::string, std::string> receipts;
  for (const Mark& mark : results.marks) receipts[mark.record.student] = mark.record.receipt;
  // Without class.html, the folder is of a plab that wrote feedback once, and it may be annotated.
  const bool keep_all = !fs::exists(folder / "class.html");
  fs::path replaced;
  for (const auto& [student, receipt] : earlier) {
    if (keep_all || !receipts.contains(student))
      back_up_report(folder, feedback_file(folder, student));
    if (!receipts.contains(student)) {
      fs::remove(feedback_file(folder, student));
      fs::remove(folder / "platforms" / student / "results.json");
      std::error_code not_empty;
      fs::remove(folder / "platforms" / student, not_empty);
    } else if (receipt != receipts[student]) {
      replaced = back_up_report(folder, feedback_file(folder, student));
    }
  }
  return replaced;
}

void write_reports(const fs::path& folder, const Results& results) {
  for (const Mark& mark : results.marks) {
    const GradeRecord& record = mark.record;
    write_file(feedback_file(folder, record.student),
               feedback_text(results.lab, mark, results.disclosure_for(record)));
    write_file(folder / "platforms" / record.student / "results.json",
               gradescope_json(results.lab, mark));
    write_code_page(folder, results.lab, record);
  }
  write_file(folder / "grades.csv", grades_csv(results));
  write_file(folder / "junit.xml", class_junit(results));
  write_file(folder / "summary.md", summary_markdown(results));
  write_file(folder / "class.html", class_page(results, folder));
}

}  // namespace plab
