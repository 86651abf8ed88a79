/// \file
/// Verdicts as CI services read them. Names and messages stay text in each.
#pragma once

#include <string>
#include <vector>

#include "runner/verdict.hpp"

namespace plab {

/// For XML and HTML, in text or in an attribute.
std::string markup_text(std::string_view text);
/// One line, in which nothing is Markdown.
std::string markdown_text(std::string_view text);

struct JunitSuite {
  std::string name;
  Verdicts verdicts;
  std::string error{};  ///< Why there are no verdicts.
};
/// Messages are cut to `message_bytes`, since GitLab reads no file over 30 MB.
std::string junit_xml(const std::vector<JunitSuite>& suites, std::size_t message_bytes = 4000);

bool is_on_github();
/// A line for a job's log. `kind` is "error" or "warning". GitHub shows ten of a kind.
std::string github_annotation(std::string_view kind, std::string_view title,
                              std::string_view message, std::string_view file = "", int line = 0);
/// Adds Markdown to the job's summary, if this is a job on GitHub.
void add_to_github_summary(std::string_view markdown);
/// Prints an annotation for each stage that is wrong, and adds a table to the summary.
void report_to_github(const Verdicts& verdicts);

/// While it lives, GitHub takes nothing in the log for a command.
class PlainLog {
 public:
  PlainLog();
  PlainLog(const PlainLog&) = delete;
  PlainLog& operator=(const PlainLog&) = delete;
  ~PlainLog();

 private:
  std::string token_;
};

}  // namespace plab
