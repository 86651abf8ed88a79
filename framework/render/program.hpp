#pragma once

#include <string_view>

#include "core/math.hpp"
#include "render/gl.hpp"

namespace plab {

/// A vertex and a fragment shader, from one file of render/shaders. The file follows common.glsl,
/// and is compiled once with VERTEX defined and once without.
class Program {
 public:
  /// `defines` is GLSL that goes before all the rest. Throws NoGraphics with the compiler's
  /// message.
  explicit Program(std::string_view name, std::string_view defines = "");

  void use() const { glUseProgram(program_.get()); }

  /// These set a uniform of the program in use.
  void set(const char* uniform, float value) const;
  void set(const char* uniform, const glm::vec4& value) const;
  void set(const char* uniform, const glm::mat4& value) const;

 private:
  gl::Name<gl::Kind::program> program_;
};

}  // namespace plab
