/// \file
/// A page of Markdown as a page of Doxygen's. Doxygen's own Markdown knows neither GitHub's
/// formulas nor its anchors, so markdown-it makes the HTML, and Doxygen adds navigation and search.
#pragma once

#include <set>
#include <string>

#include "publish/material/edition.hpp"

namespace plab {

/// What a link may lead to, by paths from the course's root.
struct SiteMap {
  fs::path root;
  const Edition& edition;
  std::set<std::string> pages;
  std::set<std::string> sources;  ///< Those that Doxygen reads.
};

struct SitePage {
  std::string dox;  ///< Doxygen's commands, without the enclosing comment.
  FileSet parts;    ///< The HTML between its headings, which `dox` includes by name.
  FileSet pictures;
};

/// Doxygen's name for the page at this path.
std::string page_label(const std::string& path);
/// Text in which Doxygen finds no command.
std::string doxygen_text(std::string_view text);

/// A link to a file that is not in `map` becomes plain text. Throws InputError for a missing
/// picture.
SitePage site_page(const SiteMap& map, const std::string& path, const std::string& markdown);

}  // namespace plab
