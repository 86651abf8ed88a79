/// \file
/// Owners of OpenGL names. Each needs a current context for as long as it lives.
#pragma once

#include <GL/glew.h>

#include <utility>

namespace plab::gl {

enum class Kind {
  buffer,
  vertex_array,
  texture,
  sampler,
  framebuffer,
  renderbuffer,
  shader,
  program
};

template <Kind kind>
class Handle {
 public:
  /// A new object.
  Handle() {
    static_assert(kind != Kind::shader, "a shader needs a type: adopt glCreateShader()'s name");
    if constexpr (kind == Kind::buffer) glGenBuffers(1, &name_);
    if constexpr (kind == Kind::vertex_array) glGenVertexArrays(1, &name_);
    if constexpr (kind == Kind::texture) glGenTextures(1, &name_);
    if constexpr (kind == Kind::sampler) glGenSamplers(1, &name_);
    if constexpr (kind == Kind::framebuffer) glGenFramebuffers(1, &name_);
    if constexpr (kind == Kind::renderbuffer) glGenRenderbuffers(1, &name_);
    if constexpr (kind == Kind::program) name_ = glCreateProgram();
  }
  explicit Handle(GLuint adopted) : name_{adopted} {}
  Handle(Handle&& other) noexcept : name_{std::exchange(other.name_, 0)} {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~Handle() {
    if constexpr (kind == Kind::buffer) glDeleteBuffers(1, &name_);
    if constexpr (kind == Kind::vertex_array) glDeleteVertexArrays(1, &name_);
    if constexpr (kind == Kind::texture) glDeleteTextures(1, &name_);
    if constexpr (kind == Kind::sampler) glDeleteSamplers(1, &name_);
    if constexpr (kind == Kind::framebuffer) glDeleteFramebuffers(1, &name_);
    if constexpr (kind == Kind::renderbuffer) glDeleteRenderbuffers(1, &name_);
    if constexpr (kind == Kind::shader) glDeleteShader(name_);
    if constexpr (kind == Kind::program) glDeleteProgram(name_);
  }

  GLuint get() const { return name_; }

 private:
  GLuint name_ = 0;
};

using Buffer = Handle<Kind::buffer>;
using VertexArray = Handle<Kind::vertex_array>;
using Texture = Handle<Kind::texture>;
using Sampler = Handle<Kind::sampler>;
using Framebuffer = Handle<Kind::framebuffer>;
using Renderbuffer = Handle<Kind::renderbuffer>;

/// The texture unit of each sampler of the shaders, which has the same name there.
enum class Unit : GLuint { picture, blurred, shadow_map, particle_data, order, sheets, tiles };

/// Leaves the unit active, so that the texture can be changed.
inline void bind(Unit unit, GLenum type, GLuint texture) {
  glActiveTexture(GL_TEXTURE0 + static_cast<GLuint>(unit));
  glBindTexture(type, texture);
}

}  // namespace plab::gl
