#include "viewer/x_display.hpp"

#include <array>

#include "core/process.hpp"
#include "render/context.hpp"

// Last, because Xlib makes macros of common words.
#include <GL/glx.h>

namespace plab {

std::shared_ptr<void> hold_x_display() {
  const std::string name = environment_value("DISPLAY");
  if (name.empty()) throw NoGraphics{"there is no display: DISPLAY is not set"};
  Display* display = XOpenDisplay(name.c_str());
  if (display == nullptr) throw NoGraphics{"the display " + name + " cannot be opened"};
  std::shared_ptr<Display> held{display, XCloseDisplay};

  std::array wanted{GLX_RGBA, GLX_DOUBLEBUFFER, GLX_DEPTH_SIZE, 24, 0};
  XVisualInfo* visual = glXQueryExtension(display, nullptr, nullptr)
                            ? glXChooseVisual(display, DefaultScreen(display), wanted.data())
                            : nullptr;
  if (visual == nullptr) throw NoGraphics{"the display " + name + " has no OpenGL"};
  XFree(visual);
  return held;
}

}  // namespace plab
