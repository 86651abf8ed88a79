/// \file
/// What the viewer adds to a scene's frame, in a window and in a picture alike.
#pragma once

#include "runtime/frame.hpp"
#include "runtime/settings.hpp"

namespace plab {

/// A frame on its way to the screen. Its draw list is copied only if something is added.
class DecoratedFrame {
 public:
  explicit DecoratedFrame(const Frame& frame) : frame_{&frame} {}

  const Frame& frame() const { return *frame_; }
  const DrawList& list() const { return copy_ ? *copy_ : frame_->draw_list; }
  DrawList& edit() { return copy_ ? *copy_ : copy_.emplace(frame_->draw_list); }

  Strings notices;   ///< Shown in a banner.
  std::string info;  ///< Likewise, but it is not a warning.

 private:
  const Frame* frame_;
  std::optional<DrawList> copy_;
};

/// The particle that the user has clicked, or that broke the scene.
struct Selection {
  std::uint32_t id = 0;
  bool culprit = false;
  double newtons = 0;  ///< The force that gets an arrow of full length.
};

/// The selected particle's inspection, if this frame has it.
const InspectedParticle* inspected_in(const Frame& frame,
                                      const std::optional<Selection>& selection);

/// The colour of a particle's force, in its list and as an arrow.
inline Color force_color(std::size_t index) {
  return palette(index + 1);
}

/// Every frame that is drawn passes through here. `variant` is 0, or 1 for the right of two.
DecoratedFrame decorate(const RunSettings& run, const Frame& frame, std::size_t variant,
                        const Orbit& orbit, const std::optional<Selection>& selection);

/// Adds the frame's ghost, if it has one, and the verdict on it.
void add_ghost(DecoratedFrame& decorated);

}  // namespace plab
