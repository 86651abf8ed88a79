/// \file
/// Finds the parts of a Markdown page in which Markdown syntax does not apply.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace plab {

struct MarkdownPiece {
  enum class Kind { text, code, comment, formula };
  Kind kind = Kind::text;
  std::string text;  ///< With its backticks, dollars or `<!-- -->`.
  int line = 1;      ///< Where it starts.
};

/// The pieces, which add up to the page. As on GitHub, a formula is between `$$`, or between `$`
/// and neither starts nor ends with a space. An opening that is never closed is text.
std::vector<MarkdownPiece> markdown_pieces(std::string_view page);

/// The name that GitHub gives a heading's anchor.
std::string anchor_of(std::string_view heading);

/// The text of an HTML page without its tags, and with `<`, `>`, `&` and quotes as themselves.
std::string without_tags(std::string_view html);

}  // namespace plab
