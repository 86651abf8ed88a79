#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "grading/results/reports.hpp"
#include "grading/results/statistics.hpp"
#include "runner/reports/ci_reports.hpp"

namespace plab {
namespace {

/// The start of each page, up to its own styles. Its policy forbids scripts and other files.
constexpr const char* page_start = R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
)";

constexpr const char* code_page_style = R"(:root { color-scheme: light dark; }
body { font: 16px/1.45 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem; }
pre { font-size: .85rem; background: #8881; padding: .8rem; overflow-x: auto; counter-reset: line; }
pre i::before { counter-increment: line; content: counter(line); display: inline-block; width: 3em;
                font-style: normal; opacity: .5; }
</style>)";

constexpr const char* class_page_style =
    R"(:root { color-scheme: light dark; --pass: #1b8a6b; --wrong: #d9622b; --none: #8884; --bar: #3f74c8; }
body { font: 16px/1.45 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem;
       overflow-wrap: anywhere; }
h1 { margin-bottom: 0; } h2 { margin-top: 2.2rem; } small, .quiet { opacity: .7; }
table { border-collapse: collapse; width: 100%; }
th { text-align: left; overflow-wrap: normal; } .n { text-align: right; white-space: nowrap; }
td, th { padding: .35rem .6rem; border-bottom: 1px solid var(--none); vertical-align: top; }
.high, .medium, .low { border-left: 5px solid var(--none); background: #8881; }
.high { border-left-color: #c92a2a; } .medium { border-left-color: #e0a100; }
.id { min-width: 5rem; } .who { min-width: 8rem; } .wide { width: 40%; vertical-align: middle; }
.bins { display: flex; gap: 4px; align-items: end; text-align: center; font-size: .85rem; }
.bins > div { flex: 1; } .bins i { display: block; background: var(--bar); min-height: 1px; }
.split { display: flex; height: 1rem; background: var(--none); }
.pass { background: var(--pass); } .wrong { background: var(--wrong); }
details { border-bottom: 1px solid var(--none); padding: .35rem .6rem; }
summary { cursor: pointer; } summary b { float: right; }
pre { white-space: pre-wrap; font-size: .85rem; background: #8881; padding: .8rem; }
</style>)";

std::string distribution_html(const Results& results) {
  std::array<int, 10> bins{};
  for (const double score : sorted_scores(results)) {
    const double most = results.marks[0].max_score;
    ++bins.at(std::min(9, most > 0 ? static_cast<int>(10 * score / most + 1e-9) : 0));
  }
  const int tallest = std::max(1, *std::ranges::max_element(bins));
  std::string html = "<h2>Marks</h2>\n<div class=\"bins\" id=\"distribution\">\n";
  for (std::size_t i = 0; i < bins.size(); ++i) {
    html += fmt::format("<div><b>{}</b><i style=\"height:{}px\"></i>{}–{}%</div>\n", bins[i],
                        160 * bins[i] / tallest, 10 * i, i == 9 ? 100 : 10 * i + 9);
  }
  return html + "</div>\n";
}

std::string stages_html(const Results& results) {
  std::string html =
      "<h2>Stages</h2>\n<table id=\"stages\"><tr><th>Stage<th class=n>Pass rate<th>"
      "<th class=n>Pass<th class=n>Wrong<th class=n>Not started\n";
  for (const StageTally& tally : stage_tallies(results)) {
    const double each = 100.0 / std::max(1, tally.passed + tally.wrong + tally.not_started);
    html += fmt::format(
        "<tr><td>{} {}<td class=n>{:.0f}%<td class=wide><div class=split>"
        "<i class=pass style=\"width:{:.1f}%\"></i><i class=wrong "
        "style=\"width:{:.1f}%\"></i></div>"
        "<td class=n>{}<td class=n>{}<td class=n>{}\n",
        tally.stage->id, markup_text(tally.stage->title), each * tally.passed, each * tally.passed,
        each * tally.wrong, tally.passed, tally.wrong, tally.not_started);
  }
  return html + "</table>\n";
}

std::string mistakes_html(const Results& results) {
  std::string rows;
  for (const CommonMistake& mistake : common_mistakes(results, 12)) {
    rows += fmt::format("<tr><td class=n>{}<td class=who>{} {}<td>{}<br><small>{}</small>\n",
                        mistake.students, mistake.stage->id, markup_text(mistake.stage->title),
                        markup_text(mistake.diagnosis), markup_text(mistake.test));
  }
  if (rows.empty()) return "<h2>To teach again</h2>\n<p>No test that ran has failed.</p>\n";
  return "<h2>To teach again</h2>\n<table id=\"mistakes\"><tr><th class=n>Students<th>Stage"
         "<th>What they were told\n" +
         rows + "</table>\n";
}

struct Severity {
  const char* style;
  const char* title;
};
constexpr std::array severities{Severity{"high", "Ungraded: these students have no mark yet"},
                                Severity{"high", "Possible copying or tampering"},
                                Severity{"medium", "The mark may be wrong"},
                                Severity{"low", "Notes on uploads"}, Severity{"low", "Missing"}};

/// The position in `severities`.
std::size_t rank_of(const Flag& flag) {
  if (flag.kind == "identical" || flag.kind == "near_copy" || flag.kind == "unusual_calls")
    return 1;
  return flag.kind == "upload" ? 3 : 2;
}

std::string name_html(const std::string& name, const std::string& group) {
  return fmt::format("<bdi>{}</bdi>{}", markup_text(name),
                     group.empty() ? "" : " <small><bdi>" + markup_text(group) + "</bdi></small>");
}

std::string code_link(const GradeRecord& record, const fs::path& folder) {
  const std::string page = code_page_path(record.receipt);
  return fs::exists(folder / page) ? fmt::format("<a href=\"{}\">Code</a>", markup_text(page)) : "";
}

std::string attention_html(const Results& results, const fs::path& folder) {
  std::array<Strings, severities.size()> rows;
  for (std::size_t i = 0; i < results.marks.size(); ++i) {
    const Mark& mark = results.marks[i];
    const GradeRecord& record = mark.record;
    const auto add = [&](std::size_t rank, const std::string& why) {
      rows.at(rank).push_back(
          fmt::format("<tr><td class=id><a href=\"#s{}\"><bdi>{}</bdi></a><td "
                      "class=who>{}<td>{}<td class=n>{}\n",
                      i, markup_text(record.student), name_html(record.name, record.group),
                      markup_text(why), code_link(record, folder)));
    };
    if (!mark.ungraded.empty()) add(0, mark.ungraded);
    for (const Flag& flag : record.flags) add(rank_of(flag), flag.text);
  }
  for (const MissingStudent& each : results.missing) {
    rows.back().push_back(fmt::format(
        "<tr><td class=id><bdi>{}</bdi><td class=who>{}<td>Nothing was handed in.<td>\n",
        markup_text(each.student), name_html(each.name, each.group)));
  }
  std::string html;
  for (std::size_t rank = 0; rank < rows.size(); ++rank) {
    if (rows[rank].empty()) continue;
    html += fmt::format("<tr><th colspan=4 class={}>{} ({})\n{}", severities[rank].style,
                        severities[rank].title, rows[rank].size(), join(rows[rank], ""));
  }
  if (html.empty()) return "";
  return "<h2>For a person to look at</h2>\n<p class=quiet>The most serious come first. A flag "
         "changes no mark.</p>\n<table id=\"attention\">\n" +
         html + "</table>\n";
}

std::string students_html(const Results& results, const fs::path& folder) {
  std::string html = "<h2>Students</h2>\n";
  for (std::size_t i = 0; i < results.marks.size(); ++i) {
    const Mark& mark = results.marks[i];
    // A link to what is inside opens it.
    html += fmt::format(
        "<details><summary><bdi>{}</bdi> <span class=quiet>{}</span> <b>{}</b></summary>"
        "{}<pre id=\"s{}\">{}</pre></details>\n",
        markup_text(mark.record.student), name_html(mark.record.name, mark.record.group),
        mark.ungraded.empty() ? fmt::format("{} / {}", mark.score, mark.max_score) : "ungraded",
        code_link(mark.record, folder), i,
        markup_text(feedback_text(results.lab, mark, Disclosure::hidden_tests)));
  }
  return html;
}

}  // namespace

std::string class_page(const Results& results, const fs::path& folder) {
  const std::string title =
      markup_text(fmt::format("Lab {} {}", results.lab.number(), results.lab.title));
  return std::string{page_start} + class_page_style +
         fmt::format(
             "\n<title>{0}</title></head><body>\n<h1>{0}</h1>\n<p>{1}.<br><span class=quiet>{2} "
             "This page shows hidden tests, and is not for students.</span></p>\n",
             title, headline(results), isolation_summary(results)) +
         distribution_html(results) + stages_html(results) + mistakes_html(results) +
         attention_html(results, folder) + students_html(results, folder) + "</body></html>\n";
}

std::string code_page_path(const std::string& receipt) {
  return "code/" + receipt + ".html";
}

std::string code_page(const std::string& receipt, const FileSet& files) {
  std::string html =
      std::string{page_start} + code_page_style +
      fmt::format("\n<title>Submission {0}</title></head><body>\n<h1>Submission {0}</h1>\n",
                  markup_text(receipt));
  for (const auto& [name, text] : files) {
    html += fmt::format("<h2>{}</h2>\n<pre>", markup_text(name));
    for (const std::string& line : split(text, '\n')) html += "<i></i>" + markup_text(line) + "\n";
    html += "</pre>\n";
  }
  return html + "</body></html>\n";
}

}  // namespace plab
