#include "render/context.hpp"

#include "render/gl.hpp"
#include "support/text.hpp"

namespace plab {
namespace {

std::string driver_text(GLenum name) {
  const GLubyte* text = glGetString(name);
  return text == nullptr ? "none" : reinterpret_cast<const char*>(text);
}

}  // namespace

void load_opengl() {
  glewExperimental = GL_TRUE;
  // Under EGL and Wayland GLEW misses a GLX display, but only after it has loaded the functions.
  const GLenum status = glewInit();
  if ((status != GLEW_OK && status != GLEW_ERROR_NO_GLX_DISPLAY) || !GLEW_VERSION_3_3) {
    throw NoGraphics{"OpenGL 3.3 is needed, and the driver offers " + driver_text(GL_VERSION)};
  }
  glGetError();  // GLEW asks a core context for things that it does not have.
}

bool is_software_renderer() {
  const std::string name = lower_case(driver_text(GL_RENDERER));
  return contains(name, "llvmpipe") || contains(name, "softpipe") || contains(name, "software") ||
         contains(name, "basic render");
}

}  // namespace plab
