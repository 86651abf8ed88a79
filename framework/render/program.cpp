#include "render/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>

#include "render/context.hpp"
#include "support/text.hpp"

namespace plab {
namespace {

/// The first of the driver's messages, as FILE:LINE: MESSAGE. Mesa writes a place as 0:12(5),
/// NVIDIA as 0(12), and others as ERROR: 0:12.
NoGraphics shader_error(std::string_view shown, const char* log) {
  const std::string first{trim(trim(log).substr(0, trim(log).find('\n')))};
  for (const char* format :
       {"%*d:%d(%*d) : %n", "%*d(%d) : %n", "ERROR: %*d:%d : %n", "%*d:%d : %n"}) {
    int line = 0, message_start = 0;
    if (std::sscanf(first.c_str(), format, &line, &message_start) == 1 && message_start > 0) {
      return NoGraphics{fmt::format("{}:{}: {}", shown, line, first.substr(message_start))};
    }
  }
  return NoGraphics{fmt::format("{}: {}", shown, first)};
}

}  // namespace

std::string Program::source(std::string_view name) {
  static const std::map<std::string_view, std::string_view> table{
#include "shader_table.inc"
  };
  constexpr std::string_view include = "#include \"";
  std::string text;
  for (const std::string& line : split(table.at(name), '\n')) {
    text += line.starts_with(include)
                ? source(line.substr(include.size(), line.find('.') - include.size()))
                : line + "\n";
  }
  return text;
}

std::string Program::stage_source(GLenum type, std::string_view inputs, std::string_view text,
                                  std::string_view defines) {
  std::string whole = fmt::format("#version 330 core\n{}\n{}\n{}{}#line 1\n{}\n",
                                  type == GL_VERTEX_SHADER ? "#define VERTEX" : "", defines,
                                  source("common"), inputs.empty() ? "" : source(inputs), text);
  // A user's comments may be in any language, and strict drivers accept only ASCII.
  std::replace_if(
      whole.begin(), whole.end(), [](unsigned char byte) { return byte > 127; }, '?');
  return whole;
}

Program::Program(std::string_view inputs, std::string_view text, std::string_view shown,
                 std::string_view defines) {
  std::array<char, 2048> log{};
  GLint fine = GL_FALSE;
  for (const GLenum type : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
    const std::string whole = stage_source(type, inputs, text, defines);
    const char* start = whole.c_str();
    const gl::Handle<gl::Kind::shader> shader{glCreateShader(type)};
    glShaderSource(shader.get(), 1, &start, nullptr);
    glCompileShader(shader.get());
    glGetShaderiv(shader.get(), GL_COMPILE_STATUS, &fine);
    glGetShaderInfoLog(shader.get(), log.size(), nullptr, log.data());
    if (fine == GL_FALSE) throw shader_error(shown, log.data());
    glAttachShader(program_.get(), shader.get());
  }
  // The View block keeps its default binding, which is 0.
  glLinkProgram(program_.get());
  glGetProgramiv(program_.get(), GL_LINK_STATUS, &fine);
  glGetProgramInfoLog(program_.get(), log.size(), nullptr, log.data());
  if (fine == GL_FALSE) throw shader_error(shown, log.data());
  use();
  int unit = 0;  // In the order of gl::Unit.
  for (const char* sampler :
       {"picture", "blurred", "shadow_map", "particle_data", "order", "sheets", "tiles"}) {
    set(sampler, unit++);
  }
}

void Program::set(const char* uniform, int value) const {
  glUniform1i(location(uniform), value);
}

void Program::set(const char* uniform, float value) const {
  glUniform1f(location(uniform), value);
}

void Program::set(const char* uniform, std::span<const glm::vec4> values) const {
  glUniform4fv(location(uniform), static_cast<GLsizei>(values.size()), &values[0].x);
}

void Program::set(const char* uniform, const glm::mat4& value) const {
  glUniformMatrix4fv(location(uniform), 1, GL_FALSE, &value[0].x);
}

const Program& Programs::use(const std::string& name, const std::string& defines) {
  const std::pair key{name, defines};
  if (!compiled_.contains(key)) {
    compiled_.try_emplace(key, "", Program::source(name),
                          fmt::format("the driver refuses the shader {}.glsl", name), defines);
  }
  const Program& program = compiled_.at(key);
  program.use();
  return program;
}

}  // namespace plab
