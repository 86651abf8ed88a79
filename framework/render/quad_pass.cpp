#include "render/quad_pass.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "render/context.hpp"
#include "support/stopwatch.hpp"

namespace plab {
namespace {

constexpr int entries_per_quad = 5;
/// A file that is being edited gives a new shader with every save.
constexpr std::size_t max_cached_shaders = 16;

GLenum gl_factor(BlendFactor factor) {
  constexpr std::array<GLenum, 4> factors{GL_ZERO, GL_ONE, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA};
  return factors.at(static_cast<std::size_t>(factor));
}

}  // namespace

void QuadPass::pack(const std::vector<QuadBatch>& batches, FrameState& state) {
  calls_.clear();
  for (const QuadBatch& batch : batches) {
    if (batch.quads.empty()) continue;
    calls_.push_back(
        {&batch, static_cast<int>(state.buffer.size()), state.textures.layer(batch.texture)});
    for (const auto& [corners, light, frame] : batch.quads) {
      state.buffer.add(glm::vec4{corners[0], frame[0]}, glm::vec4{corners[1], frame[1]},
                       glm::vec4{corners[3], frame[2]}, glm::vec4{corners[2], frame[3]}, light);
    }
  }
}

bool QuadPass::casts_shadows() const {
  return std::any_of(calls_.begin(), calls_.end(),
                     [](const Call& call) { return call.batch->casts_shadows; });
}

const Program& QuadPass::built_in(Pass pass) {
  if (!built_in_.contains(pass)) {
    built_in_.try_emplace(pass, "quad_inputs", Program::source("quad"), "quad.glsl",
                          fmt::format("#define QUADS_PER_INSTANCE {}\n{}", quads_per_instance,
                                      pass == Pass::shadows ? "#define CASTING" : ""));
  }
  return built_in_.at(pass);
}

const QuadPass::Compiled& QuadPass::compiled(const QuadBatch& batch) {
  if (const auto known = compiled_.find(batch.shader); known != compiled_.end())
    return known->second;
  if (compiled_.size() >= max_cached_shaders) compiled_.clear();
  Compiled& result = compiled_[batch.shader];
  try {
    result.program.emplace("quad_inputs", batch.shader,
                           batch.shader_name.empty() ? "the scene's shader" : batch.shader_name,
                           "");
  } catch (const NoGraphics& error) {
    result.problem = error.what();
  }
  return result;
}

void QuadPass::issue(const Call& call, const Program& program, bool grouped, FrameState& state,
                     Pass pass) {
  const QuadBatch& batch = *call.batch;
  program.use();
  program.set("quad_layer", call.layer);
  program.set("premultiplied", batch.premultiplied ? 1.0F : 0.0F);
  program.set("alpha_limit", batch.alpha_limit);
  program.set("hazy", batch.hazy ? 1.0F : 0.0F);
  glBindVertexArray(state.no_inputs.get());
  const GLint first_entry = program.location("first_entry");
  const auto count = static_cast<int>(batch.quads.size());
  if (grouped) program.set("count", count);
  if (batch.call_for_each && pass != Pass::shadows) {
    for (int quad = 0; quad < count; ++quad) {
      glUniform1i(first_entry, call.first_entry + entries_per_quad * quad);
      glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
      state.count_call(pass);
    }
  } else {
    glUniform1i(first_entry, call.first_entry);
    if (grouped) {
      state.quad_groups.draw(count);
    } else {
      glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
    }
    state.count_call(pass);
  }
}

void QuadPass::cast_shadows(FrameState& state) {
  for (const Call& call : calls_) {
    if (call.batch->casts_shadows) issue(call, built_in(Pass::shadows), true, state, Pass::shadows);
  }
}

void QuadPass::draw(FrameState& state) {
  for (const Call& call : calls_) {
    const QuadBatch& batch = *call.batch;
    const Compiled* own = batch.shader.empty() ? nullptr : &compiled(batch);
    if (own != nullptr && !own->program) state.result.problem = own->problem;
    const bool is_own = own != nullptr && own->program;
    const Program& program = is_own ? *own->program : built_in(Pass::opaque);
    glBlendFunc(gl_factor(batch.source), gl_factor(batch.destination));
    glDepthFunc(batch.depth_test ? GL_LEQUAL : GL_ALWAYS);
    glDepthMask(batch.depth_write ? GL_TRUE : GL_FALSE);
    const bool timed = !batch.timed_as.empty();
    if (timed) glFinish();
    const Stopwatch clock;
    issue(call, program, !is_own, state, Pass::opaque);
    if (!timed) continue;
    glFinish();
    state.result.timings.push_back({batch.timed_as, clock.seconds()});
  }
}

}  // namespace plab
