/// \file
/// Names for Highway's vectors. A file of kernels is compiled once for each instruction set, and
/// includes this each time, after <hwy/foreach_target.h>. So its guard toggles.
#if defined(PLAB_COMMON_SIMD) == defined(HWY_TARGET_TOGGLE)
#ifdef PLAB_COMMON_SIMD
#undef PLAB_COMMON_SIMD
#else
#define PLAB_COMMON_SIMD
#endif

#include <hwy/highway.h>

#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace plab::tuned::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Data are padded for eight lanes. A processor with fewer takes several turns.
inline constexpr hn::CappedTag<float, 8> floats;
inline constexpr hn::RebindToSigned<decltype(floats)> ints;
inline constexpr int lanes = hn::MaxLanes(floats);
using Floats = hn::Vec<decltype(floats)>;
using Ints = hn::Vec<decltype(ints)>;

HWY_INLINE Floats all(float value) {
  return hn::Set(floats, value);
}
HWY_INLINE Floats load(const float* from) {
  return hn::LoadU(floats, from);
}
HWY_INLINE void store(Floats values, float* to) {
  hn::StoreU(values, floats, to);
}
HWY_INLINE float sum(Floats values) {
  return hn::GetLane(hn::SumOfLanes(floats, values));
}
/// 0, 1, 2 and so on, plus `first`.
HWY_INLINE Floats counting(float first) {
  return hn::Iota(floats, 0) + all(first);
}
HWY_INLINE Floats mix(Floats a, Floats b, Floats share) {
  return hn::MulAdd(b - a, share, a);
}

/// A point or a vector in each lane.
struct Floats3 {
  Floats x, y, z;
};

HWY_INLINE Floats3 all(float x, float y, float z) {
  return {all(x), all(y), all(z)};
}
HWY_INLINE Floats3 operator-(const Floats3& a, const Floats3& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
HWY_INLINE Floats dot(const Floats3& a, const Floats3& b) {
  return hn::MulAdd(a.x, b.x, hn::MulAdd(a.y, b.y, a.z * b.z));
}
/// a + k·b
HWY_INLINE Floats3 add_scaled(const Floats3& a, Floats k, const Floats3& b) {
  return {hn::MulAdd(k, b.x, a.x), hn::MulAdd(k, b.y, a.y), hn::MulAdd(k, b.z, a.z)};
}

}  // namespace plab::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
