/// \file
/// All that the viewer takes from SFML.
#pragma once

#include <memory>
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
  /// Throws NoGraphics.
  Window(Size size, const std::string& title);
  ~Window() override;

  Size size() const;
  void set_title(const std::string& title);
  /// What has happened since the last call. It does not wait.
  std::vector<Event> events();
  /// Shows what has been drawn.
  void present();

 private:
  struct Native;
  std::unique_ptr<Native> native_;
  std::string title_;
};

}  // namespace plab
