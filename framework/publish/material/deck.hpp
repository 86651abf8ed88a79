/// \file
/// A deck of `slides/`, made ready for Marp. docs/material.md describes the format.
#pragma once

#include <optional>

#include "publish/material/edition.hpp"

namespace plab {

struct Deck {
  std::string name;  ///< "06_cloth"
  std::string title;
  std::string markdown;  ///< With its code filled in, and its pictures under `pictures/`.
  FileSet pictures;
  /// The preset, from the course's root, of each picture that is a clip, by the picture's path.
  std::map<std::string, std::string> clips;
};

/// The deck in `text`, without the slides that the edition may not show, or nothing if the whole
/// deck is for instructors. Throws InputError, with the file and line, for a picture or a line of
/// code that is not there.
std::optional<Deck> prepare_deck(const fs::path& root, const std::string& name,
                                 const std::string& text, const Edition& edition);

/// The decks of the edition: those of no lab, and then those of its labs.
std::vector<Deck> prepare_decks(const fs::path& root, const Edition& edition);

/// Where the clip for a picture goes.
std::string clip_path(const std::string& picture);
/// The deck's Markdown with a video in place of each picture that is a clip.
std::string with_clips(const Deck& deck);

}  // namespace plab
