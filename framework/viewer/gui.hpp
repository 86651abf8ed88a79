#pragma once

#include <array>

#include "render/image.hpp"
#include "viewer/painter.hpp"

namespace plab {

/// The mouse, as the controls see it in one frame.
struct MouseState {
  glm::vec2 position{-1e6F};
  std::array<bool, 2> down{};  ///< The left button, and any other.
  float notches = 0;           ///< Of the wheel, since the last frame.
};

/// Dear ImGui, with fonts of one size. Only one can exist at a time.
class Gui {
 public:
  explicit Gui(float scale);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  /// The scale of the fonts for a picture of this size, on a screen with `density` pixels to a
  /// point.
  static float scale_for(Size size, bool presenting, float density = 1);
  float scale() const { return theme_.scale; }
  /// Whether the mouse was on a control in the last frame.
  bool has_mouse() const;

  /// Starts a frame. What the painter draws goes under the controls.
  Painter begin(Size size, const MouseState& pointer = {}, double seconds = 1);
  /// Draws the frame over the bound framebuffer.
  void end();

 private:
  Theme theme_;
};

}  // namespace plab
