#include "publish/release/secrets.hpp"

#include "publish/release/contents.hpp"

namespace plab {
namespace {

/// A hint may give one line of an answer, and a hidden test starts as a visible one does. These
/// figures tell both from a copy.
constexpr std::size_t min_function_runs = 4;
constexpr std::size_t min_passage_runs = 16;
constexpr double passage_share = 0.9;
constexpr double file_share = 0.7;

std::string without_comments(const std::string& code) {
  std::string text;
  for (const std::string& line : split(code, '\n')) text += line.substr(0, line.find("//")) + "\n";
  return text;
}

class SecretList {
 public:
  void add(const std::string& source, const std::string& text, std::size_t least, double share) {
    secrets.push_back({source, text, least, share});
    if (source.ends_with("pp") && contains(text, "//")) {
      secrets.push_back({source, without_comments(text), least, share});
    }
  }

  /// Each answer with the line before it, which is its signature's end, and each long one alone.
  void add_answers(const std::string& source, const std::string& text) {
    std::string before, body;
    bool inside = false;
    for (const std::string& line : split(text, '\n')) {
      if (trim(line).starts_with("// BEGIN ")) {
        inside = true;
      } else if (trim(line).starts_with("// END ")) {
        add(source, body, min_passage_runs, passage_share);
        if (before.ends_with(") {")) add(source, join({before, body}, "\n"), min_function_runs, 1);
        inside = false;
        body.clear();
      } else if (inside) {
        body += line + "\n";
      } else {
        before = line;
      }
    }
  }

  /// Its paragraphs are a file's tests, functions, mistakes or answers.
  void add_paragraphs(const std::string& source, const std::string& text) {
    std::string paragraph;
    for (const std::string& line : split(text + "\n\n", '\n')) {
      paragraph += line + "\n";
      if (!trim(line).empty() && !line.starts_with("|")) continue;
      add(source, paragraph, min_passage_runs, passage_share);
      paragraph.clear();
    }
  }

  void add_speaker_notes(const std::string& source, const std::string& deck) {
    for (std::size_t at = deck.find("<!--"); at != std::string::npos;
         at = deck.find("<!--", at + 1)) {
      add(source, deck.substr(at, deck.find("-->", at) - at), min_passage_runs, passage_share);
    }
  }

  std::vector<Secret> secrets;
};

}  // namespace

std::vector<Secret> course_secrets(const Project& project, const FileSet& published) {
  SecretList list;
  for (const char* folder : {"solutions", "tests", "slides"}) {
    for (const std::string& path : files_under(project.root, folder)) {
      const bool is_test = path.starts_with("tests/");
      if (is_test && !contains(path, "/hidden/") && !contains(path, "/private/")) continue;
      if (published.contains(path) || fs::file_size(project.root / path) > max_text_bytes) continue;
      const std::string text = plain_lines(read_file(project.root / path));
      if (path.starts_with("slides/")) {
        list.add_speaker_notes(path, text);
        continue;
      }
      if (contains(text, "// BEGIN SOLUTION") && path.ends_with(".cpp")) {
        list.add_answers(path, text);
      } else {
        list.add_paragraphs(path, text);
      }
      list.add(path, text, min_passage_runs, file_share);
    }
  }
  return list.secrets;
}

}  // namespace plab
