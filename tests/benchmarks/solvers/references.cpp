/// \file
/// The rows whose baselines are the labs' own references.
#include "rows.hpp"

namespace plab::tuned {
namespace {

/// Its plume has reached the ball.
Sized rising(glm::ivec3 cells, Json& figures) {
  const PlumeSettings room = warm_room(cells);
  const std::size_t before = bytes_in_use();
  const auto plume = std::make_shared<Plume>(room);
  const std::size_t bytes = bytes_in_use() - before;
  double iterations = 0;
  for (int n = 0; n < 20; ++n) {
    plume->step();
    iterations += plume->iterations() / 20.0;
  }
  figures[fmt::format("iterations_at_{}x{}x{}", cells.x, cells.y, cells.z)] = iterations;
  return {1.0 * cells.x * cells.y * cells.z, bytes,
          [=] { return seconds_of([&] { plume->step(); }); }};
}

/// The r.m.s. divergence of the fluid's cells, in 1/s.
double leak(const navier_stokes::Flow& flow, const navier_stokes::Domain& domain) {
  const navier_stokes::Field outflow = divergence(flow);
  double sum = 0;
  for (const navier_stokes::Index& i : outflow.indices())
    sum += domain.is(navier_stokes::Kind::fluid, i) ? outflow[i] * outflow[i] : 0;
  return std::sqrt(sum / outflow.values.size());
}

Sized flying(int count) {
  const auto birds = std::make_shared<Starlings>(count);
  const std::size_t before = bytes_in_use();
  const auto flocking = std::make_shared<Flocking>();
  const Timed step = [=, random = Random{1}]() mutable {
    return seconds_of([&] {
      flocking->step(birds->flock, birds->species, birds->errands, Starlings::dt, random);
    });
  };
  step();
  return {1.0 * count,
          bytes_in_use() - before + count * (sizeof(boids::Boid) + sizeof(boids::Errand)), step};
}

Sized skinning(int count) {
  const auto pool = std::make_shared<Pool>(count);
  pool->lattice.values = {};
  const std::size_t before = bytes_in_use();
  const auto polygoniser = std::make_shared<Polygoniser>();
  const Timed step = [=] {
    return seconds_of([&] { polygoniser->mesh_of(pool->blobs, Pool::threshold, pool->lattice); });
  };
  step();
  return {1.0 * count, bytes_in_use() - before, step};
}

}  // namespace

Rows smoke_rows() {
  const PlumeSettings room = warm_room(glm::ivec3{64});
  Plume ours{room};
  ReferencePlume theirs{room};
  for (int n = 0; n < 15; ++n) {
    ours.step();
    theirs.step();
  }
  Rows rows = race(
      "smoke", "lab 11, with Eigen's CG", 10, 3, [&] { return seconds_of([&] { ours.step(); }); },
      [&](int) { return seconds_of([&] { theirs.step(); }); });
  Json figures{{"divergence", leak(ours.flow(), room.domain)},
               {"baseline_divergence", leak(theirs.flow(), room.domain)}};
  rising(glm::ivec3{32}, figures);
  rising(glm::ivec3{128}, figures);
  const Sized small = rising(glm::ivec3{64}, figures);
  rows.push_back(tenfold("smoke", small, rising({128, 160, 128}, figures), 7));
  // Its sides do not halve evenly, which costs multigrid more iterations.
  rows.push_back(tenfold("smoke/uneven", small, rising(glm::ivec3{138}, figures), 7));
  rows[0]["figures"] = figures;
  return rows;
}

Rows boids_rows() {
  // After two seconds they have begun to flock, and are no longer spread evenly.
  Starlings birds{100'000};
  Flocking flocking;
  Random random{1};
  const auto step = [&](std::vector<boids::Boid>& flock) {
    flocking.step(flock, birds.species, birds.errands, Starlings::dt, random);
  };
  for (int n = 0; n < 40; ++n) step(birds.flock);
  const auto ours = [&] {
    std::vector<boids::Boid> flock = birds.flock;
    return seconds_of([&] { step(flock); });
  };
  Rows rows = race("boids", "lab 05, with its grid", 6, 5, ours, [&](int) {
    return seconds_of([&] {
      boids::step_flock(birds.flock, birds.species, birds.errands, Starlings::dt, random);
    });
  });
  rows.push_back(tenfold("boids", flying(100'000), flying(1'000'000), 5));
  return rows;
}

Rows implicit_surface_rows() {
  const Pool pool{100'000};
  const Sized small = skinning(100'000);
  std::size_t faces = 0;
  Rows rows = race("implicit_surface", "lab 12", 5, 5, small.step, [&](int) {
    return seconds_of(
        [&] { faces = polygonised(with_blobs(pool.lattice, pool.blobs)).faces.size(); });
  });
  rows[0]["figures"] = {
      {"nodes", pool.lattice.values.size()},
      {"faces", Polygoniser{}.mesh_of(pool.blobs, Pool::threshold, pool.lattice).faces.size()},
      {"baseline_faces", faces}};
  rows.push_back(tenfold("implicit_surface", small, skinning(1'000'000), 5));
  return rows;
}

}  // namespace plab::tuned
