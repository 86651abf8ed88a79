#pragma once

#include "runtime/job.hpp"
#include "viewer/event.hpp"
#include "viewer/painter.hpp"

namespace plab {

/// Cards for all the scenes and presets, chosen by mouse or keyboard.
class SceneBrowser {
 public:
  /// The cursor starts at the scene that is open.
  SceneBrowser(const ReloadContext& reload, bool reference);

  void press(Key key);
  void draw(const Theme& theme, Size size);

  bool closed() const { return closed_; }
  /// What was chosen when it closed, or null.
  const CatalogueEntry* chosen() const {
    return closed_ && accepted_ ? &entries_[cursor_] : nullptr;
  }
  /// Whether that is to run on the reference, or on the student's code.
  bool reference() const { return reference_; }

 private:
  void draw_header(const Theme& theme);
  void draw_card(const Theme& theme, std::size_t index, float width);
  void change_row(int by);

  std::vector<CatalogueEntry> entries_;
  std::vector<std::size_t> row_starts_;  ///< With the end of the last row.
  std::size_t cursor_ = 0;
  bool reference_;
  bool scroll_to_cursor_ = true;
  bool closed_ = false, accepted_ = false;
};

}  // namespace plab
