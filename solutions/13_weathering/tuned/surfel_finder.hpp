/// \file
/// Lab 13's nearest_surfel(), from one cell in place of eight or more.
#pragma once

#include "13_weathering/weathering.hpp"
#include "common/large_vector.hpp"

namespace plab::tuned {

/// Each cell lists every surfel that is within half a reach of it. The nearest of those is the
/// answer if it is that near and faces the right way, as it nearly always is. If not, the cells
/// round it are searched. Of two that are equally near to a float's precision, it may give either.
///
/// Nearly all of its time would be spent waiting for memory. So it takes many hits at once, and
/// asks for what each will need before it turns to the next.
class SurfelFinder {
 public:
  static constexpr std::uint32_t none = UINT32_MAX;

  explicit SurfelFinder(const weathering::Skin& skin);

  /// One surfel, or `none`, for each hit.
  void find(std::span<const weathering::Hit> hits, std::span<std::uint32_t> surfels) const;

 private:
  struct Listed {
    glm::vec3 position;
    std::uint32_t surfel;
  };
  /// A bucket's listed surfels may be of several cells, which costs time and changes no answer.
  std::size_t bucket(Vec3 position) const;
  Vec3 corner(Vec3 position, std::size_t number) const;
  std::uint32_t search_round(const weathering::Hit& hit) const;

  Vec3 origin_{0};
  double reach_, scale_;
  std::vector<std::uint32_t> starts_;
  LargeVector<Listed> listed_;
  std::vector<glm::vec3> normals_;
};

}  // namespace plab::tuned
