#include "matching.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "10_characters/tuned/matching.cpp"
#include <hwy/foreach_target.h>

#include "common/simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace plab::tuned::HWY_NAMESPACE {

/// A symmetric 4×4 matrix in each lane.
struct Symmetric {
  Floats xx, xy, xz, xw, yy, yz, yw, zz, zw, ww;
};

HWY_INLINE Floats trace(const Symmetric& m) {
  return m.xx + m.yy + (m.zz + m.ww);
}

/// (m / trace m)²
HWY_INLINE Symmetric squared(const Symmetric& m) {
  const Floats k = all(1) / (trace(m) * trace(m));
  using Row = Floats[4];  // NOLINT(*-avoid-c-arrays): std::array drops a vector's attributes.
  const Row x{m.xx, m.xy, m.xz, m.xw}, y{m.xy, m.yy, m.yz, m.yw}, z{m.xz, m.yz, m.zz, m.zw},
      w{m.xw, m.yw, m.zw, m.ww};
  const auto of = [&](const Row& a, const Row& b) HWY_ATTR {
    return k * (hn::MulAdd(a[0], b[0], a[1] * b[1]) + hn::MulAdd(a[2], b[2], a[3] * b[3]));
  };
  return {of(x, x), of(x, y), of(x, z), of(x, w), of(y, y),
          of(y, z), of(y, w), of(z, z), of(z, w), of(w, w)};
}

using Lanes = std::array<float, batch_size>;

/// Stage 1's nearest_rotation(). `matrix` is by columns, and `turn` is x, y, z and w.
HWY_INLINE void nearest_rotations(const std::array<Lanes, 9>& matrix, std::array<Lanes, 4>& turn) {
  for (std::size_t lane = 0; lane < batch_size; lane += lanes) {
    const auto column = [&](std::size_t k) HWY_ATTR {
      return Floats3{load(&matrix[3 * k][lane]), load(&matrix[3 * k + 1][lane]),
                     load(&matrix[3 * k + 2][lane])};
    };
    const Floats3 a = column(0), b = column(1), c = column(2);
    const Floats t = a.x + b.y + c.z;
    const Floats shift = all(2) * hn::Sqrt(dot(a, a) + dot(b, b) + dot(c, c));
    Symmetric m{a.x + a.x - t + shift,
                a.y + b.x,
                a.z + c.x,
                b.z - c.y,
                b.y + b.y - t + shift,
                b.z + c.y,
                c.x - a.z,
                c.z + c.z - t + shift,
                a.y - b.x,
                t + shift + all(1e-10F)};  // So that 0 gives no turn.
    for (int n = 0; n < 24; ++n) {
      m = squared(m);
      if (hn::AllFalse(floats, trace(m) < all(1 - 4e-4F))) break;
    }
    // The column with the greatest diagonal entry.
    Floats best = m.ww, w = m.ww;
    Floats3 v{m.xw, m.yw, m.zw};
    const auto offer = [&](Floats diagonal, const Floats3& xyz, Floats last) HWY_ATTR {
      const auto better = diagonal > best;
      v = {hn::IfThenElse(better, xyz.x, v.x), hn::IfThenElse(better, xyz.y, v.y),
           hn::IfThenElse(better, xyz.z, v.z)};
      w = hn::IfThenElse(better, last, w);
      best = hn::Max(best, diagonal);
    };
    offer(m.xx, {m.xx, m.xy, m.xz}, m.xw);
    offer(m.yy, {m.xy, m.yy, m.yz}, m.yw);
    offer(m.zz, {m.xz, m.yz, m.zz}, m.zw);
    const Floats k = all(1) / hn::Sqrt(hn::MulAdd(w, w, dot(v, v)));
    store(k * v.x, &turn[0][lane]);
    store(k * v.y, &turn[1][lane]);
    store(k * v.z, &turn[2][lane]);
    store(k * w, &turn[3][lane]);
  }
}

void match_batches(const Matching& matching, const characters::Group* groups, Grain* grains) {
  const Matching::Member* members = matching.members.data();
  const Matching::Shape* shapes = matching.shapes.data();
  std::array<Lanes, 9> matrices{};
  std::array<Lanes, 4> turns{};
  std::array<Four, batch_size> centres{};
  for (const std::size_t size : matching.sizes) {
    for (std::size_t lane = 0; lane < size; ++lane) {
      // Σ m·(x̄ − c̄) is 0, so any point may stand for c, and one pass is enough.
      const Matching::Shape& shape = shapes[lane];
      const Four origin = grains[members[shape.begin].grain].position;
      Four centre{0};
      Columns own{0}, spread{0};
      for (std::size_t n = shape.begin; n < shape.end; ++n) {
        const Grain& grain = grains[members[n].grain];
        const Four weighed = (grain.position - origin) * members[n].share;
        centre += weighed;
        own += grain.moment;
        for (int k = 0; k < 3; ++k) spread[k] += weighed * members[n].arm[k];
      }
      centres[lane] = origin + centre;
      const Columns matrix = (own + spread * shape.mass) * shape.scale;
      for (int k = 0; k < 9; ++k) matrices[k][lane] = matrix[k / 3][k % 3];
    }
    nearest_rotations(matrices, turns);
    for (std::size_t lane = 0; lane < size; ++lane) {
      const Matching::Shape& shape = shapes[lane];
      const glm::quat turn{turns[3][lane], turns[0][lane], turns[1][lane], turns[2][lane]};
      const Columns rotation = columns_of(turn);
      const float stiffness = groups[shape.group].stiffness;
      for (std::size_t n = shape.begin; n < shape.end; ++n) {
        Four& position = grains[members[n].grain].position;
        const Four off = centres[lane] - position + times(rotation, Four{members[n].arm, 0});
        position += off * (stiffness * members[n].mobility);
      }
      Grain& first = grains[members[shape.begin].grain];
      if (first.is_driven()) continue;
      first.turn = turn;
      update_moment(first, rotation);
    }
    shapes += size;
  }
}

}  // namespace plab::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab::tuned {

HWY_EXPORT(match_batches);

Matching::Matching(const characters::Body& body, std::span<const Grain> grains) {
  const auto members_of = [&](std::size_t n) { return std::span{body.groups[n].members}; };
  for (const std::vector<std::size_t>& batch : batched(grains, body.groups.size(), members_of)) {
    sizes.push_back(batch.size());
    for (const std::size_t n : batch) {
      const Vec3 centre = moments_of(body.particles, members_of(n)).rest_centre;
      double mass = 0, trace = 1e-30;
      for (const std::size_t i : members_of(n)) mass += body.particles[i].mass;
      Shape& shape = shapes.emplace_back(
          Shape{std::uint32_t(n), std::uint32_t(members.size()), 0, static_cast<float>(mass), 0});
      for (const std::size_t i : members_of(n)) {
        const characters::Particle& p = body.particles[i];
        const Vec3 arm = p.rest.position - centre;
        members.push_back({arm, static_cast<float>(p.mass / mass), static_cast<std::uint32_t>(i),
                           p.driven ? 0.0F : 1.0F});
        trace += p.mass * (glm::dot(arm, arm) + glm::dot(p.radii, p.radii) / 5);
      }
      shape.end = members.size();
      shape.scale = 1 / trace;
    }
  }
}

void Matching::match(std::span<const characters::Group> groups, std::span<Grain> grains) const {
  HWY_DYNAMIC_DISPATCH(match_batches)(*this, groups.data(), grains.data());
}

}  // namespace plab::tuned
#endif
