#include "render/hdr_target.hpp"

namespace plab {
namespace {

/// The widest blur is made on a picture at least this many texels high and wide.
constexpr int min_blur_side = 8;

void copy_through(GLuint light, const Target& target) {
  gl::bind(gl::Unit::picture, GL_TEXTURE_2D, light);
  target.bind();
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace

HdrTarget::ColorBuffer::ColorBuffer(Size sides) : size{sides} {
  gl::bind(gl::Unit::picture, GL_TEXTURE_2D, light.get());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16F, size.x, size.y, 0, GL_RGBA, GL_HALF_FLOAT, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.get());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, light.get(), 0);
}

HdrTarget::HdrTarget(Size size) : picture_{size} {
  target().attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
}

/// Halves the bright light again and again, and then sums all the sizes into the largest.
void HdrTarget::blur(FrameState& state) {
  for (Size size = glm::max(picture_.size / 4, 1);
       blurs_.empty() || std::min(blurs_.back().size.x, blurs_.back().size.y) >= 2 * min_blur_side;
       size /= 2) {
    blurs_.emplace_back(size);
  }
  state.programs.use("bloom", "#define EXCESS");
  copy_through(picture_.light.get(), blurs_[0].target());
  state.programs.use("bloom");
  for (std::size_t i = 1; i < blurs_.size(); ++i) {
    copy_through(blurs_[i - 1].light.get(), blurs_[i].target());
  }
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE);
  for (std::size_t i = blurs_.size() - 1; i > 0; --i) {
    copy_through(blurs_[i].light.get(), blurs_[i - 1].target());
  }
  glDisable(GL_BLEND);
}

void HdrTarget::tone_map(FrameState& state, float bloom, const Target& target) {
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_BLEND);
  glBindVertexArray(state.no_inputs.get());
  std::string defines = target.size == picture_.size ? "" : "#define ENLARGED\n";
  if (bloom > 0) {
    blur(state);
    gl::bind(gl::Unit::blurred, GL_TEXTURE_2D, blurs_[0].light.get());
    defines += "#define BLOOM\n";
  }
  const auto sizes = static_cast<float>(std::max<std::size_t>(blurs_.size(), 1));
  state.programs.use("tone_map", defines).set("bloom", 2 * bloom / sizes);
  copy_through(picture_.light.get(), target);
  gl::bind(gl::Unit::blurred, GL_TEXTURE_2D, 0);
  gl::bind(gl::Unit::picture, GL_TEXTURE_2D, 0);  // This leaves unit 0 active, as others expect.
}

}  // namespace plab
