#include "publish/material/slides.hpp"

#include <fmt/format.h>

#include "publish/material/sources.hpp"
#include "publish/material/tools.hpp"
#include "runner/reports/ci_reports.hpp"

namespace plab {
namespace {

std::string index_page(const fs::path& root, const std::string& title,
                       const std::vector<Deck>& decks, bool pdf) {
  std::string rows;
  for (const Deck& deck : decks) {
    const std::string name = safe_name(deck.name, "-");
    rows += fmt::format(R"(<li><a href="{}.html">{}</a>)", name, markup_text(deck.title)) +
            (pdf ? fmt::format(R"( <a class="pdf" href="{}.pdf">PDF</a>)", name) : "") + "</li>\n";
  }
  const std::string pattern = read_file(root / "framework/publish/material/files/decks.html");
  return replace_all(replace_all(pattern, "@TITLE@", markup_text(title)), "@DECKS@", rows);
}

void run_marp(const fs::path& folder, const Strings& options) {
  Command marp{
      {node_file(".bin/marp"), "--no-stdin", "-c", ".marprc.yml", "-I", "decks", "-o", "out"}};
  marp.arguments.insert(marp.arguments.end(), options.begin(), options.end());
  if (is_root_user()) marp.environment = {"CHROME_NO_SANDBOX=1"};  // Or it would not start.
  run_tool(folder, marp);
}

}  // namespace

FileSet build_slides(const fs::path& root, const std::string& title, const std::vector<Deck>& decks,
                     const SlideOptions& options) {
  const TemporaryFolder scratch;
  const fs::path& folder = scratch.path();
  for (const char* name : {".marprc.yml", "theme.css"})
    write_file(folder / name, read_file(root / "slides" / name));
  const auto write_decks = [&](bool moving) {
    for (const Deck& deck : decks) {
      write_file(folder / "decks" / (safe_name(deck.name, "-") + ".md"),
                 moving ? with_clips(deck) : deck.markdown);
    }
  };
  FileSet files{{"index.html", index_page(root, title, decks, options.pdf)}};
  for (const Deck& deck : decks) {
    write_files(folder / "decks", deck.pictures);
    add_files(deck.pictures, files);
  }

  write_decks(static_cast<bool>(options.render_clip));
  run_marp(folder, {});
  if (options.pdf) {
    fmt::print(stderr, "Printing {} decks to PDF...\n", decks.size());
    write_decks(false);
    run_marp(folder, {"--pdf", "--pdf-outlines", options.notes ? "--pdf-notes" : "--no-pdf-notes",
                      "--parallel=2", "--browser-timeout=300"});
  }
  add_files(read_files(folder / "out"), files);
  for (const Deck& deck : options.render_clip ? decks : std::vector<Deck>{}) {
    for (const auto& [picture, preset] : deck.clips)
      files[clip_path(picture)] = options.render_clip(preset);
  }
  return files;
}

}  // namespace plab
