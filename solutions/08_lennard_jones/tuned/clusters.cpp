#include "clusters.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "08_lennard_jones/tuned/clusters.cpp"
#include <hwy/foreach_target.h>

#include "common/simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace plab::tuned::HWY_NAMESPACE {

HWY_INLINE Floats3 load(const Cluster& cluster, int lane) {
  return {load(&cluster.x[lane]), load(&cluster.y[lane]), load(&cluster.z[lane])};
}

HWY_INLINE void store(const Floats3& values, Cluster& cluster, int lane) {
  store(values.x, &cluster.x[lane]);
  store(values.y, &cluster.y[lane]);
  store(values.z, &cluster.z[lane]);
}

/// −φ′(r)/r = 48 r⁻¹⁴ − 24 r⁻⁸, which needs no root.
HWY_INLINE Floats push_over_distance(Floats square) {
  const Floats r2 = all(1) / square, r4 = r2 * r2;
  return hn::MulAdd(r4 * r2, all(48), all(-24)) * (r4 * r4);
}

/// Each atom takes its turn, and pushes on the seven others.
HWY_INLINE void push_within(const Cluster& atoms, Cluster& forces, Floats cut_square) {
  for (int lane = 0; lane < 8; lane += lanes) {
    Floats3 force = load(forces, lane);
    for (int i = 0; i < 8; ++i) {
      const Floats3 d = load(atoms, lane) - all(atoms.x[i], atoms.y[i], atoms.z[i]);
      const Floats square = dot(d, d);
      const auto near = hn::And(square<cut_square, square> all(0));
      force = add_scaled(force, hn::IfThenElseZero(near, push_over_distance(square)), d);
    }
    store(force, forces, lane);
  }
}

void add_pair_forces(const PairForces& work, const RowList& list, std::size_t first,
                     std::size_t last) {
  const Cluster* positions = work.positions.data();
  Cluster* forces = work.forces.data();
  const std::size_t buffer_size = work.positions.size();
  const Floats cut_square = all(work.cut_off * work.cut_off);
  for (std::size_t c = first; c < last; ++c) push_within(positions[c], forces[c], cut_square);

  const Neighbour* next = list.neighbours.data();
  for (const Run& run : list.runs) {
    const int own_lane = run.atom % 8;
    const glm::vec3 p = positions[run.atom / 8].at(own_lane) + work.shifts[run.image];
    const Floats3 own = all(p.x, p.y, p.z);
    Floats3 given = all(0, 0, 0);
    for (const Neighbour* end = next + run.count; next != end; ++next) {
      const Cluster& others = positions[*next / 4];
      Cluster& theirs = forces[*next / 4 + *next % 4 * buffer_size];
      for (int lane = 0; lane < 8; lane += lanes) {
        const Floats3 d = load(others, lane) - own;
        const Floats square = dot(d, d);
        const Floats k = hn::IfThenElseZero(square < cut_square, push_over_distance(square));
        given = add_scaled(given, k, d);
        store(add_scaled(load(theirs, lane), k, d), theirs, lane);
      }
    }
    Cluster& force = forces[run.atom / 8];
    force.set(own_lane, force.at(own_lane) - glm::vec3{sum(given.x), sum(given.y), sum(given.z)});
  }
}

std::size_t keep_near(std::span<const Cluster> positions, std::span<const Neighbour> candidates,
                      glm::vec3 point, float range, Neighbour* kept) {
  const Floats3 own = all(point.x, point.y, point.z);
  const Floats range_square = all(range * range);
  std::size_t count = 0;
  for (const Neighbour candidate : candidates) {
    bool near = false;
    for (int lane = 0; lane < 8; lane += lanes) {
      const Floats3 d = load(positions[candidate / 4], lane) - own;
      near |= !hn::AllFalse(floats, dot(d, d) < range_square);
    }
    kept[count] = candidate;  // Always written, so that there is no branch to guess.
    count += near ? 1 : 0;
  }
  return count;
}

void kick_and_drift(std::span<Cluster> positions, std::span<Cluster> velocities, Cluster* forces,
                    std::size_t buffer_size, float kick, float drift) {
  for (std::size_t c = 0; c < positions.size(); ++c) {
    for (int lane = 0; lane < 8; lane += lanes) {
      Floats3 velocity = load(velocities[c], lane);
      for (int row = 0; row < rows_reached; ++row) {
        Cluster& force = forces[c + row * buffer_size];
        velocity = add_scaled(velocity, all(kick), load(force, lane));
        if (drift != 0) store(all(0, 0, 0), force, lane);
      }
      store(velocity, velocities[c], lane);
      store(add_scaled(load(positions[c], lane), all(drift), velocity), positions[c], lane);
    }
  }
}

}  // namespace plab::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab::tuned {

HWY_EXPORT(add_pair_forces);
HWY_EXPORT(keep_near);
HWY_EXPORT(kick_and_drift);

void add_pair_forces(const PairForces& work, const RowList& list, std::size_t first,
                     std::size_t last) {
  HWY_DYNAMIC_DISPATCH(add_pair_forces)(work, list, first, last);
}

std::size_t keep_near(std::span<const Cluster> positions, std::span<const Neighbour> candidates,
                      glm::vec3 point, float range, Neighbour* kept) {
  return HWY_DYNAMIC_DISPATCH(keep_near)(positions, candidates, point, range, kept);
}

void kick_and_drift(std::span<Cluster> positions, std::span<Cluster> velocities, Cluster* forces,
                    std::size_t buffer_size, float kick, float drift) {
  HWY_DYNAMIC_DISPATCH(kick_and_drift)(positions, velocities, forces, buffer_size, kick, drift);
}

}  // namespace plab::tuned
#endif
