#include "viewer/x_display.hpp"

#include <algorithm>
#include <array>

#include "platform/process.hpp"
#include "render/context.hpp"

// Last, because Xlib makes macros of common words.
#include <GL/glx.h>
#include <X11/XKBlib.h>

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

void make_key_repeat_detectable() {
  // The setting belongs to one connection, and the context is the only way to reach SFML's.
  if (Display* display = glXGetCurrentDisplay()) XkbSetDetectableAutoRepeat(display, True, nullptr);
}

double x_density(const std::shared_ptr<void>& display) {
  constexpr double plain_dpi = 96;
  constexpr std::string_view key = "Xft.dpi:";
  double density = parse_number(environment_value("GDK_SCALE")).value_or(1);
  const char* resources = XResourceManagerString(static_cast<Display*>(display.get()));
  for (const std::string& line : split(resources == nullptr ? "" : resources, '\n')) {
    if (!line.starts_with(key)) continue;
    density = parse_number(trim(line.substr(key.size()))).value_or(plain_dpi) / plain_dpi;
  }
  return std::clamp(density, 1.0, 4.0);
}

}  // namespace plab
