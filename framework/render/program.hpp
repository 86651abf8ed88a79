#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "core/math.hpp"
#include "render/gl.hpp"

namespace plab {

/// A vertex and a fragment shader, from one text. It follows shaders/common.glsl, and is compiled
/// once with VERTEX defined and once without.
class Program {
 public:
  /// From `text`, after the GLSL in `defines` and the file `inputs` of render/shaders, if one is
  /// named. Throws NoGraphics with the compiler's message, which names `shown` and a line.
  Program(std::string_view inputs, std::string_view text, std::string_view shown,
          std::string_view defines);

  /// A file of render/shaders, with those that it includes.
  static std::string source(std::string_view name);
  /// The whole text that the driver gets for GL_VERTEX_SHADER or GL_FRAGMENT_SHADER.
  static std::string stage_source(GLenum type, std::string_view inputs, std::string_view text,
                                  std::string_view defines);

  void use() const { glUseProgram(program_.get()); }
  GLint location(const char* uniform) const {
    return glGetUniformLocation(program_.get(), uniform);
  }

  /// These set a uniform of the program in use.
  void set(const char* uniform, int value) const;
  void set(const char* uniform, float value) const;
  void set(const char* uniform, std::span<const glm::vec4> values) const;
  void set(const char* uniform, const glm::mat4& value) const;

 private:
  gl::Handle<gl::Kind::program> program_;
};

/// Programs by file and defines. Each is compiled when it is first used, so that a scene waits only
/// for what it draws.
class Programs {
 public:
  const Program& use(const std::string& name, const std::string& defines = "");

 private:
  std::map<std::pair<std::string, std::string>, Program> compiled_;
};

}  // namespace plab
