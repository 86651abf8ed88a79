// Models of a bird, a fish and an antelope, each in every pose of one stroke.
#pragma once

#include "../simulation/helpers.hpp"
#include "../simulation/written_stages.hpp"

namespace plab::boids {

/// A mesh with a colour at each vertex. It faces along x, and is about 1 m across.
struct AnimalMesh {
  Mesh mesh;
  std::vector<Color> colors;

  std::uint32_t add_vertex(Vec3 position, Color color) {
    mesh.positions.push_back(position);
    colors.push_back(color);
    return static_cast<std::uint32_t>(colors.size() - 1);
  }

  /// A flat fan around the first point.
  void add_fan(const std::vector<Vec3>& outline, Color root, Color edge) {
    const std::uint32_t first = add_vertex(outline[0], root);
    for (std::size_t i = 1; i < outline.size(); ++i) {
      const std::uint32_t at = add_vertex(outline[i], edge);
      if (i > 1) mesh.faces.push_back({first, at - 1, at});
    }
  }

  /// A tube from `from` to `to`, which have one z, with these radii at even steps along it.
  void add_tube(Vec3 from, Vec3 to, const std::vector<double>& radii, Color back, Color belly,
                std::uint32_t sides = 6, double width = 1) {
    const Vec3 up = glm::normalize(glm::cross(Vec3{0, 0, 1}, to - from));
    for (std::size_t ring = 0; ring < radii.size(); ++ring) {
      const Vec3 middle = glm::mix(from, to, ring / (radii.size() - 1.0));
      for (std::uint32_t k = 0; k < sides; ++k) {
        const double angle = 2 * pi * k / sides;
        const Vec3 out = std::cos(angle) * up + Vec3{0, 0, width * std::sin(angle)};
        const std::uint32_t at =
            add_vertex(middle + radii[ring] * out, blend(belly, back, 0.5 + std::cos(angle)));
        if (ring == 0) continue;
        const std::uint32_t next = at - k + (k + 1) % sides;
        mesh.faces.push_back({at - sides, next - sides, next});
        mesh.faces.push_back({at - sides, next, at});
      }
    }
  }
};

/// A wing bends at its wrist, a little after its shoulder. Without flap() it is stiff.
inline AnimalMesh bird(double phase, bool flaps, bool fine) {
  AnimalMesh animal;
  const Color white{1};
  const Color grey = rgb(0xc4ccd8);
  if (fine) {
    animal.add_tube({-0.2, 0, 0}, {0.22, 0, 0}, {0.012, 0.035, 0.052, 0.055, 0.04, 0.034, 0.012},
                    white, white, 8);
    animal.add_tube({0.21, 0, 0}, {0.28, -0.01, 0}, {0.014, 0}, rgb(0xffb020), rgb(0xffb020), 4);
  } else {
    animal.add_tube({-0.24, 0, 0}, {0.28, 0, 0}, {0, 0.085, 0}, white, white, 3);
  }
  animal.add_fan({{-0.1, 0, 0}, {-0.3, 0, 0.075}, {-0.3, 0, -0.075}}, white, grey);
  for (const double side : {-1, 1}) {
    const auto at = [&](double x, double z) {
      const Vec3 point{x, 0, side * z};
      if (!flaps) return point;
      return flap(flap(point, 0.24, 0.45 * std::sin(phase - 1) - 0.2), 0.03,
                  0.6 * std::sin(phase) + 0.2);
    };
    animal.add_fan({at(0.1, 0.03), at(0.14, 0.24), at(-0.05, 0.24), at(-0.09, 0.03)}, white, grey);
    animal.add_fan({at(-0.09, 0.55), at(-0.05, 0.24), at(0.14, 0.24), at(0.06, 0.41)},
                   rgb(0x303038), grey);
  }
  return animal;
}

/// A wave runs down the body, and grows towards the tail.
inline AnimalMesh fish(double phase, Color back, Color belly, bool shark = false) {
  AnimalMesh animal;
  const std::vector<double> slim{0.012, 0.06, 0.095, 0.085, 0.005};
  const std::vector<double> stout{0.012, 0.03, 0.055, 0.078, 0.09, 0.09, 0.08, 0.055, 0.003};
  animal.add_tube({-0.38, 0, 0}, {0.5, 0, 0}, shark ? stout : slim, back, belly, shark ? 12 : 4,
                  shark ? 0.85 : 0.55);
  animal.add_fan({{-0.33, 0, 0}, {-0.55, shark ? 0.2 : 0.13, 0}, {-0.45, 0, 0}, {-0.52, -0.12, 0}},
                 back, back);
  animal.add_fan({{0.16, 0.07, 0}, {-0.02, shark ? 0.22 : 0.14, 0}, {0, 0.06, 0}}, back, back);
  for (const double side : {-1, 1}) {
    if (!shark) break;
    animal.add_fan(
        {{0.26, -0.04, side * 0.05}, {0.05, -0.13, side * 0.24}, {0.13, -0.04, side * 0.05}}, back,
        back);
  }
  for (Vec3& p : animal.mesh.positions) {
    p.z += 0.11 * (0.5 - p.x) * (0.5 - p.x) * std::sin(phase + 5 * p.x);
  }
  return animal;
}

/// It stands on y = 0, and gallops.
inline AnimalMesh antelope(double phase) {
  AnimalMesh animal;
  const Color coat = rgb(0xa8602c);
  const Color pale = rgb(0xf8ecd8);
  const Color dark = rgb(0x30201a);
  animal.add_tube({-0.45, 0.66, 0}, {0.42, 0.68, 0}, {0, 0.17, 0.17, 0.19, 0.17, 0}, coat, pale, 6,
                  0.8);
  animal.add_tube({0.26, 0.68, 0}, {0.52, 1.02, 0}, {0.12, 0.055}, coat, coat, 4);
  animal.add_tube({0.45, 1.05, 0}, {0.74, 0.94, 0}, {0, 0.08, 0.055, 0.02}, dark, pale, 4);
  for (const double side : {-1, 1}) {
    animal.add_tube({0.53, 1.07, side * 0.04}, {0.36, 1.4, side * 0.04}, {0.022, 0.004}, dark, dark,
                    3);
    for (const double end : {-1, 1}) {
      const double beat = phase + 1.3 * end + 0.35 * side;
      const auto down = [](double angle) { return Vec3{std::sin(angle), -std::cos(angle), 0}; };
      const Vec3 hip{0.27 * end, 0.62, 0.08 * side};
      const Vec3 knee = hip + 0.32 * down(0.65 * std::sin(beat));
      const Vec3 hoof = knee + 0.33 * down(0.65 * std::sin(beat) - 0.5 * (1 + std::cos(beat)));
      animal.add_tube(hip, knee, {0.08, 0.032}, coat, coat, 3);
      animal.add_tube(knee, hoof, {0.032, 0.022}, dark, dark, 3);
    }
  }
  for (Vec3& p : animal.mesh.positions) p.y += 0.04 * (std::sin(phase) + 2 * p.x * std::cos(phase));
  return animal;
}

/// The poses of one stroke. All animals in one pose are drawn together.
class AnimatedModel {
 public:
  static constexpr int pose_count = 16;

