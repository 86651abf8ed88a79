// Puts stages 2, 3 and 9 together into grass and trees. Each stem is the whole path of a particle.
#pragma once

#include <array>
#include "../scenery/meadow_ground.hpp"
#include "emitters.hpp"
#include "scene/scene.hpp"

namespace plab::emitters {

class Plants {
 public:
  explicit Plants(Setup& setup)
      : can_sprout{setup.is_written(in_ring, in_cone, trail)},
        grows_{can_sprout && setup.is_written(grow)},
        random_{setup.seed()} {}

  void add_grass() {
    // On purpose, this crowds the centre, which is near the camera.
    const Vec2 spot = random_.uniform(0.35, 1) * in_ring(0, 13, random_);
    Vec3 foot{spot.x, 0, 0.8 * spot.y + 1.5};
    foot.y = ground_height(foot);
    const bool flower = random_.uniform() < 0.05;
    const Vec3 up = in_cone({0, 1, 0}, flower ? 0.15 : 0.45, random_);
    const double speed =
        flower ? 1.15 : random_.uniform(0.7, 1.2) + 0.2 * sine_noise(foot / 2.0, 2);
    const Color tip =
        blend(rgb(0x78c840), rgb(0xe0e070), random_.uniform() * (0.6 + sine_noise(foot / 3.0)));
    add_shoot({{foot, speed * up}, Vec3{up.x, -1.1, up.z}, 0.9, 0.014, flower ? 0.5 : 0.9}, 3,
              rgb(0x3c7c28), tip);
    if (!flower || stems.empty()) return;
    const Color petal =
        rgb(std::array{0xff3828U, 0xffffffU, 0xffd820U, 0x9878ffU}[random_.bits() % 4]);
    const Point top = stems.back().head;
    stems.push_back({top + Point{0, 0.02F, 0}, top, 0.045F, 0.02F, petal, petal});
  }

  /// Until grow() is written, a tree is only its trunk.
  void add_tree(Vec3 foot, double speed, Color leaf, Color other_leaf, const Habit& habit,
                int depth) {
    foot.y = ground_height(foot) - 0.1;
    const Shoot trunk{{foot, {0.15, speed, 0}}, {0, -0.5, 0}, 1, 0.19, 0.6};
    for (const Shoot& shoot : grows_ ? grow(trunk, habit, depth, random_) : std::vector{trunk}) {
      add_shoot(shoot, shoot.level < 2 ? 4 : 1, rgb(0x7a5c48), rgb(0x7a5c48));
      if (!grows_ || shoot.level != depth || stems.empty()) continue;
      const Streak twig = stems.back();
      for (int i = 0; i < 4; ++i) {
        const Point stalk = glm::mix(twig.tail, twig.head, 0.25F * (i + 1.0F));
        const Color color = blend(leaf, other_leaf, random_.uniform());
        stems.push_back({stalk + Point{0.17 * in_cone({0, 1, 0}, 2.2, random_)}, stalk, 0.05F,
                         0.02F, color, color});
      }
    }
  }

  const bool can_sprout;  ///< Whether enough is written to add any plant.
  std::vector<Streak> stems;
  std::vector<std::pair<Shoot, std::size_t>> shoots;  ///< Each with the index of its last stem.

 private:
  void add_shoot(const Shoot& shoot, int segments, Color root, Color tip) {
    const std::vector<Knot> knots = trail(shoot, segments);
    for (std::size_t i = 1; i < knots.size(); ++i) {
      stems.push_back({knots[i].position, knots[i - 1].position,
                       static_cast<float>(knots[i].radius), static_cast<float>(knots[i - 1].radius),
                       blend(root, tip, 1.0 * i / segments),
                       blend(root, tip, (i - 1.0) / segments)});
    }
    if (knots.size() > 1) shoots.emplace_back(shoot, stems.size() - 1);
  }

  bool grows_;
  Random random_;
};

}  // namespace plab::emitters
