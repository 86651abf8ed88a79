/// \file
/// Lab 06's Provot cloth at lecture scale, in single precision.
#pragma once

#include "06_cloth/cloth.hpp"
#include "common/large_vector.hpp"
#include "strands.hpp"

namespace plab::tuned {

/// Springs, gravity, drag and the limit on elongation. Links are shortened kind by kind, and not in
/// a random order. It has no collisions.
class ClothSolver {
 public:
  struct Settings {
    cloth::Grid grid;
    cloth::Weave weave;
    double density = 0.2;  ///< kg/m²
    std::vector<std::size_t> pins{};
    double limit = 0.1;    ///< Of structural and shear links' strain.
    int passes = 2;        ///< Of the limit, in each substep.
    double skin_drag = 0;  ///< N·s/m³
    bool tethers = false;  ///< From each particle to every pin. The cloth must start flat.
    Vec3 gravity{0, -9.81, 0};
  };

  ClothSolver(const Settings& settings, const cloth::State& start);
  ClothSolver(const ClothSolver&) = delete;
  ClothSolver& operator=(const ClothSolver&) = delete;

  /// The limit needs far shorter steps than soft springs do. So the springs and the air give one
  /// kick in so many substeps, and `kicks` in all (Tuckerman, Berne and Martyna 1992).
  void advance(double seconds, int kicks, int substeps_per_kick = 1);
  /// A further force on each particle, in N, such as the wind's. It lasts until it is set again.
  void set_forces(std::span<const Vec3> forces);
  void write(const cloth::State& state);
  void read(cloth::State& state) const;

 private:
  std::ptrdiff_t place(std::size_t particle) const;
  void add_strands(std::vector<Strand>& strands, int columns, int rows, double stiffness) const;
  /// Calls `work(first, last)` for bands of rows. Bands that touch are never worked on at once.
  template <class Work>
  void each_band(const Work& work) const;

  Settings settings_;
  std::ptrdiff_t half_row_, apart_;
  std::vector<LargeVector<float>> tether_lengths_;
  std::vector<Anchor> anchors_;
  std::vector<Strand> limited_, flexions_;
  LargeVector<float> positions_, velocities_, mobilities_, forces_, extra_;
};

}  // namespace plab::tuned
