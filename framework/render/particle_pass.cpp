#include "render/particle_pass.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace plab {
namespace {

/// Drivers have a cost for each instance, which a single quad does not repay.
constexpr int quads_per_instance = 256;

/// What shaders/particles.glsl needs to know of a run.
std::string defines_of_kinds(unsigned kinds) {
  constexpr std::array names{"sphere", "ellipsoid", "halo", "sprite",
                             "streak", "line",      "disc", "triangle"};
  std::string text, corners, pixels;
  for (unsigned kind = 0; kind < names.size(); ++kind) {
    if ((kinds >> kind & 1U) == 0) continue;
    std::string capitals = names[kind];
    for (char& letter : capitals) letter = static_cast<char>(letter - 'a' + 'A');
    text += fmt::format("#define {}\n", capitals);
    const std::string test = std::has_single_bit(kinds) ? "" : fmt::format("if (kind == {})", kind);
    corners += fmt::format(" {} {}_corner(at);", test, names[kind]);
    pixels += fmt::format(" {} pixel = {}_pixel();", test, names[kind]);
  }
  return text + fmt::format(
                    "#define EACH_CORNER{}\n#define EACH_PIXEL{}\n#define QUADS_PER_INSTANCE {}\n"
                    "#define HALO_GLOW {:.2f}\n",
                    corners, pixels, quads_per_instance, halo_glow);
}

}  // namespace

ParticlePass::ParticlePass() {
  std::vector<std::uint16_t> corners;
  for (int quad = 0; quad < quads_per_instance; ++quad) {
    for (const int corner : {0, 1, 2, 2, 1, 3}) corners.push_back(4 * quad + corner);
  }
  glBindVertexArray(layout_.get());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, corners_.get());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, corners.size() * sizeof corners[0], corners.data(),
               GL_STATIC_DRAW);
}

void ParticlePass::upload(Runs& runs) {
  order_.clear();
  runs.for_each([&](Run& run) {
    run.first = static_cast<int>(order_.size());
    order_.resize(order_.size() + run.keys.size());
    const auto items = std::span{order_}.subspan(run.first);
    if (run.needs_order) return sorter_.sort(run.keys, items);
    std::transform(run.keys.begin(), run.keys.end(), items.begin(), item_of);
  });
  order_texture_.upload(order_);
}

void ParticlePass::draw(FrameState& state, const Run& run, Pass pass, bool soft_edges) const {
  const auto count = static_cast<int>(run.keys.size());
  if (count == 0 || (pass == Pass::shadows && !run.casts_shadows)) return;
  // The sun may see large what the eye sees small.
  const bool points = run.as_points && pass != Pass::shadows;
  const Program& program = state.programs.use(
      "particles", state.defines(pass, run.features) + defines_of_kinds(run.kinds) +
                       fmt::format("#define SOFT_EDGES {}\n", soft_edges) +
                       (points ? "#define AS_POINTS\n" : ""));
  program.set("first", run.first);
  program.set("count", count);
  glBindVertexArray(layout_.get());
  const int quads = std::min(count, quads_per_instance);
  const int instances = (count + quads - 1) / quads;
  if (points) {
    glEnable(GL_PROGRAM_POINT_SIZE);
    glDrawArraysInstanced(GL_POINTS, 0, quads, instances);
  } else {
    glDrawElementsInstanced(GL_TRIANGLES, 6 * quads, GL_UNSIGNED_SHORT, nullptr, instances);
  }
  state.count_call(pass);
}

}  // namespace plab
