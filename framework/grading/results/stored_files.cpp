#include "grading/results/stored_files.hpp"

#include <fmt/format.h>

namespace plab {

fs::path stored_zip(const fs::path& folder, const std::string& receipt) {
  return folder / "files" / (receipt + ".zip");
}

void store_files(const fs::path& folder, const Submission& submission) {
  const fs::path zip = stored_zip(folder, submission.receipt());
  if (!submission.files.empty() && !fs::exists(zip)) write_file(zip, make_zip(submission.files));
}

void copy_stored_files(const fs::path& from_folder, const fs::path& to_folder) {
  for (const fs::path& zip : folder_entries(from_folder / "files")) {
    write_file(to_folder / "files" / zip.filename(), read_file(zip, max_zip_bytes));
  }
}

Submission read_stored_files(const fs::path& folder, const Lab& lab, const GradeRecord& record) {
  if (record.receipt == Submission{}.receipt()) return {};
  if (const fs::path zip = stored_zip(folder, record.receipt); fs::exists(zip)) {
    return {read_zip(zip, read_file(zip, max_zip_bytes),
                     {[](const fs::path&) { return true; }, max_taken_bytes})};
  }
  if (!record.receipt.empty() && fs::exists(record.path)) {
    Submission submission = read_submission(lab, record.path);
    if (submission.receipt() == record.receipt) return submission;
  }
  throw InputError{
      fmt::format("{} has no files of {}. {}", folder.string(), record.student,
                  record.ungraded.empty() ? "Grade them again." : "Ungraded: " + record.ungraded)};
}

}  // namespace plab
