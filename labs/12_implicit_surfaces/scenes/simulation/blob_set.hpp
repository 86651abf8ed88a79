// Many blobs and ovals that form one body.
#pragma once

#include "12_implicit_surfaces/implicit_surfaces.hpp"
#include "scene/answers.hpp"

namespace plab::implicit_surfaces {

/// The work that this thread's rays have done so far, roughly in pulses read. Unlike a measured
/// time, it is the same in every run.
inline thread_local std::uint64_t ray_cost = 0;

/// A "part" is a blob or an oval. The blobs are numbered first. Only ovals need stage 8.
struct BlobSet {
  double threshold = 0.3;
  std::vector<Blob> blobs{};
  std::vector<Oval> ovals{};
  std::vector<Vec3> colors{};  ///< Empty, or one for each part, in linear light.

  std::size_t size() const { return blobs.size() + ovals.size(); }
  bool is_blob(std::size_t i) const { return i < blobs.size(); }

  Oval as_oval(std::size_t i) const {
    if (!is_blob(i)) return ovals[i - blobs.size()];
    return {blobs[i].centre, Mat3{1 / blobs[i].reach}, blobs[i].weight};
  }
  double field(std::size_t i, Vec3 x) const {
    return is_blob(i) ? blob_field(blobs[i], x) : oval_field(ovals[i - blobs.size()], x);
  }
  Vec3 gradient(std::size_t i, Vec3 x) const {
    return is_blob(i) ? blob_gradient(blobs[i], x) : oval_gradient(ovals[i - blobs.size()], x);
  }
  std::optional<Pulse> pulse(std::size_t i, const Ray& ray) const {
    return is_blob(i) ? pulse_along(blobs[i], ray) : oval_pulse(ovals[i - blobs.size()], ray);
  }
  Bounds reach(std::size_t i) const {
    if (is_blob(i)) return {blobs[i].centre - blobs[i].reach, blobs[i].centre + blobs[i].reach};
    Bounds box = oval_bounds(ovals[i - blobs.size()]);
    check_numbers(box.high - box.low, oval_bounds);
    return box;
  }

  /// A box around the reach of every part.
  Bounds box() const {
    Bounds all = size() == 0 ? Bounds{} : reach(0);
    for (std::size_t i = 1; i < size(); ++i) {
      const Bounds one = reach(i);
      all = {glm::min(all.low, one.low), glm::max(all.high, one.high)};
    }
    return all;
  }
};

/// A lattice with no values yet, whose border is outside `box`. Its nodes are at whole multiples of
/// the spacing, so they stay in place when the box moves. The spacing grows if there would be more
/// than `most` of them.
inline Lattice lattice_around(const Bounds& box, double spacing, double most) {
  const Vec3 size = glm::abs(box.high - box.low);
  const auto nodes = [&](Vec3 count) { return count.x * count.y * count.z; };
  while (nodes(size / spacing + 3.0) > most) spacing *= 1.25;
  const Vec3 first = glm::floor(box.low / spacing);
  return {first * spacing, spacing, Node{(box.low + size) / spacing - first} + 2};
}

}  // namespace plab::implicit_surfaces
