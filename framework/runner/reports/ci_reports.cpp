#include "runner/reports/ci_reports.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <random>

#include "platform/system.hpp"
#include "runner/reports/verdict_text.hpp"

namespace plab {
namespace {

constexpr std::size_t max_summary_bytes = 900 << 10;

bool is_wrong(const TestVerdict& test) {
  return is_failure(test.status) || test.status == Status::build_error;
}

std::string junit_case(const std::string& suite, const Stage& stage, const TestVerdict& test,
                       std::size_t message_bytes) {
  const std::string start = fmt::format(R"(    <testcase classname="{} {}" name="{}{}" file="{}")",
                                        suite, stage.id, markup_text(test.name),
                                        test.hidden ? " (hidden)" : "", markup_text(stage.file()));
  if (test.status == Status::passed) return start + "/>\n";
  return fmt::format("{0}>\n      <{1} message=\"{2}\">{3}</{1}>\n    </testcase>\n", start,
                     is_waiting(test.status) ? "skipped" : "failure", status_name(test.status),
                     markup_text(printable(test.message, message_bytes)));
}

std::string command_text(std::string_view text, bool property) {
  std::string escaped = replace_all(replace_all(printable(text), "%", "%25"), "\n", "%0A");
  return property ? replace_all(replace_all(escaped, ":", "%3A"), ",", "%2C") : escaped;
}

}  // namespace

std::string markup_text(std::string_view text) {
  std::string escaped = printable(text, text.size());
  for (const auto& [from, to] : {std::pair{"&", "&amp;"},
                                 {"<", "&lt;"},
                                 {">", "&gt;"},
                                 {"\"", "&quot;"},
                                 {"'", "&#39;"},
                                 {"\xef\xbf\xbe", "?"},  // XML has no U+FFFE or U+FFFF.
                                 {"\xef\xbf\xbf", "?"}}) {
    escaped = replace_all(std::move(escaped), from, to);
  }
  return escaped;
}

std::string markdown_text(std::string_view text) {
  std::string escaped;
  for (const char letter : one_line(text)) {
    if (contains("\\`*_{}[]<>()#+-.!|~&:@$=", {&letter, 1})) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

std::string junit_xml(const std::vector<JunitSuite>& suites, std::size_t message_bytes) {
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
  for (const JunitSuite& suite : suites) {
    const std::string name = markup_text(suite.name);
    std::string cases;
    int all = 0, failed = 0, skipped = 0;
    for (const StageVerdict& verdict : suite.verdicts) {
      for (const TestVerdict& test : verdict.tests) {
        cases += junit_case(name, *verdict.stage, test, message_bytes);
        ++all;
        failed += is_wrong(test) ? 1 : 0;
        skipped += is_waiting(test.status) ? 1 : 0;
      }
    }
    const int errors = suite.error.empty() ? 0 : 1;
    if (errors > 0) {
      cases += fmt::format(
          "    <testcase classname=\"{}\" name=\"graded\"><error>{}</error></testcase>\n", name,
          markup_text(suite.error));
    }
    xml += fmt::format(
        "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\">\n{}"
        "  </testsuite>\n",
        name, all + errors, failed, errors, skipped, cases);
  }
  return xml + "</testsuites>\n";
}

bool is_on_github() {
  return environment_value("GITHUB_ACTIONS") == "true";
}

std::string github_annotation(std::string_view kind, std::string_view title,
                              std::string_view message, std::string_view file, int line) {
  std::string place = file.empty() ? "" : "file=" + command_text(file, true) + ",";
  if (line > 0) place += fmt::format("line={},", line);
  return fmt::format("::{} {}title={}::{}\n", kind, place, command_text(title, true),
                     command_text(message, false));
}

void add_to_github_summary(std::string_view markdown) {
  const std::string file = environment_value("GITHUB_STEP_SUMMARY");
  if (file.empty()) return;
  std::ofstream{file, std::ios::app} << printable(markdown, max_summary_bytes) << "\n";
}

void report_to_github(const Verdicts& verdicts) {
  std::string table = fmt::format(
      "## {} of {} points on the visible tests\n\n| Stage | Tests | Points |\n|---|---|--:|\n",
      total_score(verdicts), total_points(verdicts));
  for (const StageVerdict& verdict : verdicts) {
    const Stage& stage = *verdict.stage;
    table += fmt::format("| {} {} | {} | {} / {} |\n", stage.id, markdown_text(stage.title),
                         status_summary(verdict), verdict.score, stage.points);
    const auto wrong = std::find_if(verdict.tests.begin(), verdict.tests.end(), is_wrong);
    if (wrong == verdict.tests.end()) continue;
    const std::size_t at = wrong->message.find(stage.file() + ":");
    const int line =
        at == std::string::npos ? 1 : std::atoi(&wrong->message[at + stage.file().size() + 1]);
    fmt::print("{}", github_annotation("error", stage.id + " " + stage.title, wrong->message,
                                       stage.file(), line));
  }
  add_to_github_summary(table);
}

PlainLog::PlainLog() {
  if (!is_on_github()) return;
  std::random_device entropy;
  token_ = fmt::format("plab{:x}{:x}", entropy(), entropy());
  fmt::print("::stop-commands::{}\n", token_);
}

PlainLog::~PlainLog() {
  if (!token_.empty()) std::printf("::%s::\n", token_.c_str());
}

}  // namespace plab
