#include "skirted_dancer.hpp"

#include "../simulation/cloth_layers.hpp"
#include "../simulation/particle_mesh.hpp"
#include "cloth_sheets.hpp"

namespace plab::characters {
namespace {

/// Layer 0 is the innermost, and the longest.
Garment skirt(std::size_t layer) {
  const double length = 0.62 - 0.11 * layer;
  const SheetShape shape = [=](Vec2 uv) {
    const double u = uv.x, v = uv.y;
    const double r = 0.112 + 0.012 * layer + (0.5 + 0.06 * layer) * length * v;
    return Vec3{(r + 0.012) * std::sin(2 * pi * u), 1.03 + 0.02 * layer - 0.866 * length * v,
                r * std::cos(2 * pi * u)};
  };
  const VertexGrid grid{28, 9 - layer, true};
  const auto color_at = [=](Vec2 uv) {
    const std::array colors{rgb(0xffd028), rgb(0x14b8c0), rgb(0xf02848)};
    const double row = uv.y * (7.0 - layer), shift = std::floor(row) / 2;
    const Vec2 from_dot{std::remainder(12 * uv.x + shift, 1) * (0.45 + uv.y),
                        row - 2 * shift - 0.5};
    const bool is_white = uv.y > 0.93 || (layer == 2 && uv.y < 0.8 && glm::length(from_dot) < 0.22);
    return is_white ? rgb(0xfffaf0) : colors.at(layer);
  };
  // It has no horizontal threads, so it can open like a pleated skirt.
  ParticleMesh mesh = cloth_particles(shape, grid, 0.018, 1.25);
  std::erase_if(mesh.threads, [&](Edge thread) { return thread.b != thread.a + grid.columns; });
  return {pinned_at_top(mesh, grid.columns),
          textured_sheet(shape, {56, 9 - layer, true}, color_at)};
}

}  // namespace

SkirtedDancer::SkirtedDancer(const WrittenStages& written, const Creature& creature)
    : character{written, creature.rig} {
  character.add_limbs(creature.limbs, 0.012);
  first_ = character.particles().size();
  for (std::size_t layer = 0; layer < skirts; ++layer) {
    character.add_garment(skirt(layer), "hips", 1, {2, flesh_category, 2.2, 1});
    layers_.resize(character.particles().size() - first_, layer);
  }
  set_stiffness(default_stiffness);
  character.solver.friction = 0.1;
  character.solver.damping = 100;
  character.start(pose(0));
}

void SkirtedDancer::advance_frame(double clock) {
  const StepCallback lift =
      lifts_layers ? layer_lifting(character.solver, first_, layers_) : nullptr;
  character.advance_frame(pose(clock), 8, lift);
}

void SkirtedDancer::set_stiffness(double stiffness) {
  for (Group& group : character.solver.body.groups) {
    const std::size_t i = group.members[0];
    const double waist_boost =
        10 * glm::smoothstep(0.8, 1.0, character.particles()[i].rest.position.y);
    group.stiffness =
        std::min(1.0, stiffness * (1 + waist_boost) / (1 + 0.5 * layers_[i - first_]));
  }
}

double SkirtedDancer::count_on_wrong_side() const {
  const std::span<const Particle> cloth = std::span{character.particles()}.subspan(first_);
  std::array<std::vector<Vec3>, skirts> places, normals;
  double count = 0;
  for (std::size_t i = 0; i < cloth.size(); ++i) {
    const int layer = layers_[i];
    places.at(layer).push_back(cloth[i].position);
    normals.at(layer).push_back(cloth[i].orientation * Vec3{0, 0, 1});
    if (layer == 0) continue;
    const std::size_t under = nearest_two(places.at(layer - 1), cloth[i].position).a;
    const Vec3 d = cloth[i].position - places.at(layer - 1)[under];
    if (glm::dot(d, normals.at(layer - 1)[under]) < 0) ++count;
  }
  return count;
}

}  // namespace plab::characters