  AnimatedModel(const std::function<AnimalMesh(double phase)>& pose, const Material& material) {
    for (int n = 0; n < pose_count; ++n) {
      AnimalMesh animal = pose(2 * pi * n / pose_count);
      batches_.push_back(
          {std::make_shared<Mesh>(std::move(animal.mesh)), material, {}, {}, animal.colors});
    }
  }

  /// Adds its batches to the list, and returns the index of the first, which add() needs.
  std::size_t add_batches(DrawList& list) const {
    list.mesh_batches.insert(list.mesh_batches.end(), batches_.begin(), batches_.end());
    return list.mesh_batches.size() - pose_count;
  }

  /// `strokes` ≥ 0 is how many the animal has made.
  static void add(DrawList& list, std::size_t first, double strokes, const Placed& placed) {
    list.mesh_batches[first + static_cast<std::size_t>(strokes * pose_count) % pose_count]
        .copies.push_back(placed);
  }

 private:
  std::vector<MeshBatch> batches_;
};

/// Where a boid's model is drawn. Until stage 7 is written, it only turns around the y axis. With
/// no `gravity` it does not bank.
inline Placed place_model(const WrittenStages& written, const Boid& boid, double size, Color color,
                          Vec3 acceleration = Vec3{0}, double gravity = 0) {
  const Vec3 h = boid.heading;
  glm::dquat turn = glm::angleAxis(std::atan2(-h.z, h.x), Vec3{0, 1, 0});
  if (written.banking) {
    turn = glm::quat_cast(orientation(h, gravity > 0 ? bank_angle(h, acceleration, gravity) : 0));
  }
  return {boid.position, Turn{turn}, glm::vec3{static_cast<float>(size)}, color};
}

/// A white gull, which shines by itself as much as `glow` says.
inline AnimatedModel gull(const WrittenStages& written, float glow) {
  return {[&](double phase) { return bird(phase, written.flapping, true); },
          {Color{1}, {}, 0.1F, 0, glow}};
}

/// Fish with the same heading have the same colour.
inline Color heading_color(Vec3 heading) {
  return {Vec3{0.78, 0.7, 0.55} + Vec3{0.22, 0.3, 0.45} * heading, 1};
}

inline AnimatedModel pale_fish() {
  return {[](double phase) { return fish(phase, rgb(0xd0d0d0), Color{1}); },
          {Color{1}, {}, 0.5F, 0, 0.45F}};
}

}  // namespace plab::boids
