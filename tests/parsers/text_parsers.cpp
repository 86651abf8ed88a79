// Readers of plain text, source code and Markdown.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "authoring/mutants.hpp"
#include "course/starter.hpp"
#include "grading/results/similarity.hpp"
#include "parsers.hpp"
#include "platform/host_report.hpp"
#include "publish/material/deck.hpp"
#include "publish/material/excerpt.hpp"
#include "publish/material/markdown.hpp"
#include "publish/release/pages.hpp"
#include "runner/compiler_output.hpp"
#include "runner/diagnosis/findings.hpp"
#include "support/toml_file.hpp"

namespace plab::parsers {
namespace {

void check_text(const std::string& bytes) {
  const std::string shown = printable(bytes, bytes.size() * 4);
  require(convert_encoding(shown, "UTF-8", "UTF-8") == shown, "printable text is UTF-8");
  require(
      std::none_of(shown.begin(), shown.end(),
                   [](unsigned char byte) { return byte < 32 && byte != '\n' && byte != '\t'; }),
      "printable text has no control character");
  require(!contains(one_line(bytes), "\n"), "one line is one");
  require(Toml::load(as_file("a.toml", "a = " + toml_quoted(shown)), 1)["a"].text() == shown,
          "quoted text reads back");
  require(plain_lines(bytes).size() <= 2 * bytes.size(), "decoding at most doubles a text");
}

void check_number(const std::string& bytes) {
  const std::optional<double> number = parse_number(bytes);
  if (!number) throw InputError{"no number"};
  require(std::isfinite(*number), "a number is finite");
  require(parse_number(fmt::format("{}", *number)) == number, "a number reads back");
}

void check_report(const std::string& bytes) {
  const HostReport report{bytes};
  for (const std::string& value : report.all("passed"))
    require(contains(bytes, std::string{"passed"} + '\0' + value), "a record is one that was sent");
}

void check_compiler_output(const std::string& bytes) {
  for (const std::string& message :
       {first_error(bytes, "/a/1_b.cpp", "1_b.cpp"), warnings_about(bytes, "/a/1_b.cpp")})
    require(!contains(message, "\x1b"), "a compiler's message cannot drive the terminal");
  for (const std::string& file : dependencies(bytes))
    require(!file.empty(), "a dependency has a name");
}

void check_solution(const std::string& bytes) {
  const Stage& stage = real_course().stage("1.5");
  const double share = similarity(bytes, project_text(stage.solution_file()), "");
  require(share >= 0 && share <= 1, "a similarity is a share");
  const SourceCode code{bytes.substr(0, 1000)};
  for (const Mutant& mutant : mutants_of(code))
    require(!mutant.from.empty(), "a mutant has a line");
  for (const Edits& edits : {repair_edits(code, code), wider_edits(code, code)}) {
    for (const Edit& edit : edits) {
      require(edit.begin <= edit.end && edit.end <= code.text().size(), "an edit is in the text");
    }
  }
  require(
      !contains(findings_text(find_suspicious_code(code, code.text(), bytes), code, true), "\x1b"),
      "a finding cannot drive the terminal");
  const std::string starter = make_starter(stage, bytes);
  require(make_starter(stage, starter) == starter, "a starter has no marker left");
  stage_functions(stage, bytes);
}

void check_markdown(const std::string& bytes) {
  std::string whole;
  for (const MarkdownPiece& piece : markdown_pieces(bytes)) whole += piece.text;
  require(whole == bytes, "the pieces add up to the page");
  require(without_dangling_links("docs/a.md", bytes, {}).size() <= bytes.size(),
          "unlinking only takes away");
  require(without_tags(bytes).size() <= bytes.size(), "untagging only takes away");
  require(anchor_of(anchor_of(bytes)) == anchor_of(bytes), "an anchor is its own");
}

void check_deck(const std::string& bytes) {
  const fs::path root =
      as_file("deck/solutions/1.cpp", "the answer;\n").parent_path().parent_path();
  as_file("deck/slides/a.png", "");
  as_file("deck/slides/a.toml", "");
  const std::optional<Deck> deck = prepare_deck(root, "talk", bytes, {});
  require(!deck || contains(bytes, "answer") || !contains(with_clips(*deck), "the answer"),
          "students get no answer");
}

void check_excerpt(const std::string& bytes) {
  const Strings lines = split(bytes, '\n');
  if (lines.empty()) return;
  const auto letters = [](std::string text) {
    std::erase_if(text, [](char letter) { return trim({&letter, 1}).empty(); });
    return text;
  };
  const std::string text = letters(excerpt(bytes, {lines.front(), "...", lines.back()}));
  require(contains(bytes, "// ") || contains(letters(bytes), text), "folding changes only spaces");
}

}  // namespace

std::vector<Parser> text_parsers() {
  using namespace std::string_literals;
  return {
      {"text",
       {"\xef\xbb\xbfZoë \"q\" \\\r\n\x1b[1m\t\xe2\x80\xae",
        "\xff\xfe"s
        "a\0\r\0\n\0"s},
       check_text},
      {"number", {"-1.5e-3", "+12", ".5"}, check_number},
      {"report", {"passed\0token\0failure\0why\0"s}, check_report},
      {"compiler_output",
       {"In file included from /a/1_b.cpp:2:\n/a/c.hpp: In function 'glm::vec<3, double, "
        "glm::packed_highp> f()':\n"
        "/a/1_b.cpp:4:9: error: no match for 'operator*' (operand types are 'int' and 'plab::Vec3' "
        "{aka 'glm::vec<3, double>'})\n"
        "    4 |   2 * v;\n      |   ~ ^ ~\n/a/1_b.cpp:7:1: warning: no return statement "
        "[-Wreturn-type]\n",
        "/usr/bin/ld: /a/1_b.cpp:3: undefined reference to `plab::f(double)'\n",
        "stage: /a/my\\ file.cpp \\\n /a/$$b\\#.hpp\n"},
       check_compiler_output},
      {"solution", {project_text("solutions/01_bouncing/5_shadow.cpp")}, check_solution},
      {"markdown",
       {"# A `b`\n$x$ and $$y$$ \\$ [c](d.md#e) ![f](g.png) <!-- h --> <i>&lt;</i>\n```\nk\n```\n"},
       check_markdown},
      {"deck",
       {"---\ntitle: \"A\"\n---\n<!-- _class: ask -->\n![b](a.png \"clip\")\n<!-- note "
        "-->\n---\n```cpp from=solutions/1.cpp\nthe\n```\n"},
       check_deck},
      {"excerpt",
       {"  if (a) {\n    const double sum = first(one, two) + second(three, four) - third(five, "
        "six);\n  }"},
       check_excerpt},
  };
}

}  // namespace plab::parsers
