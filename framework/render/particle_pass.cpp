#include "render/particle_pass.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace plab {
namespace {

/// What shaders/particles.glsl needs to know of a queue.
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

/// A sphere that is small in the picture may be large in the shadow map.
bool draws_points(const RenderQueue& queue, Pass pass) {
  return queue.as_points && pass != Pass::shadows;
}

}  // namespace

std::string ParticlePass::defines(const FrameState& state, const RenderQueue& queue, Pass pass,
                                  bool soft_edges) {
  return state.defines(pass, queue.features) + defines_of_kinds(queue.kinds) +
         fmt::format("#define SOFT_EDGES {}\n", soft_edges) +
         (draws_points(queue, pass) ? "#define AS_POINTS\n" : "");
}

void ParticlePass::upload(RenderQueues& queues) {
  order_.clear();
  queues.for_each([&](RenderQueue& queue) {
    queue.first = static_cast<int>(order_.size());
    order_.resize(order_.size() + queue.keys.size());
    const auto items = std::span{order_}.subspan(queue.first);
    if (queue.needs_sorting) return sorter_.sort(queue.keys, items);
    std::transform(queue.keys.begin(), queue.keys.end(), items.begin(), item_of);
  });
  order_texture_.upload(order_);
}

void ParticlePass::draw(FrameState& state, const RenderQueue& queue, Pass pass, bool soft_edges) {
  const auto count = static_cast<int>(queue.keys.size());
  if (count == 0 || (pass == Pass::shadows && !queue.casts_shadows)) return;
  const Program& program = state.programs.use("particles", defines(state, queue, pass, soft_edges));
  program.set("first", queue.first);
  program.set("count", count);
  if (draws_points(queue, pass)) {
    state.quad_groups.draw_points(count);
  } else {
    state.quad_groups.draw(count);
  }
  state.count_call(pass);
}

}  // namespace plab
