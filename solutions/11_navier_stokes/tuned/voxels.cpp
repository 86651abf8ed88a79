#include "voxels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "11_navier_stokes/tuned/voxels.cpp"
#include <hwy/foreach_target.h>

#include "common/simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace plab::tuned::HWY_NAMESPACE {

HWY_INLINE Floats product_at(const Stencils& a, const float* x, std::ptrdiff_t i) {
  const std::ptrdiff_t strides[]{1, a.row, a.layer};
  const Floats own = load(x + i);
  Floats result = load(a.diagonal + i) * own;
  for (int axis = 0; axis < 3; ++axis) {
    const std::ptrdiff_t s = strides[axis];
    result = hn::NegMulAdd(load(a.coupling[axis] + i), load(x + i - s), result);
    result = hn::NegMulAdd(load(a.coupling[axis] + i + s), load(x + i + s), result);
  }
  return result;
}

double relax(const Stencils& stencils, const float* b, const float* x, float weight, float* out) {
  const Stencils a = stencils;  // A copy, which no store can change.
  Floats total = all(0);
  for (std::ptrdiff_t i = a.begin; i < a.end; i += lanes) {
    const Floats diagonal = load(a.diagonal + i);
    const Floats step = hn::IfThenElseZero(diagonal > all(0), all(weight) / diagonal);
    const Floats result = x == nullptr
                              ? step * load(b + i)
                              : hn::MulAdd(step, load(b + i) - product_at(a, x, i), load(x + i));
    store(result, out + i);
    total = hn::MulAdd(result, load(b + i), total);
  }
  return sum(total);
}

double apply(const Stencils& stencils, const float* b, const float* x, float* out) {
  const Stencils a = stencils;
  Floats total = all(0);
  for (std::ptrdiff_t i = a.begin; i < a.end; i += lanes) {
    const Floats product = product_at(a, x, i);
    const Floats result = b == nullptr ? product : load(b + i) - product;
    store(result, out + i);
    total = hn::MulAdd(result, load(x + i), total);
  }
  return sum(total);
}

double combine(float* y, float scale, const float* x, float weight, const float* with,
               std::ptrdiff_t begin, std::ptrdiff_t end) {
  Floats total = all(0);
  for (std::ptrdiff_t i = begin; i < end; i += lanes) {
    const Floats result = hn::MulAdd(all(scale), load(y + i), all(weight) * load(x + i));
    store(result, y + i);
    total = hn::MulAdd(result, load(with + i), total);
  }
  return sum(total);
}

HWY_INLINE Floats along_x(const float* values, Ints index, Floats share) {
  return mix(hn::GatherIndex(floats, values, index), hn::GatherIndex(floats, values + 1, index),
             share);
}

/// Splits a coordinate into the sample below it and the share of the way to the next.
HWY_INLINE Ints below(Floats& g, float first, int size) {
  const Floats kept = hn::Min(hn::Max(g - all(first), all(0)), all(size - 1));
  const Ints low = hn::ConvertTo(ints, kept);
  g = kept - hn::ConvertTo(floats, low);
  return low;
}

HWY_INLINE Floats sample(const Layout& layout, const Samples& field, Floats3 p) {
  const Ints index = below(p.x, field.first.x, field.size.x) +
                     hn::Mul(below(p.y, field.first.y, field.size.y), hn::Set(ints, layout.row)) +
                     hn::Mul(below(p.z, field.first.z, field.size.z), hn::Set(ints, layout.layer));
  const float *back = field.values + layout.index({0, 0, 0}), *front = back + layout.layer;
  return mix(mix(along_x(back, index, p.x), along_x(back + layout.row, index, p.x), p.y),
             mix(along_x(front, index, p.x), along_x(front + layout.row, index, p.x), p.y), p.z);
}

HWY_INLINE Floats3 velocity_at(const Layout& layout, const Samples* flow, const Floats3& p) {
  return {sample(layout, flow[0], p), sample(layout, flow[1], p), sample(layout, flow[2], p)};
}

