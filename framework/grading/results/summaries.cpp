#include <fmt/format.h>

#include "grading/results/reports.hpp"
#include "grading/results/statistics.hpp"
#include "runner/reports/ci_reports.hpp"
#include "support/csv_file.hpp"

namespace plab {

std::string grades_csv(const Results& results) {
  // Excel reads UTF-8 only after a byte-order mark.
  std::string csv =
      "\xef\xbb\xbfstudent,name,status,score,max_score,test_score,days_late,late_penalty";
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

}  // namespace plab
