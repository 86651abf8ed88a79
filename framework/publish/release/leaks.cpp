#include "publish/release/leaks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "course/work.hpp"
#include "publish/release/contents.hpp"
#include "publish/release/secrets.hpp"
#include "support/token_runs.hpp"

namespace plab {
namespace {

/// Texts are compared by their runs of so many words, so spacing and punctuation hide nothing.
constexpr std::size_t run_length = 5;
/// A shorter seed could be any preset's.
constexpr std::uint64_t min_unique_seed = 10'000;

Tokens words_of(std::string_view text) {
  Tokens words;
  const auto is_letter = [&](std::size_t at) {
    return at < text.size() &&
           (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
  };
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t start = at;
    while (is_letter(at)) ++at;
    const std::string_view word = text.substr(start, at - start);
    const bool marker = word == "BEGIN" || word == "END" || word == "SOLUTION" || word == "HIDDEN";
    if (!word.empty() && !marker) words.push_back(word);
  }
  return words;
}

bool is_published(const std::string& path, const ReleasePlan& plan) {
  const Strings parts = split(path, '/');
  if (parts.size() != 3 || parts[0] != "solutions") return false;
  if (path.ends_with(".cpp")) {
    return std::any_of(plan.published.begin(), plan.published.end(),
                       [&](const Stage* stage) { return stage->solution_file() == path; });
  }
  if (path.ends_with(".glsl")) return contains(plan.record.solutions, parts[1]);
  return is_header(path) && !stages_in(parts[1], plan.published).empty();
}

/// What a file holds of the instructor's course file.
std::string confidential_settings(const std::string& path, const std::string& text,
                                  const Course& course) {
  const std::string lines = "\n" + text;
  if (path.ends_with(".toml") && contains(lines, "\n[[extension]]")) return "a student's extension";
  if (fs::path{path}.filename() == "course.toml" && contains(lines, "\nseed"))
    return "the grading seed";
  const std::uint64_t seed = course.labs().front().policy.seed.value_or(0);
  if (seed < min_unique_seed) return "";
  const std::string digits = std::to_string(seed);
  const Tokens words = words_of(text);
  const Tokens telling{"seed", digits};
  return std::search(words.begin(), words.end(), telling.begin(), telling.end()) == words.end()
             ? ""
             : "the grading seed";
}

}  // namespace

std::string secret_kind(const std::string& path, const ReleasePlan& plan) {
  const Strings parts = split(path, '/');
  const auto under = [&](const char* name) {
    return std::count(parts.begin(), parts.end() - 1, name) > 0;
  };
  const std::set<std::string> records{"roster.csv", "collected.json", "grades.json",
                                      "grades.csv", "gradebook.csv",  "overrides.toml",
                                      "class.html"};
  if (records.contains(parts.back()) || under(".term") || under(".versions"))
    return "a record of students";
  if (parts.back() == "NOTES.md") return "notes for teaching assistants";
  if (parts.back().ends_with("mistakes.toml")) return "a list of mistakes";
  if (under("hidden") || (under("tests") && under("private"))) return "a hidden or private test";
  if (under("alternatives") || under("tuned")) return "another answer to a stage";
  if (under("solutions") && !is_published(path, plan)) return "a solution that is not published";
  if (parts[0] != "tests") return "";
  if (parts.size() > 2 && contains(plan.record.labs, parts[1])) return "";
  return "a test of the project, or of a lab that is not assigned";
}

Strings find_leaks(const Project& project, const Course& course, const ReleasePlan& plan,
                   const FileSet& files, const Strings& allowed) {
  Strings open;
  FileSet published;
  for (const Stage* stage : course.select("")) open.push_back(starter_text(project, *stage));
  for (const std::string& path : files_under(project.root, "solutions")) {
    if (!files.contains(path) || !is_published(path, plan)) continue;
    open.push_back(published[path] = read_file(project.root / path));
  }
  std::vector<Tokens> open_words(open.size());
  std::transform(open.begin(), open.end(), open_words.begin(), words_of);
  TokenRunIndex index{run_length, open_words};
  const std::vector<Secret> secrets = course_secrets(project, published);
  for (const Secret& secret : secrets) index.add(words_of(secret.text), secret.min_runs);

  Strings leaks;
  for (const auto& [path, bytes] : files) {
    if (const std::string kind = secret_kind(path, plan); !kind.empty()) {
      leaks.push_back(fmt::format("{} is {}", path, kind));
      continue;
    }
    const bool is_allowed = contains(allowed, path);
    if (bytes.starts_with("PK\3\4") && lower_case(path).ends_with(".zip") && !is_allowed) {
      leaks.push_back(path + " is a zip, which cannot be checked");
    }
    if (contains(bytes, {"\0", 1}) && !is_utf16(bytes)) continue;
    const std::string text = plain_lines(bytes);
    if (const std::string kind = confidential_settings(path, text, course); !kind.empty()) {
      leaks.push_back(fmt::format("{} holds {}", path, kind));
    }
    if (is_allowed) continue;
    std::set<std::string> sources;
    for (const auto& [secret, share] : index.shares_in(words_of(text))) {
      if (share >= secrets[secret].share) sources.insert(secrets[secret].source);
    }
    if (sources.empty()) continue;
    leaks.push_back(
        fmt::format("{} quotes {}", path, join({sources.begin(), sources.end()}, ", ")));
  }
  return leaks;
}

}  // namespace plab
