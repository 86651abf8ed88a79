#include "splats.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "12_implicit_surfaces/tuned/splats.cpp"
#include <hwy/foreach_target.h>

#include "common/simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace plab::tuned::HWY_NAMESPACE {

void add_splats(const Slab& slab, std::span<const Splat> splats) {
  const glm::vec3 first{0, 0, slab.bottom}, last{slab.count.x - 1, slab.count.y - 1, slab.top - 1};
  for (const Splat& splat : splats) {
    const glm::ivec3 low{glm::clamp(glm::ceil(splat.centre - splat.reach), first, last + 1.0F)};
    const glm::ivec3 high{glm::clamp(glm::floor(splat.centre + splat.reach), first - 1.0F, last)};
    const float scale = 1 / (splat.reach * splat.reach);
    const Floats weight = all(splat.weight);
    for (int x = low.x; x <= high.x; x += lanes) {
      const Floats dx = counting(x - splat.centre.x);
      const Floats on_axis = hn::NegMulAdd(dx * dx, all(scale), all(1));
      for (int z = low.z; z <= high.z; ++z) {
        const float dz = z - splat.centre.z;
        const Floats in_layer = on_axis - all(dz * dz * scale);
        float* values =
            slab.values + x + slab.row * (low.y + slab.count.y * static_cast<std::size_t>(z));
        Floats dy = all(low.y - splat.centre.y);
        for (int y = low.y; y <= high.y; ++y, values += slab.row, dy = dy + all(1)) {
          const Floats s = hn::Max(hn::NegMulAdd(dy * dy, all(scale), in_layer), all(0));
          store(hn::MulAdd(s * s, s * weight, load(values)), values);
        }
      }
    }
  }
}

}  // namespace plab::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab::tuned {

HWY_EXPORT(add_splats);

void add_splats(const Slab& slab, std::span<const Splat> splats) {
  HWY_DYNAMIC_DISPATCH(add_splats)(slab, splats);
}

}  // namespace plab::tuned
#endif
