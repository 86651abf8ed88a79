#include "publish/material/site_page.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/error.hpp"
#include "publish/material/markdown.hpp"
#include "publish/material/sources.hpp"
#include "publish/material/tools.hpp"
#include "runner/reports/ci_reports.hpp"

namespace plab {
namespace {

std::string formula_mark(std::size_t number) {
  return fmt::format("PLABFORMULA{}X", number);
}

/// Formulas are hidden from markdown-it, and then put back between MathJax's brackets.
std::string html_of(const std::string& markdown) {
  std::string text;
  Strings formulas;
  for (const MarkdownPiece& piece : markdown_pieces(markdown)) {
    if (piece.kind == MarkdownPiece::Kind::comment) continue;
    if (piece.kind != MarkdownPiece::Kind::formula) {
      text += piece.text;
      continue;
    }
    text += formula_mark(formulas.size());
    const std::size_t dollars = piece.text.starts_with("$$") ? 2 : 1;
    const std::string tex =
        markup_text(piece.text.substr(dollars, piece.text.size() - 2 * dollars));
    formulas.push_back(dollars == 2 ? "\\[" + tex + "\\]" : "\\(" + tex + "\\)");
  }
  const TemporaryFolder folder;
  write_file(folder.path() / "page.md", text);
  run_tool(folder.path(), {{node_file(".bin/markdown-it"), "page.md", "-o", "page.html"}});
  std::string html = read_file(folder.path() / "page.html", 16 << 20);
  for (std::size_t i = 0; i < formulas.size(); ++i)
    html = replace_all(html, formula_mark(i), formulas[i]);
  return replace_all(html, "<table>", "<table class=\"doxtable\">");
}

std::string section_label(const std::string& path, const std::string& anchor) {
  return page_label(path) + "_" + safe_name(replace_all(anchor, "%", ""));
}

/// The page that Doxygen makes of a source file, if no other has its name.
std::string source_page(const SiteMap& map, const fs::path& path) {
  for (const fs::path other : map.sources) {
    if (other != path && other.filename() == path.filename()) return "";
  }
  return replace_all(replace_all(path.filename(), "_", "__"), ".", "_8") + ".html";
}

/// Where a link leads in the site, or "".
std::string site_address(const SiteMap& map, const std::string& page, const std::string& link) {
  if (contains(link, ":")) return link;
  const std::size_t hash = link.find('#');
  const std::string file = link.substr(0, hash);
  const std::string path =
      file.empty() ? page : (fs::path{page}.parent_path() / file).lexically_normal().string();
  if (map.sources.contains(path)) return source_page(map, path);
  if (!map.pages.contains(path)) return "";
  return page_label(path) + ".html" +
         (hash == std::string::npos ? "" : "#" + section_label(path, link.substr(hash + 1)));
}

/// Puts what `change` makes of each value in place of the whole attribute.
template <class Change>
std::string with_attributes(const std::string& html, const std::string& name,
                            const Change& change) {
  const std::string opening = " " + name + "=\"";
  std::string result;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = html.find(opening, done)) != std::string::npos;) {
    const std::size_t start = at + opening.size();
    const std::size_t end = html.find('"', start);
    if (end == std::string::npos) break;
    const std::string value = change(html.substr(start, end - start));
    result += html.substr(done, at - done) + (value.empty() ? "" : opening + value + "\"");
    done = end + 1;
  }
  return result + html.substr(done);
}

}  // namespace

std::string page_label(const std::string& path) {
  std::string name = replace_all(fs::path{path}.replace_extension(), "/README", "");
  return "page-" + safe_name(replace_all(replace_all(name, "_", "-"), "/", "-"), "-");
}

std::string doxygen_text(std::string_view text) {
  std::string escaped;
  for (const char letter : one_line(text)) {
    if (contains("\\@&$#<>%\"", {&letter, 1})) escaped += '\\';
    escaped += letter;
  }
  return replace_all(replace_all(replace_all(escaped, "--", "\\--"), "*/", "* /"), "/*", "/ *");
}

SitePage site_page(const SiteMap& map, const std::string& path, const std::string& markdown) {
  SitePage page;
  std::string html = with_attributes(html_of(markdown), "href", [&](const std::string& link) {
    return site_address(map, path, link);
  });
  html = with_attributes(html, "src", [&](const std::string& link) {
    try {
      const std::string picture = course_path(fs::path{path}.parent_path(), link);
      if (!map.edition.may_show(picture)) throw InputError{picture + " is not for students."};
      return add_picture(map.root, picture, page.pictures);
    } catch (const InputError& error) {
      throw InputError{fmt::format("{}: {}", path, error.what())};
    }
  });

  std::string title = path;
  std::string part;
  std::set<std::string> anchors;
  const auto end_part = [&] {
    const std::string name = fmt::format("{}.{}.html", page_label(path), page.parts.size());
    page.parts[name] = std::exchange(part, "");
    page.dox += fmt::format("\\htmlinclude[block] {}\n\n", name);
  };
  for (const std::string& line : split(html, '\n')) {
    const bool is_section = line.starts_with("<h2>");
    if (line.starts_with("<h1>")) {
      title = without_tags(line);
    } else if (is_section || (line.starts_with("<h3>") && !anchors.empty())) {
      end_part();
      const std::string heading = without_tags(line);
      std::string anchor = anchor_of(heading);
      for (int n = 1; !anchors.insert(anchor).second; ++n)
        anchor = fmt::format("{}-{}", anchor_of(heading), n);
      // Links have their non-ASCII letters percent-encoded.
      std::string encoded;
      for (const unsigned char byte : anchor)
        encoded +=
            byte < 0x80 ? std::string(1, static_cast<char>(byte)) : fmt::format("{:02X}", byte);
      page.dox += fmt::format("\\{} {} {}\n", is_section ? "section" : "subsection",
                              section_label(path, encoded), doxygen_text(heading));
    } else {
      part += line + "\n";
    }
  }
  end_part();
  page.dox.insert(0, fmt::format("\\page {} {}\n", page_label(path), doxygen_text(title)));
  return page;
}

}  // namespace plab
