#include "runner/compiler_output.hpp"

#include <algorithm>

#include "core/files.hpp"

namespace plab {
namespace {

std::string simplify(std::string text, const std::string& source, const std::string& display_path) {
  for (std::size_t at = 0; (at = text.find(" {aka '")) != std::string::npos;) {
    text.erase(at, text.find("'}", at) == std::string::npos ? 7 : text.find("'}", at) + 2 - at);
  }
  text = replace_all(text, fs::path{source}.parent_path().string() + "/",
                     fs::path{display_path}.parent_path().string() + "/");
  for (const char* type : {"glm::vec<3, double, glm::packed_highp>",
                           "glm::vec<3, double, (glm::qualifier)0>", "plab::Vec3"}) {
    text = replace_all(text, type, "Vec3");
  }
  for (const char* type : {"glm::mat<3, 3, double, glm::packed_highp>",
                           "glm::mat<3, 3, double, (glm::qualifier)0>", "plab::Mat3"}) {
    text = replace_all(text, type, "Mat3");
  }
  return printable(text, 1500);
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

std::string tip(const std::string& error) {
  const std::string_view line = std::string_view{error}.substr(0, error.find('\n'));
  const bool operands =
      contains(line, "no match for 'operator") || contains(line, "invalid operands");
  const bool vectors = contains(line, "Vec3") || contains(line, "Mat3");
  if (operands && contains(line, "operator^")) return "\nIn C++, ^ is not a power: write t * t.";
  if (operands && contains(line, "operator%"))
    return "\n% is for whole numbers: use std::fmod(a, b).";
  if (operands && vectors && contains(line, "ostream")) {
    return "\nPrint a vector by its components: std::cout << v.x << ' ' << v.y << ' ' << v.z;";
  }
  if (operands && vectors &&
      (contains(line, "int'") || contains(line, "'float'") || contains(line, "size_t") ||
       contains(line, "'long'"))) {
    return "\nA vector is multiplied or divided only by a double: write 2.0 * v, not 2 * v, and "
           "v / double(count).";
  }
  for (const char* call : {"max", "min", "clamp"}) {
    if (contains(line, "no matching function for call to '" + std::string{call})) {
      return "\nAll its arguments must have one type: write 0.0, not 0.";
    }
  }
  if (contains(line, "optional<") && contains(line, "no member named")) {
    return "\nWhat an optional holds is reached with ->, once you know that it holds something.";
  }
  return "";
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
    const std::size_t start = unlinked->find(fs::path{source}.parent_path().string());
    return simplify(unlinked->substr(start == std::string::npos ? 0 : start), source,
                    display_path) +
           "\nEither this function has no body, or it belongs to a stage that this one may not "
           "call. Write what you need in this file: the grader allows no other calls.";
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
  text = simplify(text, source, display_path);
  return text + tip(text) + include_tip(lines, error);
}

std::string first_warning(std::string_view output, const std::string& source,
                          const std::string& display_path) {
  const Strings lines = split(output, '\n');
  const auto warning = std::find_if(lines.begin(), lines.end(), [&](const std::string& line) {
    return line.starts_with(source) && contains(line, "warning: ");
  });
  return warning == lines.end() ? "" : simplify(*warning, source, display_path);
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
