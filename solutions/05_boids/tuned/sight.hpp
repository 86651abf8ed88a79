/// \file
/// What a boid sees of a flock that is sorted by cell, eight boids at a time.
#pragma once

#include <cstdint>
#include <vector>

#include "core/math.hpp"

namespace plab::tuned {

/// The most neighbours that can be picked out as the nearest.
inline constexpr std::size_t most_picked = 256;

/// Each list has eight more entries than there are boids.
struct SortedFlock {
  std::vector<float> x, y, z;
  std::vector<glm::vec3> velocities;
  const std::uint32_t* starts = nullptr;  ///< Of each cell's boids. x runs fastest.
  glm::ivec3 cells{1};
  glm::vec3 corner{0};  ///< Of the first cell.
  float cells_per_metre = 1;
};

struct Gaze {
  std::uint32_t self;
  glm::vec3 heading;
  float radius;
  float least_cosine;  ///< Of the angle from the heading. Below −1 there is no blind spot.
  std::size_t most;    ///< Up to most_picked, or else all are seen.
};

/// Sums over the boids that are seen, with d from oneself to each.
struct Seen {
  std::uint32_t count = 0;
  float furthest = 0;       ///< The greatest ‖d‖².
  glm::vec3 offsets{0};     ///< Σ d
  glm::vec3 pushes{0};      ///< −Σ d/‖d‖²
  glm::vec3 velocities{0};  ///< Σ v
};

Seen look(const SortedFlock& flock, const Gaze& gaze);

}  // namespace plab::tuned
