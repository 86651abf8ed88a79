/// \file
/// All that the viewer takes from SFML.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "render/context.hpp"
#include "render/image.hpp"
#include "viewer/event.hpp"

namespace sf {
class Window;
}

namespace plab {

/// A context for pictures, with no window. Throws NoGraphics.
std::unique_ptr<Context> open_headless_context();

/// A window with an OpenGL 3.3 core context, which is current while it lives.
class Window {
 public:
  /// `size` is in points, of `density` pixels each. A density of 0 asks the desktop. Throws
  /// NoGraphics.
  Window(Size size, const std::string& title, double density = 0);
  ~Window();

  /// In pixels.
  Size size() const;
  float density() const { return density_; }
  /// A change makes a new context, so nothing of OpenGL's may be alive.
  void set_full_screen(bool full);
  bool is_full_screen() const { return windowed_size_.has_value(); }
  void set_title(const std::string& title);
  /// What has happened since the last call. It does not wait.
  std::vector<Event> events();
  /// Shows what has been drawn.
  void present();

 private:
  void activate();

  std::shared_ptr<void> display_;  ///< From hold_x_display(). It must outlive the window.
  std::unique_ptr<sf::Window> window_;
  std::string title_;
  float density_;
  std::optional<Size> windowed_size_;
};

}  // namespace plab
