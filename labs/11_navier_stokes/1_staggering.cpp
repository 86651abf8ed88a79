// Stage 11.1, the staggered grid. navier_stokes.hpp says what each function must do.
#include "navier_stokes.hpp"

namespace plab::navier_stokes {

Stencil stencil_at(const Field& field, Vec3 point) {
  not_written("11.1", "stencil_at", field, point);
}

double sample(const Field& field, Vec3 point) {
  not_written("11.1", "sample", field, point);
}

Vec3 velocity_at(const Flow& flow, Vec3 point) {
  not_written("11.1", "velocity_at", flow, point);
}

Field divergence(const Flow& flow) {
  not_written("11.1", "divergence", flow);
}

}  // namespace plab::navier_stokes
