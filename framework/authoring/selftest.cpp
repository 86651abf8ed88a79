#include "authoring/selftest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <thread>

#include "core/error.hpp"
#include "platform/process.hpp"

namespace plab {
namespace {

/// Cuts ctest's output down to progress, the failures in full, and a count for each folder.
class CtestSummary {
 public:
  void read(const std::string& line) {
    if (contains(line, " Test ") && contains(line, "#") && line.ends_with(" sec")) {
      read_result(line);
    } else if (trim(line).starts_with("Start ") || contains(line, "% tests passed")) {
      in_failure_ = false;
    } else if (in_failure_) {
      fmt::print("    {}\n", printable(line));
    }
  }

  void print() const {
    clear_progress();
    Counts all;
    for (const auto& [group, counts] : groups_) {
      fmt::print("{} {:<12} {}\n", counts.failed > 0 ? "✗" : "✓", group, counts.words());
      all = {all.passed + counts.passed, all.failed + counts.failed, all.skipped + counts.skipped};
    }
    fmt::print("{}{}\n", indent(join(notable_, "\n"), "  "), all.words());
  }

 private:
  struct Counts {
    int passed = 0, failed = 0, skipped = 0;

    std::string words() const {
      return fmt::format("{} passed, {} failed{}", passed, failed,
                         skipped > 0 ? fmt::format(", {} skipped", skipped) : "");
    }
  };

  /// " 7/90 Test #12: FOLDER.Suite.Name ......   Passed    0.01 sec"
  void read_result(const std::string& line) {
    const std::string name = split(line.substr(line.find(": ") + 2), ' ').at(0);
    Counts& counts = groups_[name.substr(0, name.find('.'))];
    const bool skipped = contains(line, "***Skipped") || contains(line, "(Disabled)");
    in_failure_ = !skipped && !contains(line, " Passed ");
    ++(skipped ? counts.skipped : in_failure_ ? counts.failed : counts.passed);
    if (skipped || in_failure_) notable_.push_back((skipped ? "skipped " : "failed  ") + name);

    const std::string count = split(trim(line), ' ').at(0);
    clear_progress();
    if (in_failure_) {
      fmt::print("✗ {}\n", name);
    } else if (terminal_) {
      fmt::print(stderr, "Testing [{}]", count);
    } else if (count.find("0/") != std::string::npos) {
      fmt::print(stderr, "Testing [{}]\n", count);
    }
  }

  void clear_progress() const {
    if (terminal_) fmt::print(stderr, "\r\033[K");
  }

  bool terminal_ = stderr_is_terminal();
  bool in_failure_ = false;
  std::map<std::string, Counts> groups_;
  Strings notable_;
};

}  // namespace

int run_selftest(const Project& project, SelftestLevel level) {
  project.build_targets({level == SelftestLevel::quick ? "quick_tests" : "all"});
  Command command{{project.tool("ctest"), "--test-dir", project.build, "--output-on-failure",
                   "--no-tests=error", "--parallel",
                   std::to_string(std::max(2U, std::thread::hardware_concurrency()))}};
  Strings& arguments = command.arguments;
  if (level == SelftestLevel::quick) arguments.insert(arguments.end(), {"--label-regex", "quick"});
  if (level != SelftestLevel::full) arguments.insert(arguments.end(), {"--label-exclude", "full"});
  // ctest runs each test in another folder.
  if (const fs::path data = environment_value("PLAB_OUTSIDE_DATA"); !data.empty())
    command.environment.push_back("PLAB_OUTSIDE_DATA=" + fs::absolute(data).string());

  ChildProcess ctest{command};
  CtestSummary summary;
  std::string& unread = ctest.result().output;
  for (bool running = true; running;) {
    running = ctest.pump(0.1);
    const std::size_t whole_lines = unread.rfind('\n') + 1;
    for (const std::string& line : split(unread.substr(0, whole_lines), '\n')) summary.read(line);
    unread.erase(0, whole_lines);
  }
  summary.print();
  if (project.tool("graphics").empty()) {
    fmt::print("This build has no renderer or viewer, so they were not tested.\n");
  }
  if (ctest.result().status == 0) return exit_done;
  const Strings last_lines = split(ctest.result().output_tail, '\n');
  fmt::print("ctest failed: {}\nIts whole output is in {}\n",
             last_lines.empty() ? "" : printable(last_lines.back()),
             (project.build / "Testing/Temporary/LastTest.log").string());
  return exit_failed;
}

}  // namespace plab
