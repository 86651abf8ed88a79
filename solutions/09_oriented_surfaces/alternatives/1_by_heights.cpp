// Writes all three in terms of two heights and the cosine between the normals.
#include "oriented_surfaces.hpp"

namespace plab::oriented_surfaces {

double weight(Vec3 r, double reach) {
  const double share = std::min(glm::length(r) / reach, 1.0);
  return std::pow((1 - share) * (1 + share), 2);
}

double coplanarity(const Couple& couple, double reach) {
  return weight(couple.r, reach) * std::pow(glm::dot(couple.r, couple.n_i), 2);
}

double conormality(const Couple& couple, double reach) {
  return 2 * weight(couple.r, reach) * (1 - glm::dot(couple.n_i, couple.n_j));
}

double cocircularity(const Couple& couple, double reach) {
  return weight(couple.r, reach) *
         std::pow(glm::dot(couple.r, couple.n_i) + glm::dot(couple.r, couple.n_j), 2);
}

double alignment_energy(const Couple& couple, const Alignment& alignment) {
  double sum = 0;
  for (const Couple& view : {couple, swapped(couple)}) {
    sum += alignment.planar * coplanarity(view, alignment.reach) +
           alignment.normal / 2 * conormality(view, alignment.reach) +
           alignment.circular / 2 * cocircularity(view, alignment.reach);
  }
  return sum;
}

}  // namespace plab::oriented_surfaces
