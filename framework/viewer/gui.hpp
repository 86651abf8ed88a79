#pragma once

#include <array>

#include "render/image.hpp"
#include "viewer/painter.hpp"

namespace plab {

/// The mouse, as the controls see it in one frame.
struct Pointer {
  glm::vec2 position{-1e6F};
  std::array<bool, 2> down{};  ///< The left button, and any other.
  float notches = 0;           ///< Of the wheel, since the last frame.
};

/// Dear ImGui, with type of a size that suits the picture. Only one can exist at a time.
class Gui {
 public:
  explicit Gui(Size size);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  /// False if a picture of this size needs other type, and so a new Gui.
  bool suits(Size size) const;
  /// Whether the mouse was on a control in the last frame.
  bool has_mouse() const;

  /// Starts a frame. What the painter draws goes under the controls.
  Painter begin(Size size, const Pointer& pointer = {}, double seconds = 1);
  /// Draws the frame over the bound framebuffer.
  void end();

 private:
  Theme theme_;
};

}  // namespace plab
