#include "pairs.hpp"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "10_characters/tuned/pairs.cpp"
#include <hwy/foreach_target.h>

#include "common/simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace plab::tuned::HWY_NAMESPACE {

using Items = PairFinder::Items;

HWY_INLINE Floats3 load(const std::array<std::vector<float>, 3>& lists, std::size_t first) {
  return {load(&lists[0][first]), load(&lists[1][first]), load(&lists[2][first])};
}

HWY_INLINE Floats3 all(const std::array<std::vector<float>, 3>& lists, std::size_t i) {
  return all(lists[0][i], lists[1][i], lists[2][i]);
}

/// A bit for each item from `first` on that is `near` to item i, and of a kind to collide with it.
HWY_INLINE unsigned meeting(const Items& items, std::size_t i, std::size_t first,
                            hn::Mask<decltype(floats)> near) {
  const Ints shared =
      hn::Or(hn::And(hn::Set(ints, items.meets[i]), hn::LoadU(ints, &items.kinds[first])),
             hn::And(hn::Set(ints, items.kinds[i]), hn::LoadU(ints, &items.meets[first])));
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(ints, hn::AndNot(shared == hn::Zero(ints), hn::RebindMask(ints, near)),
                    bits.data());
  return bits[0];
}

void find_pairs(PairFinder& finder, const Grain* grains, std::size_t count) {
  constexpr std::size_t run = PairFinder::run;
  const Items &balls = finder.balls, &boxes = finder.boxes;
  const auto offer = [&](std::uint32_t i, std::uint32_t j) HWY_ATTR {
    if (j <= i || (grains[i].is_driven() && grains[j].is_driven())) return;
    const Four d = finder.rest_positions[i] - finder.rest_positions[j];
    const float reach = grains[i].envelope + grains[j].envelope;
    if (balls.kinds[i] == balls.kinds[j] && tuned::dot(d, d) < reach * reach) return;
    finder.pairs.push_back({i, j});
  };
  for (std::size_t box = 0; box * run < count; ++box) {
    std::size_t found = 0;
    const Floats3 middle = all(boxes.centres, box), size = all(boxes.sizes, box);
    for (std::size_t first = box / run * run; first < boxes.kinds.size(); first += lanes) {
      const Floats3 d = load(boxes.centres, first) - middle, other = load(boxes.sizes, first);
      const auto near =
          hn::And(hn::Abs(d.x) <= size.x + other.x,
                  hn::And(hn::Abs(d.y) <= size.y + other.y, hn::Abs(d.z) <= size.z + other.z));
      for (unsigned bits = meeting(boxes, box, first, near); bits != 0; bits &= bits - 1)
        finder.near_boxes[found++] = first + std::countr_zero(bits);
    }
    for (std::size_t i = box * run; i < std::min((box + 1) * run, count); ++i) {
      const Floats3 centre = all(balls.centres, i);
      for (const std::size_t other : std::span{finder.near_boxes.data(), found}) {
        for (std::size_t first = other * run; first < (other + 1) * run; first += lanes) {
          const Floats3 d = load(balls.centres, first) - centre;
          const Floats reach = load(&balls.sizes[0][first]) + all(balls.sizes[0][i]);
          for (unsigned bits = meeting(balls, i, first, dot(d, d) <= reach * reach); bits != 0;
               bits &= bits - 1)
            offer(i, first + std::countr_zero(bits));
        }
      }
    }
  }
}

}  // namespace plab::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab::tuned {

HWY_EXPORT(find_pairs);

PairFinder::Items::Items(std::size_t count) : kinds((count + run - 1) / run * run), meets{kinds} {
  centres.fill(std::vector<float>(kinds.size()));
  sizes = centres;
}

PairFinder::PairFinder(const characters::Solver& solver)
    : balls{solver.materials().size()},
      boxes{balls.kinds.size() / run},
      near_boxes(boxes.kinds.size()) {
  for (std::size_t i = 0; i < solver.materials().size(); ++i) {
    boxes.kinds[i / run] |= balls.kinds[i] = solver.materials()[i].category;
    boxes.meets[i / run] |= balls.meets[i] = solver.materials()[i].collides_with;
    rest_positions.push_back(four(solver.body.particles[i].rest.position));
  }
  pairs.reserve(16 * rest_positions.size());
}

void PairFinder::find(std::span<const Grain> grains) {
  for (std::size_t box = 0; box * run < grains.size(); ++box) {
    Four low{INFINITY}, high{-INFINITY};
    for (std::size_t i = box * run; i < std::min((box + 1) * run, grains.size()); ++i) {
      const Four half_way = grains[i].velocity * static_cast<float>(frame_seconds / 2);
      const Four centre = grains[i].position + half_way;
      const float radius = 1.1F * grains[i].envelope + std::sqrt(dot(half_way, half_way));
      for (int k = 0; k < 3; ++k) balls.centres[k][i] = centre[k];
      balls.sizes[0][i] = radius;
      low = glm::min(low, centre - radius);
      high = glm::max(high, centre + radius);
    }
    for (int k = 0; k < 3; ++k) {
      boxes.centres[k][box] = (high[k] + low[k]) / 2;
      boxes.sizes[k][box] = (high[k] - low[k]) / 2;
    }
  }
  pairs.clear();
  HWY_DYNAMIC_DISPATCH(find_pairs)(*this, grains.data(), grains.size());
}

}  // namespace plab::tuned
#endif
