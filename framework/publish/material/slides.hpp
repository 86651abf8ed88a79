/// \file
/// Builds decks with Marp.
#pragma once

#include "publish/material/edition.hpp"

namespace plab {

struct SlideOptions {
  bool pdf = true;
  bool clips = true;  ///< Whether pictures marked as clips become videos.
};

/// An index, each deck as HTML and PDF, and their pictures and clips.
FileSet build_slides(CourseContext context, const Edition& edition, SlideOptions options);

}  // namespace plab
