#include "surfel_finder.hpp"

#include <bit>

#include "common/cell_sort.hpp"

namespace plab::tuned {
namespace {

/// Ranks by the square of a distance and then by index, so that taking the least needs no branch.
std::uint64_t ranking(float square, std::uint32_t surfel) {
  return std::uint64_t{std::bit_cast<std::uint32_t>(square)} << 32U | surfel;
}

}  // namespace

std::size_t SurfelFinder::bucket(Vec3 position) const {
  return boids::bucket_of(boids::Cell{(position - origin_) * scale_}, starts_.size() - 1);
}

/// Of a cube as large as a cell. Its eight corners are in all the cells that it touches.
Vec3 SurfelFinder::corner(Vec3 position, std::size_t number) const {
  return position + reach_ * (Vec3{number & 1U, number >> 1U & 1U, number >> 2U & 1U} - 0.5);
}

SurfelFinder::SurfelFinder(const weathering::Skin& skin)
    : reach_{skin.reach}, scale_{1 / skin.reach}, starts_(4 * skin.surfels.size() + 2) {
  for (const weathering::Surfel& surfel : skin.surfels) {
    origin_ = glm::min(origin_, surfel.point.position - 2 * reach_);
    normals_.emplace_back(surfel.point.normal);
  }
  CellSort sorted;
  sorted.sort(8 * skin.surfels.size(), starts_.size() - 1,
              [&](std::size_t n) { return bucket(corner(skin.surfels[n / 8].point.position, n)); });
  starts_.assign(sorted.starts.begin(), sorted.starts.end());
  listed_.reserve(sorted.order.size());
  for (const std::uint32_t n : sorted.order)
    listed_.push_back({skin.surfels[n / 8].point.position - origin_, n / 8});
}

std::uint32_t SurfelFinder::search_round(const weathering::Hit& hit) const {
  const glm::vec3 p = hit.position - origin_, normal = hit.normal;
  std::array<std::size_t, 8> buckets{};
  for (std::size_t n = 0; n < 8; ++n)
    __builtin_prefetch(&starts_[buckets[n] = bucket(corner(hit.position, n))]);
  for (const std::size_t at : buckets) __builtin_prefetch(listed_.data() + starts_[at]);
  std::uint64_t best = ranking(reach_ * reach_, none);
  for (const std::size_t at : buckets) {
    for (std::uint32_t n = starts_[at]; n < starts_[at + 1]; ++n) {
      const glm::vec3 d = listed_[n].position - p;
      const std::uint64_t rank = ranking(glm::dot(d, d), listed_[n].surfel);
      if (rank < best && glm::dot(normals_[listed_[n].surfel], normal) > 0) best = rank;
    }
  }
  return static_cast<std::uint32_t>(best);
}

void SurfelFinder::find(std::span<const weathering::Hit> hits,
                        std::span<std::uint32_t> surfels) const {
  // Until the last loop but one, `surfels` holds buckets.
  for (std::size_t i = 0; i < hits.size(); ++i)
    __builtin_prefetch(&starts_[surfels[i] = bucket(hits[i].position)]);
  for (const std::uint32_t at : surfels) {
    for (std::uint32_t n = starts_[at], end = starts_[at + 1]; n < end + 3; n += 4)
      __builtin_prefetch(listed_.data() + std::min(n, end));  // Four to a line of the cache.
  }
  for (std::size_t i = 0; i < hits.size(); ++i) {
    const glm::vec3 p = hits[i].position - origin_;
    std::uint64_t best = ranking(0.249 * reach_ * reach_, none);
    for (std::uint32_t n = starts_[surfels[i]], end = starts_[surfels[i] + 1]; n < end; ++n) {
      const glm::vec3 d = listed_[n].position - p;
      best = std::min(best, ranking(glm::dot(d, d), listed_[n].surfel));
    }
    surfels[i] = static_cast<std::uint32_t>(best);
    if (surfels[i] != none) __builtin_prefetch(&normals_[surfels[i]]);
  }
  for (std::size_t i = 0; i < hits.size(); ++i) {
    if (surfels[i] == none || glm::dot(normals_[surfels[i]], glm::vec3{hits[i].normal}) <= 0)
      surfels[i] = search_round(hits[i]);
  }
}

}  // namespace plab::tuned
