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

namespace plab {

/// A context for pictures, with no window. Throws NoGraphics.
std::unique_ptr<Context> open_headless_context();

class Window : public Context {
 public:
  /// `size` is in points, of `density` pixels each. A density of 0 asks the desktop. Throws
  /// NoGraphics.
  Window(Size size, const std::string& title, double density = 0);
  ~Window() override;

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
  struct Native;

  void activate();

  std::unique_ptr<Native> native_;
  std::string title_;
  float density_;
  std::optional<Size> windowed_size_;
};

}  // namespace plab
