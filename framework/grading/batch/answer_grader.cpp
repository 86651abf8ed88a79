#include "grading/batch/answer_grader.hpp"

#include <algorithm>
#include <thread>

#include "course/work.hpp"
#include "grading/grader.hpp"
#include "support/stopwatch.hpp"

namespace plab {
namespace {

constexpr int attempts = 3;

/// Among a library's undefined symbols, as `nm -gC` lists them.
Strings unusual_among(const std::string& symbols) {
  const Strings unusual{
      "_Exit",    "_exit",  "connect", "dl_iterate_phdr", "dlopen", "dlsym",  "execl",
      "execv",    "execve", "execvp",  "fopen",           "fork",   "kill",   "mmap",
      "mprotect", "open",   "open64",  "openat",          "popen",  "ptrace", "socket",
      "syscall",  "system", "write"};
  std::set<std::string> found;
  for (const std::string& line : split(symbols, '\n')) {
    const std::string_view words = trim(line);
    const std::string name{
        words.substr(0, words.find_first_of("@(")).substr(std::min<std::size_t>(2, words.size()))};
    const bool called = words.starts_with("U ");
    if (called && std::ranges::count(unusual, name) > 0) found.insert(name);
    if (called && name == "plab::report") found.insert(name);
    if (called && contains(name, "basic_filebuf")) found.insert("fstream");
    if (contains(line, " testing::")) found.insert("GoogleTest");
  }
  return {found.begin(), found.end()};
}

/// A lab's solutions and hidden tests, and the copies of them in the history and the build.
std::vector<fs::path> secrets_of(const Project& project, const Lab& lab,
                                 std::vector<fs::path> secrets) {
  const fs::path& root = project.root;
  secrets.insert(secrets.begin(), {root, root / ".git", root / ".git/HEAD", project.build,
                                   project.built, project.module("hidden_" + lab.id)});
  for (const Stage& stage : lab.stages) secrets.push_back(root / stage.solution_file());
  for (const std::string& file : lab.hidden_test_files()) secrets.push_back(root / file);
  return secrets;
}

}  // namespace

AnswerGrader::AnswerGrader(const Project& project, const Course& course, const Lab& lab,
                           const std::vector<Isolation>& isolations,
                           const std::vector<fs::path>& more_secrets)
    : project_{project},
      lab_{lab},
      sandbox_{project, course, isolations, secrets_of(project, lab, more_secrets)},
      runner_{
          project,
          course,
          lab,
          {.hidden = true, .separate_processes = true, .executor = &sandbox_, .parallel = false}},
      references_{runner_.builder().references(course.with_needs(lab.all_stages()))} {}

StageVerdict AnswerGrader::control(const Stage& stage, std::uint64_t seed) const {
  const std::pair key{stage.id, seed};
  if (const std::scoped_lock lock{controls_mutex_}; controls_.contains(key)) {
    return controls_.at(key);
  }
  const StageVerdict verdict =
      runner_.run(stage, {references_.at(stage.id), "", ""}, references_, seed);
  const std::scoped_lock lock{controls_mutex_};
  return controls_[key] = verdict;
}

void AnswerGrader::require_working_compiler(const Stage& stage) const {
  if (const std::scoped_lock lock{controls_mutex_}; compilable_.contains(stage.id)) return;
  const FileSet files{{stage.name, starter_text(project_, stage)}};
  const StageVerdict starter = runner_.run_submitted(stage, files, references_, 1).verdict;
  if (starter.status == Status::build_error) {
    throw MachineError{"the starter does not build in isolation either: " +
                       one_line(starter.note, 300)};
  }
  const std::scoped_lock lock{controls_mutex_};
  compilable_.insert(stage.id);
}

AnswerResult AnswerGrader::attempt(const Answer& answer, double wall_seconds) const {
  const Stage& stage = *answer.stage;
  const SubmissionVerdict run =
      runner_.run_submitted(stage, answer.files, references_, answer.seed, wall_seconds);
  AnswerResult result{never_blocked(run.verdict, lab_),
                      unusual_among(run.symbols),
                      {},
                      isolation_name(sandbox_.isolation()),
                      run.ran_out_of_time};
  if (result.verdict.status == Status::build_error) require_working_compiler(stage);
  const std::vector<TestVerdict>& tests = result.verdict.tests;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (is_failure(tests[i].status) &&
        control(stage, answer.seed).tests.at(i).status != Status::passed) {
      result.faulty_tests.push_back(tests[i].name);
    }
  }
  return result;
}

AnswerResult AnswerGrader::grade(const Answer& answer, double wall_seconds) const {
  const Stopwatch clock;
  for (int tried = 1;; ++tried) {
    try {
      return attempt(answer, wall_seconds - clock.seconds());
    } catch (const std::exception& error) {
      if (tried == attempts) throw MachineError{error.what()};
      std::this_thread::sleep_for(std::chrono::milliseconds{200 * tried});
    }
  }
}

}  // namespace plab
