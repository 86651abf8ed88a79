#include "grading/isolation/examiner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <thread>

#include "core/error.hpp"
#include "core/report.hpp"
#include "course/compiler_output.hpp"
#include "course/stage_rules.hpp"
#include "course/work.hpp"

namespace plab {
namespace {

constexpr int attempts = 3;
constexpr std::size_t answers_worth_precompiling = 12;

/// Among a library's undefined symbols, as `nm -gC` lists them.
Strings unusual_among(const std::string& symbols) {
  const Strings whole{
      "_Exit",    "_exit",  "connect", "dl_iterate_phdr", "dlopen", "dlsym",  "execl",
      "execv",    "execve", "execvp",  "fopen",           "fork",   "kill",   "mmap",
      "mprotect", "open",   "open64",  "openat",          "popen",  "ptrace", "socket",
      "syscall",  "system", "write"};
  Strings found;
  for (const std::string& line : split(symbols, '\n')) {
    const std::string_view words = trim(line);
    const std::string name{
        words.substr(0, words.find_first_of("@(")).substr(std::min<std::size_t>(2, words.size()))};
    const bool called = words.starts_with("U ");
    if (called && std::count(whole.begin(), whole.end(), name) > 0) found.push_back(name);
    if (called && name == "plab::report") found.push_back(name);
    if (called && contains(name, "basic_filebuf")) found.emplace_back("fstream");
    if (contains(line, " testing::")) found.emplace_back("GoogleTest");
  }
  std::sort(found.begin(), found.end());
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

/// The student's share of a failed compile, or GraderFault if it is the machine's.
std::string compile_problem(const CellOutcome& outcome, const CourseLimits& limits,
                            const fs::path& source, const Stage& stage) {
  const auto says = [&](std::string_view words) { return contains(outcome.output, words); };
  if (says("CPU time limit exceeded")) {
    return fmt::format("Compiling took over {} s, and was stopped.", limits.compile_seconds);
  }
  if (outcome.filled_disk || says("File size limit exceeded")) {
    return "The compiled stage is too large. Look for a huge array outside any function.";
  }
  for (const char* sign : {"Killed signal", "command: Killed", "Terminated signal",
                           "cannot execute", "No space left", "Disk quota", "Input/output error"}) {
    if (says(sign)) throw GraderFault{fmt::format("the compiler failed: {}", sign)};
  }
  if (fs::space(source).available < 16U << 20U) throw GraderFault{"the disk is full"};
  return first_error(outcome.output, source, stage.file());
}

}  // namespace

std::vector<fs::path> secrets_of(const Project& project, const Lab& lab) {
  const fs::path& root = project.root;
  std::vector<fs::path> secrets{root,          root / ".git", root / ".git/HEAD",
                                project.build, project.built, project.module("hidden_" + lab.id)};
  for (const Stage& stage : lab.stages) secrets.push_back(root / stage.solution_file());
  for (const std::string& file : lab.hidden_test_files()) secrets.push_back(root / file);
  return secrets;
}

Examiner::Examiner(const Project& project, const Course& course, const Lab& lab, const Jail& jail,
                   std::size_t answers)
    : project_{project},
      course_{course},
      lab_{lab},
      jail_{jail},
      suite_{project, course, lab, {.hidden = true}},
      kit_{project, course, lab, suite_, jail} {
  if (answers >= answers_worth_precompiling) kit_.precompile();
}

CellOutcome Examiner::run_compiler(const Cell& cell, const Stage& stage,
                                   const fs::path& source) const {
  const CourseLimits& limits = course_.limits();
  const Allowance allowance{.cpu_seconds = limits.compile_seconds,
                            .megabytes = std::max(limits.megabytes, 2048)};
  CellOutcome outcome = cell.run(kit_.compile_command(stage, source, true), allowance);
  // GCC refuses some right code with a precompiled header, such as code that includes it twice.
  if (outcome.status == 0 || !kit_.is_precompiled()) return outcome;
  return cell.run(kit_.compile_command(stage, source, false), allowance);
}

void Examiner::require_working_compiler(const Stage& stage) const {
  if (const std::scoped_lock lock{controls_mutex_}; compilable_.contains(stage.id)) return;
  const Cell cell{jail_};
  const fs::path source = cell.path() / "labs" / lab_.id / stage.name;
  write_file(source, starter_text(project_, stage));
  const CellOutcome outcome = run_compiler(cell, stage, source);
  if (outcome.status != 0) {
    throw GraderFault{"the starter does not compile in isolation either: " +
                      one_line(outcome.output, 300)};
  }
  const std::scoped_lock lock{controls_mutex_};
  compilable_.insert(stage.id);
}

StageBuild Examiner::compile(const Cell& cell, const Answer& answer, Strings& unusual_calls) const {
  const Stage& stage = *answer.stage;
  const fs::path source = cell.path() / "labs" / lab_.id / stage.name;
  for (const auto& [name, text] : answer.files) write_file(source.parent_path() / name, text);
  const CellOutcome outcome = run_compiler(cell, stage, source);
  if (outcome.status != 0) {
    require_working_compiler(stage);
    return {{}, compile_problem(outcome, course_.limits(), source, stage), ""};
  }

  const fs::path library = cell.path() / "answer.so";
  fs::copy_file(cell.work() / "stage.so", library);
  Strings includes = dependencies(read_file(cell.work() / "rule", 16 << 20));
  std::erase(includes, source.string());
  const auto symbols = [&](const fs::path& file) {
    const CellOutcome listing = cell.run({{kit_.project().tool("nm"), "-gC", file}}, {});
    if (listing.status != 0) throw GraderFault{"nm failed: " + printable(listing.output, 200)};
    return listing.output;
  };
  const std::string own = symbols(library);
  unusual_calls = unusual_among(own);
  std::string problem = include_problem(kit_.project(), course_, includes, source);
  if (problem.empty()) problem = symbols_problem(stage, own, symbols(kit_.starter(stage)));
  if (!problem.empty()) return {{}, problem, ""};
  return {StageLibrary{stage.id, library, source, stage.file()}, "",
          first_warning(outcome.output, source, stage.file())};
}

std::vector<TestVerdict> Examiner::run_tests(const Cell& cell, const Stage& stage,
                                             const StageLibrary& library,
                                             std::uint64_t seed) const {
  const CourseLimits& limits = course_.limits();
  // AddressSanitizer reserves terabytes of addresses, so there the host alone limits memory.
  const int megabytes = kit_.project().tool("sanitized") == "ON" ? 0 : limits.megabytes;
  const Allowance allowance{
      limits.cpu_seconds,      limits.wall_seconds, megabytes, limits.disk_megabytes,
      limits.output_megabytes, limits.threads,      false};
  // The visible tests come first, and so run before the cell has the hidden ones.
  std::vector<TestVerdict> tests = suite_.without_running(stage, Status::failed, "").tests;
  for (TestVerdict& test : tests) {
    Hosted host = kit_.equip(cell, stage, library, test.hidden);
    host.run_tool = [&](const Command& tool) -> Outcome { return cell.run(tool, {}); };
    std::random_device entropy;
    const std::string token = fmt::format("{:x}{:x}", entropy(), entropy());
    Command command = host_command(host, {.megabytes = limits.megabytes},
                                   {test.name, std::to_string(seed), token});
    command.environment.emplace_back("PLAB_REPORT_START=1");
    const CellOutcome outcome = cell.run(command, allowance);
    const Report report{outcome.report};
    if (!report.has("started") ||
        (report.has("cannot_load") && !contains(report["cannot_load"], library.library))) {
      throw GraderFault{"the tests did not start: " +
                        printable(report["cannot_load"] + outcome.output, 200)};
    }
    read_test_outcome(course_, stage, host, outcome, token, test);
    if (test.status == Status::blocked) test.status = Status::not_started;  // References are whole.
    if (!outcome.filled_disk) continue;
    test.status = Status::crashed;
    test.message =
        fmt::format("Your code wrote over {} MB of files, and was stopped.", limits.disk_megabytes);
  }
  return tests;
}

Finding Examiner::attempt(const Answer& answer) const {
  const Stage& stage = *answer.stage;
  if (!answer.files.contains(stage.name)) {
    return {suite_.without_running(stage, Status::not_started,
                                   "The submission has no file named " + stage.name + ".")};
  }
  const Cell cell{jail_};
  Finding finding;
  StageVerdict& verdict = finding.verdict;
  const StageBuild built = compile(cell, answer, finding.unusual_calls);
  verdict = built.library ? judge(stage, run_tests(cell, stage, *built.library, answer.seed),
                                  lab_.hidden_share)
                          : suite_.without_running(stage, Status::build_error, built.error);
  if (is_failure(verdict.status) && !built.warning.empty()) {
    verdict.note = "The compiler warns: " + built.warning;
  }
  // Temporary names would make a regrade differ.
  const auto tidy = [&](std::string& text) {
    for (const fs::path& folder : {cell.path(), jail_.commons()}) {
      text = replace_all(text, folder.string() + "/", "");
    }
  };
  for (TestVerdict& test : verdict.tests) {
    tidy(test.message);
    tidy(test.printed);
    if (test.status == Status::build_error && !test.hidden) verdict.note = test.message;
  }
  tidy(verdict.note);
  return finding;
}

std::vector<TestVerdict> Examiner::reference_verdicts(const Stage& stage,
                                                      std::uint64_t seed) const {
  const std::pair key{stage.id, seed};
  if (const std::scoped_lock lock{controls_mutex_}; controls_.contains(key)) {
    return controls_.at(key);
  }
  const Cell cell{jail_};
  std::vector<TestVerdict> tests = run_tests(cell, stage, kit_.lend_reference(cell, stage), seed);
  const std::scoped_lock lock{controls_mutex_};
  return controls_[key] = tests;
}

Finding Examiner::examine(const Answer& answer) const {
  for (int tried = 1;; ++tried) {
    try {
      Finding finding = attempt(answer);
      finding.isolation = isolation_name(jail_.isolation());
      const std::vector<TestVerdict>& tests = finding.verdict.tests;
      for (std::size_t i = 0; i < tests.size(); ++i) {
        if (is_failure(tests[i].status) &&
            reference_verdicts(*answer.stage, answer.seed).at(i).status != Status::passed) {
          finding.faulty_tests.push_back(tests[i].name);
        }
      }
      return finding;
    } catch (const std::exception& error) {
      if (tried == attempts) throw GraderFault{error.what()};
      std::this_thread::sleep_for(std::chrono::milliseconds{200 * tried});
    }
  }
}

}  // namespace plab
