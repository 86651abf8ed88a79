// Finds the radius by bisection, and does not solve for it.
#include "implicit_surfaces.hpp"

namespace plab::implicit_surfaces {

double blob_field(const Blob& blob, Vec3 x) {
  const double s = std::min(glm::distance(x, blob.centre) / blob.reach, 1.0);
  return blob.weight * std::pow((1 - s) * (1 + s), 3);
}

double total_field(std::span<const Blob> blobs, double threshold, Vec3 x) {
  double g = -threshold;
  for (std::size_t n = blobs.size(); n > 0; --n) g += blob_field(blobs[n - 1], x);
  return g;
}

double lone_radius(const Blob& blob, double threshold) {
  double low = 0, high = blob.reach;
  for (int n = 0; n < 60; ++n) {
    const double r = (low + high) / 2;
    (blob_field(blob, blob.centre + Vec3{r, 0, 0}) > threshold ? low : high) = r;
  }
  return low;
}

double joining_distance(const Blob& blob, double threshold) {
  return lone_radius({blob.centre, 2 * blob.reach, 2 * blob.weight}, threshold);
}

}  // namespace plab::implicit_surfaces
