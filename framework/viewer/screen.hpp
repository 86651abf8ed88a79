#pragma once

#include "render/renderer.hpp"
#include "viewer/composition.hpp"
#include "viewer/gui.hpp"

namespace plab {

/// Draws frames with all that goes over them, for windows and pictures alike. It needs a current
/// context while it lives, and only one can exist at a time.
///
/// For each picture call begin(), draw_scenes() and end(). Controls may be added before end().
class Screen {
 public:
  explicit Screen(Quality quality) : renderer_{quality} {}

  /// The frames must last until draw_scenes().
  const Composition& begin(Size size, const RunSettings& run, const Frames& frames,
                           const Orbit& orbit, OverlayState status, const MouseState& pointer = {},
                           double seconds = 1);
  void draw_scenes(const Target& target);
  /// In place of draw_scenes(), under controls that cover it all.
  static void clear(const Target& target);
  void end() { gui_->end(); }

  /// Whether the mouse was on a control in the last picture.
  bool has_mouse() const { return gui_ && gui_->has_mouse(); }
  /// What the renderer could not do in the last picture. It is shown in the next.
  const std::string& problem() const { return problem_; }
  /// Whether the last picture timed anything. The times are plotted in the next.
  bool has_timings() const { return !timings_.empty(); }
  /// Forgets the pictures so far, as for another scene.
  void reset();

 private:
  void draw_variant(std::size_t index, const Camera& camera, const Target& target);
  std::vector<Plot> timing_plots() const;

  Renderer renderer_;
  std::optional<Gui> gui_;
  std::optional<Canvas> half_;
  std::vector<DecoratedFrame> variants_;
  std::optional<Composition> composition_;
  Orbit orbit_;
  std::string problem_;
  std::vector<Series> timings_;
  int pictures_ = 0;
};

}  // namespace plab
