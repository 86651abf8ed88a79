#include <fmt/format.h>

#include "grading/results/reports.hpp"
#include "runner/reports/ci_reports.hpp"

namespace plab {
namespace {

constexpr const char* code_page_style = R"(:root { color-scheme: light dark; }
body { font: 16px/1.45 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem; }
pre { font-size: .85rem; background: #8881; padding: .8rem; overflow-x: auto; counter-reset: line; }
pre i::before { counter-increment: line; content: counter(line); display: inline-block; width: 3em;
                font-style: normal; opacity: .5; }
</style>)";

}  // namespace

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
