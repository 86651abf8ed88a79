/// \file
/// Conjugate gradients for the pressure, with a V-cycle of multigrid as the preconditioner
/// (McAdams, Sifakis and Teran 2010). The count of iterations hardly grows with the grid.
#pragma once

#include "11_navier_stokes/navier_stokes.hpp"
#include "voxels.hpp"

namespace plab::tuned {

class Multigrid {
 public:
  explicit Multigrid(const navier_stokes::Domain& domain);

  /// Fill this with b before each solve(), with zeros outside the fluid. In a sealed pocket it must
  /// sum to zero.
  Voxels& right_side() { return levels_[0].b; }
  /// Positive in the fluid, and 0 elsewhere.
  const Voxels& diagonal() const { return levels_[0].diagonal; }
  /// Starts from p = 0, and stops when ‖b − Ap‖ ≤ tolerance·‖b‖, or after 100 iterations. Returns
  /// their count.
  int solve(double tolerance, Voxels& p);

 private:
  /// Each has half the cells of the one before along each axis, down to one.
  struct Level {
    Layout layout;
    Voxels diagonal = layout.zeros();
    std::array<Voxels, 3> coupling{diagonal, diagonal, diagonal};
    Voxels b = diagonal, x = diagonal, spare = diagonal;
  };

  /// The sum of `work(stencils)` over blocks of the level's places.
  template <class Work>
  double over(const Level& level, const Work& work);
  /// Leaves an estimate of A⁻¹b in the level's x, and returns x·b.
  double cycle(std::size_t depth);

  std::vector<Level> levels_;
  Voxels direction_;
  std::vector<double> parts_;
};

}  // namespace plab::tuned
