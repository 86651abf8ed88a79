// Gets the gradient from the field's own value, and shortens the move afterwards.
#include "implicit_surfaces.hpp"

namespace plab::implicit_surfaces {

Vec3 blob_gradient(const Blob& blob, Vec3 x) {
  const double k = std::cbrt(blob_field(blob, x) / blob.weight);
  return (blob.centre - x) * (6 * blob.weight * std::pow(k / blob.reach, 2));
}

Vec3 total_gradient(std::span<const Blob> blobs, Vec3 x) {
  return blobs.empty() ? Vec3{0} : blob_gradient(blobs[0], x) + total_gradient(blobs.subspan(1), x);
}

Vec3 outward_normal(Vec3 gradient) {
  const double length = glm::length(gradient);
  return length > 0 ? gradient / -length : Vec3{0, 1, 0};
}

Vec3 newton_move(double value, Vec3 gradient, double longest) {
  if (gradient == Vec3{0}) return gradient;
  const Vec3 move = -value * gradient / glm::dot(gradient, gradient);
  return glm::length(move) > longest ? longest * glm::normalize(move) : move;
}

}  // namespace plab::implicit_surfaces
