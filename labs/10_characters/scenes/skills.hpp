// Which of the lab's stages a scene can use.
#pragma once

#include "characters.hpp"
#include "scene/scene.hpp"

namespace plab::characters {

/// Each is true if its stage is written, and so are those that it builds on.
struct Skills {
  /// Asks about the stages up to `last`.
  Skills(Setup& setup, int last) {
    const auto has = [&](int stage, const std::function<void()>& trial) {
      return stage <= last && setup.written(trial);
    };
    Body body{{{}, {.position = {1.5, 0, 0}, .rest = {{1, 0, 0}}}}, {{{0, 1}}}, {{0, 1}}};
    std::vector<Particle>& two = body.particles;
    const std::vector<Weight> weights{{0, 0.5}, {1, 0.5}};
    const Vec3 up{0, 1, 0};
    steps = has(3, [&] {
      match_group(two, body.groups[0]);
      keep_length(two[0], two[1]);
      with_velocities(two[0], predicted(two[0], up, 1), 1);
      Body copy = body;
      advance(copy, up, 1);
    });
    skins = has(4, [&] {
      skin_weights(two, up, 1);
      skinned(two, weights, up);
    });
    collides = has(5, [&] {
      plane_contact(two[0], up, up);
      pair_contact(two[0], two[1]);
      collide(two[0], two[1], {up, up, 0.1}, 1, 1);
    });
    drives = has(6, [&] {
      pulled(two[0], animated({}, Mat4{1}), 0.5, 1);
      two_way_skinned(two, weights, up, up);
    });
    drives = drives && steps && skins;
    flexes = has(7, [&] {
      momenta_of(two);
      flex(two, std::vector<Pose>(2), std::vector{0.5, 0.5}, 1);
    });
    flexes = flexes && drives;
    lifts = has(8, [&] {
      covering_pairs(two, std::vector{0, 1}, 1);
      lift_layers(two, std::vector<Cover>{{0, 1}});
    });
  }

  bool steps = false, skins = false, collides = false;
  bool drives = false, flexes = false, lifts = false;
};

}  // namespace plab::characters
