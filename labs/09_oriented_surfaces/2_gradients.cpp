// Stage 9.2, forces and torques. oriented_surfaces.hpp says what each function must do.
#include "oriented_surfaces.hpp"

namespace plab::oriented_surfaces {

Vec3 weight_gradient(Vec3 r, double reach) {
  not_written("09.2", "weight_gradient", r, reach);
}

CoupleLoad coplanarity_load(const Couple& couple, double reach) {
  not_written("09.2", "coplanarity_load", couple, reach);
}

CoupleLoad conormality_load(const Couple& couple, double reach) {
  not_written("09.2", "conormality_load", couple, reach);
}

CoupleLoad cocircularity_load(const Couple& couple, double reach) {
  not_written("09.2", "cocircularity_load", couple, reach);
}

CoupleLoad alignment_load(const Couple& couple, const Alignment& alignment) {
  not_written("09.2", "alignment_load", couple, alignment);
}

}  // namespace plab::oriented_surfaces
