#include "grading/results/report_files.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "grading/results/grades_file.hpp"
#include "grading/results/reports.hpp"
#include "grading/results/stored_files.hpp"
#include "support/digest.hpp"

namespace plab {
namespace {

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
