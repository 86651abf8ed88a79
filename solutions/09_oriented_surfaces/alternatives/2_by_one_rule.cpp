// Applies the product rule in one place, and finds j's torque from the balance of angular momentum.
#include "oriented_surfaces.hpp"

namespace plab::oriented_surfaces {

namespace {

/// The load of g·ψ, from g and its gradients by r and by nᵢ.
CoupleLoad weighted(const Couple& c, double reach, double g, Vec3 by_r, Vec3 by_n) {
  const Vec3 force = weight(c.r, reach) * by_r + g * weight_gradient(c.r, reach);
  const Vec3 torque = weight(c.r, reach) * glm::cross(by_n, c.n_i);
  return {force, torque, glm::cross(c.r, force) - torque};
}

}  // namespace

Vec3 weight_gradient(Vec3 r, double reach) {
  return -4 * std::sqrt(weight(r, reach)) * r / (reach * reach);
}

CoupleLoad coplanarity_load(const Couple& couple, double reach) {
  const double a = glm::dot(couple.n_i, couple.r);
  return weighted(couple, reach, a * a, 2 * a * couple.n_i, 2 * a * couple.r);
}

CoupleLoad conormality_load(const Couple& couple, double reach) {
  return weighted(couple, reach, 2 - 2 * glm::dot(couple.n_i, couple.n_j), Vec3{0},
                  -2.0 * couple.n_j);
}

CoupleLoad cocircularity_load(const Couple& couple, double reach) {
  const Vec3 sum = couple.n_i + couple.n_j;
  const double s = glm::dot(sum, couple.r);
  return weighted(couple, reach, s * s, 2 * s * sum, 2 * s * couple.r);
}

CoupleLoad alignment_load(const Couple& couple, const Alignment& alignment) {
  CoupleLoad total;
  const auto add = [&](double alpha, const CoupleLoad& load) {
    total.force += alpha * load.force;
    total.torque_i += alpha * load.torque_i;
    total.torque_j += alpha * load.torque_j;
  };
  const CoupleLoad back = coplanarity_load(swapped(couple), alignment.reach);
  add(alignment.circular, cocircularity_load(couple, alignment.reach));
  add(alignment.normal, conormality_load(couple, alignment.reach));
  add(alignment.planar, {-back.force, back.torque_j, back.torque_i});
  add(alignment.planar, coplanarity_load(couple, alignment.reach));
  return total;
}

}  // namespace plab::oriented_surfaces
