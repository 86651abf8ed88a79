#include "render/program.hpp"

#include <fmt/format.h>

#include <array>
#include <map>

#include "core/text.hpp"
#include "render/context.hpp"

namespace plab {
namespace {

std::string_view shader_text(std::string_view name) {
  static const std::map<std::string_view, std::string_view> table{
#include "shader_table.inc"
  };
  return table.at(name);
}

NoGraphics refusal(std::string_view name, const char* log) {
  return NoGraphics{
      fmt::format("the driver refuses the shader {}.glsl: {}", name, replace_all(log, "\n", " "))};
}

}  // namespace

Program::Program(std::string_view name, std::string_view defines) {
  std::array<char, 2048> log{};
  GLint fine = GL_FALSE;
  for (const GLenum type : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
    const std::string source = fmt::format("#version 330 core\n{}\n{}\n{}\n#line 1\n{}",
                                           type == GL_VERTEX_SHADER ? "#define VERTEX" : "",
                                           defines, shader_text("common"), shader_text(name));
    const char* text = source.c_str();
    const gl::Name<gl::Kind::shader> shader{glCreateShader(type)};
    glShaderSource(shader.get(), 1, &text, nullptr);
    glCompileShader(shader.get());
    glGetShaderiv(shader.get(), GL_COMPILE_STATUS, &fine);
    glGetShaderInfoLog(shader.get(), log.size(), nullptr, log.data());
    if (fine == GL_FALSE) throw refusal(name, log.data());
    glAttachShader(program_.get(), shader.get());
  }
  // The View block and the shadow map keep their default binding, which is 0.
  glLinkProgram(program_.get());
  glGetProgramiv(program_.get(), GL_LINK_STATUS, &fine);
  glGetProgramInfoLog(program_.get(), log.size(), nullptr, log.data());
  if (fine == GL_FALSE) throw refusal(name, log.data());
}

void Program::set(const char* uniform, float value) const {
  glUniform1f(glGetUniformLocation(program_.get(), uniform), value);
}

void Program::set(const char* uniform, const glm::vec4& value) const {
  glUniform4fv(glGetUniformLocation(program_.get(), uniform), 1, &value.x);
}

void Program::set(const char* uniform, const glm::mat4& value) const {
  glUniformMatrix4fv(glGetUniformLocation(program_.get(), uniform), 1, GL_FALSE, &value[0].x);
}

}  // namespace plab
