/// \file
/// Builds decks with Marp.
#pragma once

#include <functional>

#include "publish/material/deck.hpp"

namespace plab {

struct SlideOptions {
  bool pdf = true;
  bool notes = false;  ///< Puts the speaker notes in the PDF too.
  /// The MP4 of a preset. Without this, pictures stay still.
  std::function<std::string(const std::string& preset)> render_clip{};
};

/// An index, each deck as HTML and PDF, and their pictures and clips.
FileSet build_slides(const fs::path& root, const std::string& title, const std::vector<Deck>& decks,
                     const SlideOptions& options);

}  // namespace plab
