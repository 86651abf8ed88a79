// Draws smoke particles as lab 03's animated sprites.
#pragma once

#include "../simulation/smoke_particles.hpp"
#include "03_sprites/sprites.hpp"
#include "scene/sheets.hpp"

namespace plab::navier_stokes {

/// Whether the functions of labs 02 and 03 that emit and draw smoke are written.
inline bool has_smoke_particles(Setup& setup) {
  return setup.is_written(emitters::steady_births, emitters::emit, emitters::advance_all,
                          emitters::appearance, sprites::frame_over_life);
}

/// `fade(position)` multiplies the opacity, to hide the edge of the grid.
inline SpriteBatch smoke_sprites(const SmokeParticles& smoke, const SpriteSheet& sheet,
                                 const emitters::Ageing& ageing,
                                 const std::function<double(Vec3)>& fade) {
  SpriteBatch batch{sheet.texture, sheet.columns, sheet.rows};
  batch.sprites.reserve(smoke.all().size());
  for (const emitters::Particle& born : smoke.all()) {
    const emitters::Particle p = emitters::appearance(born, ageing);
    batch.sprites.push_back({p.position, glm::vec2{Vec2{2 * p.radius}},
                             Color{p.color, p.opacity * fade(p.position)}, 2.4F * (born.id % 1000),
                             1.0F * sprites::frame_over_life(p.age, p.lifetime, sheet_frames)});
  }
  return batch;
}

}  // namespace plab::navier_stokes
