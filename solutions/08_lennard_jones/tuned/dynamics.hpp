/// \file
/// Lab 08's molecular dynamics at lecture scale: the 12-6 potential in reduced units, truncated, in
/// a box that repeats along all three axes. All of it is in single precision.
#pragma once

#include "08_lennard_jones/lennard_jones.hpp"
#include "clusters.hpp"
#include "common/cell_sort.hpp"

namespace plab::tuned {

class Dynamics {
 public:
  struct Settings {
    Vec3 box{0};  ///< Each side is at least twice the cut-off plus the skin.
    double cut_off = 2.5;
    double skin = 0.3;
    double step = 0.005;
    /// As in LAMMPS's benchmark, nothing checks that the skin has lasted. A pair that is missed is
    /// near the cut-off, where the force is a thousandth of a typical one.
    int steps_per_list = 20;
  };

  /// Throws InputError if the box is too small.
  Dynamics(const Settings& settings, const integration::State& atoms);

  /// Steps of velocity Verlet.
  void advance(int steps);
  void scale_velocities(double factor);
  /// Fills in the atoms, in their first order. Each is in the box, or within a skin of it.
  void read(integration::State& atoms) const;

 private:
  static constexpr std::uint32_t nobody = UINT32_MAX;

  struct Atom {
    glm::vec3 position, velocity;
    std::uint32_t id;
  };

  void sort_into_clusters();
  void list_row(int row);
  void list_cluster(int row, int column, std::uint32_t cluster);
  void find_forces(bool list_afresh);
  void move(float kick, float drift);

  Settings settings_;
  glm::vec3 box_;
  glm::ivec3 bins_;  ///< Rows along x, columns in each along y, and thin slices of those along z.
  std::array<glm::vec3, 27> shifts_{};
  std::uint64_t steps_ = 0;
  std::vector<Atom> loose_;  ///< Only while they are sorted.
  CellSort sorted_;
  std::vector<std::uint32_t> first_cluster_;  ///< Of each column, and one more.
  std::vector<std::uint32_t> ids_;            ///< Of each lane. A column's last may be nobody.
  std::vector<Cluster> positions_, velocities_, forces_;
  std::vector<RowList> lists_;
  std::vector<std::vector<Neighbour>> candidates_;  ///< Scratch for each row.
};

}  // namespace plab::tuned
