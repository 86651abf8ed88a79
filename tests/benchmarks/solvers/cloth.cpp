#include <BulletSoftBody/btSoftBodyHelpers.h>
#include <BulletSoftBody/btSoftBodyRigidBodyCollisionConfiguration.h>
#include <BulletSoftBody/btSoftRigidDynamicsWorld.h>
#include <btBulletDynamicsCommon.h>

#include "rows.hpp"

namespace plab::tuned {
namespace {

constexpr int frames = 60;
constexpr int kicks = 12;  ///< In a frame. The springs need nine.
constexpr double strain_bound = 0.11;

struct Fall {
  double seconds = 0;  ///< For a frame.
  double strain = 0;   ///< The greatest so far.
  std::vector<cloth::State> states{};

  /// Runs until the end, or until a frame passes `give_up_at`.
  Fall(const Drop& drop, double give_up_at, const std::function<void()>& frame,
       const std::function<void(cloth::State&)>& read) {
    while (states.size() < frames && strain <= give_up_at) {
      seconds += seconds_of(frame);
      read(states.emplace_back(drop.start));
      strain = worse(strain, drop.greatest_strain(states.back()));
    }
    seconds /= states.size();
  }
};

Drop tethered_drop(std::size_t points) {
  Drop drop{points, points};
  drop.settings.passes = 1;
  drop.settings.tethers = true;
  return drop;
}

Fall tuned_fall(const Drop& drop, int per_kick) {
  ClothSolver solver{drop.settings, drop.start};
  return {drop, INFINITY, [&] { solver.advance(1.0 / 60, kicks, per_kick); },
          [&](cloth::State& state) { solver.read(state); }};
}

/// The same particles and edges, as stiff as Bullet has them, and with no collisions or bending.
Fall bullets_fall(const Drop& drop, int substeps, int iterations, double give_up_at) {
  btSoftBodyWorldInfo info;
  btDbvtBroadphase broadphase;
  info.m_broadphase = &broadphase;
  info.m_gravity.setValue(0, -9.81F, 0);
  std::vector<btVector3> places;
  for (const auto& [x, v] : drop.start) places.emplace_back(x.x, x.y, x.z);
  btSoftBody body{&info, static_cast<int>(places.size()), places.data(), nullptr};
  for (const cloth::Link& link : drop.edges) body.appendLink(link.a, link.b);
  body.setTotalMass(drop.settings.density);
  for (const std::size_t pin : drop.settings.pins) body.setMass(pin, 0);
  body.m_cfg.piterations = iterations;
  body.m_cfg.collisions = 0;
  body.getCollisionShape()->setMargin(100);  // Or it would keep updating its tree of particles.
  body.m_bUpdateRtCst = true;
  btSoftBodyHelpers::ReoptimizeLinkOrder(&body);
  const auto frame = [&] {
    for (int n = 0; n < substeps; ++n) {
      body.predictMotion(1.0F / 60 / substeps);
      body.solveConstraints();
    }
  };
  return {drop, give_up_at, frame, [&](cloth::State& state) {
            for (std::size_t i = 0; i < state.size(); ++i) {
              const btVector3 &x = body.m_nodes[i].m_x, &v = body.m_nodes[i].m_v;
              state[i] = {{x.x(), x.y(), x.z()}, {v.x(), v.y(), v.z()}};
            }
          }};
}

/// The r.m.s. speed of the particles over the whole fall, in m/s.
double liveliness(const std::vector<cloth::State>& states) {
  double sum = 0;
  for (const cloth::State& state : states) {
    for (const cloth::Particle& p : state) sum += glm::dot(p.velocity, p.velocity) / state.size();
  }
  return std::sqrt(sum / states.size());
}

/// Part of the way down, where most links are taut.
Sized swinging(std::size_t points, int kicks_in_a_frame, int per_kick) {
  const Drop drop = tethered_drop(points);
  const std::size_t before = bytes_in_use();
  const auto solver = std::make_shared<ClothSolver>(drop.settings, drop.start);
  const std::size_t bytes = bytes_in_use() - before;
  solver->advance(0.5, 30 * kicks_in_a_frame, per_kick);
  const Timed substep = [=] {
    return seconds_of([&] { solver->advance(1.0 / 60, kicks_in_a_frame, per_kick); }) /
           kicks_in_a_frame / per_kick;
  };
  return {1.0 * drop.start.size(), bytes, substep};
}

/// The fewest substeps, to within 5%, that are `enough`.
int fewest(int most, const std::function<bool(int)>& enough) {
  int low = 0, high = most;
  while (high - low > std::max(1, high / 20)) {
    const int middle = (low + high) / 2;
    (enough(middle) ? high : low) = middle;
  }
  return high;
}

}  // namespace

Rows cloth_rows() {
  const Drop drop = tethered_drop(64);
  const int per_kick =
      fewest(24, [&](int n) { return tuned_fall(drop, n).strain <= strain_bound; });
  Fall ours = tuned_fall(drop, per_kick);

  std::pair<int, int> cheapest;
  std::optional<Fall> theirs;
  for (const int iterations : {1, 2, 4, 8, 16}) {
    const int enough = fewest(128 / std::sqrt(iterations), [&](int n) {
      return bullets_fall(drop, n, iterations, strain_bound).strain <= strain_bound;
    });
    const Fall fall = bullets_fall(drop, enough, iterations, INFINITY);
    fmt::print(stderr, "  Bullet in {} substeps of {} iterations: {:.1f}% in {:.0f} ms a frame\n",
               enough, iterations, 100 * fall.strain, 1e3 * fall.seconds);
    if (theirs && (fall.strain > strain_bound ||
                   (theirs->strain <= strain_bound && fall.seconds > theirs->seconds)))
      continue;
    theirs = fall;
    cheapest = {enough, iterations};
  }
  Rows rows = race(
      "cloth", "Bullet", 10, 3, [&] { return tuned_fall(drop, per_kick).seconds; },
      [&](int) { return bullets_fall(drop, cheapest.first, cheapest.second, INFINITY).seconds; });
  const std::vector<cloth::State> reference = drop.by_reference(frames, kicks * per_kick);
  double gap = 0;
  for (int n = 0; n < frames; ++n) {
    double sum = 0;
    for (std::size_t i = 0; i < drop.start.size(); ++i)
      sum += glm::distance(ours.states[n][i].position, reference[n][i].position);
    gap = std::max(gap, sum / drop.start.size());
  }
  rows[0]["figures"] = {
      {"substeps", kicks * per_kick},          {"strain", ours.strain},
      {"baseline_substeps", cheapest.first},   {"baseline_iterations", cheapest.second},
      {"baseline_strain", theirs->strain},     {"speed", liveliness(ours.states)},
      {"lab_06_speed", liveliness(reference)}, {"gap_to_lab_06", gap}};
  rows.push_back(
      tenfold("cloth", swinging(64, kicks, per_kick), swinging(202, 5 * kicks, per_kick), 7));
  return rows;
}

}  // namespace plab::tuned