/// At another field's own samples, `part` is the mean of up to four of its own, which lie in rows.
/// That needs no gathering, but along the grid's sides.
struct Mean {
  std::ptrdiff_t offsets[4];

  Mean(const Layout& layout, const Samples& part, const Samples& field) : offsets{} {
    int turn = 1;
    for (int axis = 0; axis < 3; ++axis) {
      const float apart = field.first[axis] - part.first[axis];
      if (apart == 0) continue;
      for (int n = 0; n < 4; ++n)
        offsets[n] += (n & turn) == 0 ? 0 : apart > 0 ? layout.stride(axis) : -layout.stride(axis);
      turn *= 2;
    }
  }
};

HWY_INLINE Floats mean_at(const float* at, const Mean& mean) {
  return all(0.25F) * ((load(at + mean.offsets[0]) + load(at + mean.offsets[1])) +
                       (load(at + mean.offsets[2]) + load(at + mean.offsets[3])));
}

void advect(const Layout& layout, const Samples* flow, const Samples& field, float dt, int z,
            float* out) {
  const Mean means[]{{layout, flow[0], field}, {layout, flow[1], field}, {layout, flow[2], field}};
  for (int y = 0; y < field.size.y; ++y) {
    for (int x = 0; x < field.size.x; x += lanes) {
      const std::ptrdiff_t i = layout.index({x, y, z});
      const Floats3 p{counting(x + field.first.x), all(y + field.first.y), all(z + field.first.z)};
      const glm::vec3 low = glm::vec3{x, y, z} + field.first;
      const bool at_a_side = low.x == 0 || low.y == 0 || low.z == 0 ||
                             low.x + lanes - 1 >= layout.cells.x || low.y == layout.cells.y ||
                             low.z == layout.cells.z;
      const Floats3 here = at_a_side ? velocity_at(layout, flow, p)
                                     : Floats3{mean_at(flow[0].values + i, means[0]),
                                               mean_at(flow[1].values + i, means[1]),
                                               mean_at(flow[2].values + i, means[2])};
      const Floats3 halfway = add_scaled(p, all(-dt / 2), here);
      store(sample(layout, field, add_scaled(p, all(-dt), velocity_at(layout, flow, halfway))),
            out + i);
    }
  }
}

void carry(const Layout& layout, const Samples* flow, float dt, float* x, float* y, float* z,
           std::size_t count) {
  for (std::size_t i = 0; i < count; i += lanes) {
    const Floats3 p{load(x + i), load(y + i), load(z + i)};
    const Floats3 halfway = add_scaled(p, all(dt / 2), velocity_at(layout, flow, p));
    const Floats3 moved = add_scaled(p, all(dt), velocity_at(layout, flow, halfway));
    store(moved.x, x + i);
    store(moved.y, y + i);
    store(moved.z, z + i);
  }
}

}  // namespace plab::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab::tuned {

HWY_EXPORT(relax);
HWY_EXPORT(apply);
HWY_EXPORT(combine);
HWY_EXPORT(advect);
HWY_EXPORT(carry);

double relax(const Stencils& a, const float* b, const float* x, float weight, float* out) {
  return HWY_DYNAMIC_DISPATCH(relax)(a, b, x, weight, out);
}

double apply(const Stencils& a, const float* b, const float* x, float* out) {
  return HWY_DYNAMIC_DISPATCH(apply)(a, b, x, out);
}

double combine(float* y, float scale, const float* x, float weight, const float* with,
               std::ptrdiff_t begin, std::ptrdiff_t end) {
  return HWY_DYNAMIC_DISPATCH(combine)(y, scale, x, weight, with, begin, end);
}

void advect(const Layout& layout, const Samples* flow, const Samples& field, float dt, int z,
            float* out) {
  HWY_DYNAMIC_DISPATCH(advect)(layout, flow, field, dt, z, out);
}

void carry(const Layout& layout, const Samples* flow, float dt, float* x, float* y, float* z,
           std::size_t count) {
  HWY_DYNAMIC_DISPATCH(carry)(layout, flow, dt, x, y, z, count);
}

}  // namespace plab::tuned
#endif
