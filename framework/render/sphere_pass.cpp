#include "render/sphere_pass.hpp"

#include <algorithm>

namespace plab {
namespace {

static_assert(sizeof(Sphere) == 9 * sizeof(float), "the shaders read a Sphere as it is");

/// Spheres that glow more than this have a halo.
constexpr float halo_glow = 0.5F;

void sort_far_to_near(std::vector<Sphere>& spheres, const Point& eye) {
  const auto remoteness = [&](const Sphere& s) { return glm::dot(s.centre - eye, s.centre - eye); };
  // Of two spheres with one centre, the outer covers the inner.
  std::stable_sort(spheres.begin(), spheres.end(), [&](const Sphere& a, const Sphere& b) {
    return std::pair{remoteness(a), b.radius} > std::pair{remoteness(b), a.radius};
  });
}

}  // namespace

SpherePass::SpherePass(std::string_view defines)
    : opaque_program_{"sphere", defines},
      glass_program_{"sphere", std::string{defines} + "\n#define GLASS"} {}

void SpherePass::upload(const std::vector<Sphere>& spheres, const Point& eye, bool soft_edges) {
  std::vector<Sphere> opaque, glass, shining;
  for (const Sphere& sphere : spheres) {
    if (!(sphere.radius > 0 && sphere.color.a > 0) || !is_finite(sphere.centre)) continue;
    (sphere.color.a < 1 ? glass : opaque).push_back(sphere);
    if (sphere.glow > halo_glow) shining.push_back(sphere);
  }
  soft_edges_ = soft_edges;
  if (soft_edges) sort_far_to_near(opaque, eye);
  sort_far_to_near(glass, eye);
  opaque_.upload(opaque);
  glass_.upload(glass);
  shining_.upload(shining);
}

void SpherePass::cast_shadows() const {
  shadow_program_.use();
  opaque_.draw();
}

void SpherePass::draw_opaque() const {
  opaque_program_.use();
  opaque_program_.set("soft_edges", soft_edges_ ? 1.0F : 0.0F);
  opaque_.draw();
}

void SpherePass::draw_transparent() const {
  glass_program_.use();
  glass_program_.set("soft_edges", 1.0F);
  glass_.draw();
  halo_program_.use();
  halo_program_.set("least_glow", halo_glow);
  shining_.draw();
}

}  // namespace plab
