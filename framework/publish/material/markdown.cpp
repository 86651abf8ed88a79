#include "publish/material/markdown.hpp"

#include <absl/strings/str_replace.h>

#include <algorithm>
#include <cctype>

#include "support/text.hpp"

namespace plab {
namespace {

using PieceKind = MarkdownPiece::Kind;

struct Opening {
  PieceKind kind = PieceKind::text;
  std::string_view open{}, close{};
};

Opening opening_at(std::string_view rest) {
  if (rest.starts_with("<!--")) return {PieceKind::comment, "<!--", "-->"};
  if (rest.starts_with("$$")) return {PieceKind::formula, "$$", "$$"};
  if (rest.starts_with("$") && !rest.starts_with("$ ")) return {PieceKind::formula, "$", "$"};
  const std::string_view ticks = rest.substr(0, rest.find_first_not_of('`'));
  return ticks.empty() ? Opening{} : Opening{PieceKind::code, ticks, ticks};
}

/// The length of the piece that `rest` starts with, or 0 if it is never closed.
std::size_t closed_length(std::string_view rest, const Opening& opening) {
  const std::size_t close = rest.find(opening.close, opening.open.size());
  if (close == std::string_view::npos) return 0;
  const std::string_view piece = rest.substr(0, close + opening.close.size());
  const bool is_inline = opening.open == "$" || opening.open == "`";
  if (is_inline && contains(piece, "\n\n")) return 0;
  if (opening.open == "$" && (rest[close - 1] == ' ' || contains(piece, "`"))) return 0;
  return piece.size();
}

}  // namespace

std::vector<MarkdownPiece> markdown_pieces(std::string_view page) {
  std::vector<MarkdownPiece> pieces;
  int line = 1;
  while (!page.empty()) {
    const Opening opening = opening_at(page);
    std::size_t length = opening.open.empty() ? 0 : closed_length(page, opening);
    const PieceKind kind = length == 0 ? PieceKind::text : opening.kind;
    if (length == 0) length = std::max<std::size_t>(opening.open.size(), page[0] == '\\' ? 2 : 1);
    const std::string_view text = page.substr(0, length);
    if (kind != PieceKind::text || pieces.empty() || pieces.back().kind != kind)
      pieces.push_back({kind, "", line});
    pieces.back().text += text;
    line += static_cast<int>(std::count(text.begin(), text.end(), '\n'));
    page.remove_prefix(text.size());
  }
  return pieces;
}

std::string anchor_of(std::string_view heading) {
  std::string anchor;
  for (const char letter : lower_case(trim(heading))) {
    const auto byte = static_cast<unsigned char>(letter);
    if (letter == ' ') anchor += '-';
    if (byte >= 0x80 || std::isalnum(byte) != 0 || letter == '-' || letter == '_') anchor += letter;
  }
  return anchor;
}

std::string without_tags(std::string_view html) {
  std::string text;
  bool in_tag = false;
  for (const char letter : html) {
    if (letter == '<') in_tag = true;
    if (!in_tag) text += letter;
    if (letter == '>') in_tag = false;
  }
  return absl::StrReplaceAll(text, {{"&lt;", "<"},
                                    {"&gt;", ">"},
                                    {"&quot;", "\""},
                                    {"&#39;", "'"},
                                    {"&#160;", " "},
                                    {"&amp;", "&"}});
}

}  // namespace plab
