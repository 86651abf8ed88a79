// Takes the directions from GLM, and has Fresnel's equations in Cook and Torrance's form.
#include "implicit_surfaces.hpp"

namespace plab::implicit_surfaces {

Vec3 reflected(Vec3 d, Vec3 n) {
  return glm::reflect(d, n);
}

std::optional<Vec3> refracted(Vec3 d, Vec3 n, double ratio) {
  const double cos_i = -glm::dot(d, n), sin_i = std::sqrt(1 - cos_i * cos_i);
  if (!(ratio * sin_i <= 1)) return {};
  return glm::refract(d, n, ratio);
}

double reflectance(Vec3 d, Vec3 n, double ratio) {
  const double c = -glm::dot(d, n), g2 = 1 / (ratio * ratio) + c * c - 1;
  if (g2 < 0) return 1;
  const double g = std::sqrt(g2);
  return std::pow((g - c) / (g + c), 2) * (1 + std::pow((c * (g + c) - 1) / (c * (g - c) + 1), 2)) /
         2;
}

}  // namespace plab::implicit_surfaces
