#pragma once

#include <memory>
#include <stdexcept>

namespace plab {

/// This machine cannot draw: it has no display, or no OpenGL 3.3. The message is one line.
class NoGraphics : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// An OpenGL 3.3 core context, current on the thread that made it until it is destroyed.
class Context {
 public:
  Context() = default;
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  virtual ~Context() = default;
};

/// A context that needs no display. macOS has no EGL. Throws NoGraphics.
std::unique_ptr<Context> open_egl_context();

/// Loads the functions of the current context. Throws NoGraphics if it is older than 3.3.
void load_opengl();

/// Whether the current context draws with the CPU.
bool is_software_renderer();

}  // namespace plab
