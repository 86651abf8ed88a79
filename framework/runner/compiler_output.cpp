#include "runner/compiler_output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "core/feedback_labels.hpp"
#include "core/files.hpp"
#include "runner/diagnosis/build_advice.hpp"

namespace plab {
namespace {

std::string with_short_types(std::string text) {
  for (std::size_t at = 0; (at = text.find(" {aka '")) != std::string::npos;) {
    text.erase(at, text.find("'}", at) == std::string::npos ? 7 : text.find("'}", at) + 2 - at);
  }
  for (const char* type : {"glm::vec<3, double, glm::packed_highp>",
                           "glm::vec<3, double, (glm::qualifier)0>", "plab::Vec3"}) {
    text = replace_all(text, type, "Vec3");
  }
  for (const char* type : {"glm::mat<3, 3, double, glm::packed_highp>",
                           "glm::mat<3, 3, double, (glm::qualifier)0>", "plab::Mat3"}) {
    text = replace_all(text, type, "Mat3");
  }
  for (const char* type : {"glm::vec<2, double, glm::packed_highp>", "plab::Vec2"}) {
    text = replace_all(text, type, "Vec2");
  }
  return text;
}

std::string simplify(const std::string& text, const std::string& source,
                     const std::string& display_path) {
  return printable(
      replace_all(with_short_types(text), fs::path{source}.parent_path().string() + "/",
                  fs::path{display_path}.parent_path().string() + "/"),
      1500);
}

/// A diagnostic's line, and the quoted source that follows it.
std::string with_source_lines(const Strings& lines, Strings::const_iterator line) {
  std::string text = *line;
  for (int shown = 0; ++line != lines.end() && line->starts_with(" ") && shown < 2; ++shown) {
    text += "\n" + *line;
  }
  return text;
}

/// GCC's note on a header that the first error's name lives in, as a tip, or "".
std::string include_tip(const Strings& lines, Strings::const_iterator error) {
  for (auto line = error + 1; line != lines.end() && !contains(*line, "error: "); ++line) {
    const std::size_t at = line->find("is defined in header '");
    if (at == std::string::npos) continue;
    return "\nAdd this line at the top of the file: #include " +
           split(line->substr(at), '\'').at(1);
  }
  return "";
}

std::string advice_line(const std::string& advice) {
  return advice.empty() ? "" : "\n" + (label::likely_cause + advice);
}

/// The line of code that a compiler quotes under a message, without its number.
std::string quoted_code(const Strings& lines, Strings::const_iterator message) {
  if (++message == lines.end() || !message->starts_with(" ")) return "";
  const std::size_t bar = message->find(" | ");
  return bar == std::string::npos ? *message : message->substr(bar + 3);
}

std::string link_error(const std::string& line) {
  if (const std::string advice = build_advice(line, ""); !advice.empty()) {
    return line + advice_line(advice);
  }
  if (!contains(line, "`plab::") && !contains(line, "\"plab::")) {
    return line +
           "\nThis function has no body, or belongs to a library that stages are not linked with.";
  }
  return line +
         "\nEither this function has no body, or it belongs to a stage that this one may not "
         "call. Write what you need in this file: the grader allows no other calls.";
}

}  // namespace

std::string first_error(std::string_view output, const std::string& source,
                        const std::string& display_path) {
  const Strings lines = split(output, '\n');
  const auto find = [&](const auto& is_it) {
    return std::find_if(lines.begin(), lines.end(), is_it);
  };
  const auto unlinked = find([](const std::string& line) {
    return contains(line, "undefined reference to") || contains(line, ", referenced from:");
  });
  if (unlinked != lines.end()) {
    // The line table names the file by its display path, under the folder in which it was compiled.
    const std::size_t start = std::min(unlinked->find(fs::path{source}.parent_path().string()),
                                       unlinked->find(display_path));
    return link_error(
        simplify(unlinked->substr(start == std::string::npos ? 0 : start), source, display_path));
  }
  const auto error = find([](const std::string& line) { return contains(line, "error: "); });
  if (error == lines.end()) return simplify(std::string{trim(output)}, source, display_path);
  std::string text = with_source_lines(lines, error);
  // An error inside a library's template starts at one of the student's lines.
  const auto origin = find([&](const std::string& line) {
    return line.starts_with(source) &&
           (contains(line, "required from") || contains(line, "requested here"));
  });
  if (!error->starts_with(source) && origin != lines.end()) text = *origin + "\n" + text;
  const std::string include = include_tip(lines, error);
  const std::string message = with_short_types(error->substr(error->find("error: ")));
  return simplify(text, source, display_path) +
         (include.empty() ? advice_line(build_advice(message, quoted_code(lines, error)))
                          : include);
}

std::string warnings_about(std::string_view output, const std::string& source) {
  constexpr std::string_view marker = " warning:";
  std::string warnings;
  for (const std::string& line : split(output, '\n')) {
    const std::size_t at = line.find(marker, source.size());
    if (!line.starts_with(source + ":") || at == std::string::npos) continue;
    warnings += fmt::format("{}:{}\n", std::atoi(line.c_str() + source.size() + 1),
                            one_line(with_short_types(line.substr(at + marker.size())), 500));
  }
  return warnings;
}

Strings dependencies(std::string_view rule) {
  Strings files{""};
  for (std::size_t at = rule.find(": ") + 1; at < rule.size(); ++at) {
    const std::string_view pair = rule.substr(at, 2);
    if (pair == "\\ " || pair == "\\#" || pair == "$$") {
      files.back() += rule[++at];
    } else if (pair == "\\\n" || rule[at] == ' ' || rule[at] == '\n') {
      files.emplace_back();
    } else {
      files.back() += rule[at];
    }
  }
  std::erase(files, "");
  return files;
}

}  // namespace plab
