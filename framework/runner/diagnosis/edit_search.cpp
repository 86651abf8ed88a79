#include "runner/diagnosis/edit_search.hpp"

#include <cstdlib>
#include <cstring>

#include "course/work.hpp"
#include "runner/diagnosis/nan_origin.hpp"
#include "support/stopwatch.hpp"

namespace plab {
namespace {

/// Many edits make an endless loop. A right answer needs a small part of this time for a test.
constexpr double seconds_per_edited_test = 1;

FileSet headers_beside(const fs::path& source) {
  FileSet headers;
  for (const fs::path& file : folder_entries(source.parent_path())) {
    if (is_header(file) && fs::is_regular_file(file)) headers[file.filename()] = read_file(file);
  }
  return headers;
}

}  // namespace

EditSearch::EditSearch(const FailingStage& failing)
    : failing_{failing},
      code_{failing.build.text},
      builder_{failing.runner.builder(), *failing.verdict.stage, code_,
               headers_beside(failing.build.library->source)} {
  std::copy_if(failing.verdict.tests.begin(), failing.verdict.tests.end(),
               std::back_inserter(failed_tests_),
               [](const TestVerdict& test) { return is_failure(test.status); });
  std::stable_partition(failed_tests_.begin(), failed_tests_.end(),
                        [](const TestVerdict& test) { return test.status != Status::timed_out; });
}

TestVerdict EditSearch::run(const TestVerdict& test, const StageLibrary& library) const {
  return failing_.runner.run_one(*failing_.verdict.stage, test, library, failing_.others,
                                 failing_.seed, seconds_per_edited_test);
}

std::vector<const FunctionBody*> EditSearch::suspects() const {
  // A test calls a function if it ends when that function is made to exit.
  Edits exits;
  for (const FunctionBody& body : code_.functions()) {
    exits.push_back({"", 0, code_.end(body.first), code_.end(body.first), "std::exit(77);"});
  }
  const auto libraries = builder_.build(exits);
  std::vector<const FunctionBody*> of_first, of_all;
  for (std::size_t i = 0; i < exits.size(); ++i) {
    const auto calls_it = [&](const TestVerdict& test) {
      return !libraries[i] || contains(run(test, *libraries[i]).message, "exit(77)");
    };
    if (!calls_it(failed_tests_.front())) continue;
    of_first.push_back(&code_.functions()[i]);
    if (std::all_of(failed_tests_.begin() + 1, failed_tests_.end(), calls_it)) {
      of_all.push_back(of_first.back());
    }
  }
  return of_all.empty() ? of_first : of_all;
}

int EditSearch::line_of_first_nan(const TestVerdict& test) const {
  const std::optional<StageLibrary> library = builder_.build(Edits{nan_checks(code_)}).front();
  const std::string message = library ? run(test, *library).message : "";
  const std::size_t at = message.find(nan_marker);
  return at == std::string::npos ? 0 : std::atoi(message.c_str() + at + std::strlen(nan_marker));
}

std::optional<std::size_t> EditSearch::count_failing(const StageLibrary& library) const {
  if (run(failed_tests_.front(), library).status != Status::passed) return std::nullopt;
  for (const TestVerdict& test : failing_.verdict.tests) {
    if (test.status == Status::passed && run(test, library).status != Status::passed) {
      return std::nullopt;
    }
  }
  // Undefined behaviour can vanish when code is only rearranged. Then the edit deserves no credit.
  std::optional<StageLibrary> unedited = library;
  unedited->edit = -1;
  if (library.edit == 0) unedited = builder_.build(Edits(1)).front();
  if (!unedited || run(failed_tests_.front(), *unedited).status == Status::passed) {
    return std::nullopt;
  }
  return std::count_if(
      failed_tests_.begin() + 1, failed_tests_.end(),
      [&](const TestVerdict& test) { return is_failure(run(test, library).status); });
}

std::vector<HelpfulEdit> EditSearch::try_edits(std::span<const Edit> edits, double seconds) const {
  const auto libraries = builder_.build(edits);
  std::vector<HelpfulEdit> helpful;
  const Stopwatch clock;
  for (std::size_t i = 0; i < edits.size() && clock.seconds() < seconds; ++i) {
    if (!libraries[i]) continue;
    if (const auto failing = count_failing(*libraries[i])) helpful.push_back({edits[i], *failing});
  }
  return helpful;
}

}  // namespace plab
