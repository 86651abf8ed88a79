/// \file
/// The work that the tuned solvers are tested on when it is small, and timed on when it is large.
#pragma once

#include "05_boids/tuned/flocking.hpp"
#include "06_cloth/tuned/cloth_solver.hpp"
#include "08_lennard_jones/tuned/dynamics.hpp"
#include "11_navier_stokes/tuned/plume.hpp"
#include "12_implicit_surfaces/tuned/polygoniser.hpp"
#include "13_weathering/tuned/shower.hpp"

namespace plab::tuned {

/// The greater of two errors, where NaN is the worst.
inline double worse(double a, double b) {
  return std::isnan(a) || a > b ? a : b;
}

/// A crystal of `cells`³ × 4 atoms at density 0.8442 and T = 1.44, which melts.
struct Melt {
  explicit Melt(int cells);
  /// By the reference, for each atom. The potential is shifted, since that is what steps keep.
  double energy(const integration::State& state) const;

  Dynamics::Settings settings;
  integration::State atoms;
};

/// The starlings of `boids/murmuration`, at its density.
struct Starlings {
  explicit Starlings(int count);

  static constexpr double dt = 0.05;
  boids::Species species{{2.2, 5.2, 7}, {5, 6, 3}, {8, 13, 2.5, 0.06}, 45};
  std::vector<boids::Boid> flock;
  std::vector<boids::Errand> errands;
};

/// The sheet of `cloth/sheet`: a square metre, level, and pinned at two adjacent corners.
struct Drop {
  explicit Drop(std::size_t columns, std::size_t rows);
  /// Of any structural or shear link.
  double greatest_strain(const cloth::State& state) const;
  /// The state after each frame, by the reference. At 0 `substeps` it takes as many as it needs.
  std::vector<cloth::State> by_reference(int frames, int substeps) const;

  ClothSolver::Settings settings;
  cloth::State start;
  std::vector<cloth::Link> edges;
};

/// A jittered block of water with waves on it, and spray. A blob reaches three spacings.
struct Pool {
  explicit Pool(int count);

  static constexpr double threshold = 0.8;
  std::vector<implicit_surfaces::Blob> blobs;
  implicit_surfaces::Lattice lattice;  ///< Its values are all −threshold.
};

/// The hydrant of `weathering/rust`, a little rusty, in its rain.
struct RainyHydrant {
  RainyHydrant(int surfels, std::size_t tons);

  std::function<Vec3(const weathering::Hit&)> lean;
  Mesh mesh;
  weathering::World world;
  weathering::Skin skin;
  std::vector<weathering::Rule> rules;
  Downpour downpour;
};

}  // namespace plab::tuned
