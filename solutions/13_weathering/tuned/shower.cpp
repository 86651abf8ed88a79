#include "shower.hpp"

#include <utility>

#include "common/blocks.hpp"
#include "core/error.hpp"

namespace plab::tuned {
namespace {

using namespace weathering;

constexpr std::size_t tons_per_trail = 128, trails_per_batch = 64;
constexpr int most_hits = 200;
/// Marks that end a path: the γ-ton is lost, or it settles on the surfel before the mark.
constexpr std::uint32_t lost = UINT32_MAX, settles = UINT32_MAX - 1;

}  // namespace

std::size_t reference_shower(const World& world, Skin& skin, const Downpour& downpour,
                             std::span<const Rule> rules) {
  std::size_t hits = 0;
  constexpr std::size_t batch = tons_per_trail * trails_per_batch;
  for (std::size_t first = 0; first < downpour.count; first += batch) {
    std::vector<std::vector<Stop>> paths(std::min(batch, downpour.count - first));
    parallel_blocks(paths.size(), 16, [&](std::size_t begin, std::size_t end) {
      for (std::size_t i = begin; i < end; ++i) {
        Random random{downpour.seed, first + i};
        paths[i] = trace(world, skin, downpour.ray(random), downpour.chances, random);
      }
    });
    for (const std::vector<Stop>& path : paths) {
      deliver(downpour.load, path, rules, skin.surfels);
      hits += path.size();
    }
  }
  return hits;
}

Shower::Shower(const Mesh& mesh, std::function<Vec3(const Hit&)> lean, Skin& skin)
    : index_{std::make_shared<const Mesh>(mesh)},
      lean_{std::move(lean)},
      skin_{skin},
      finder_{skin} {
  normals_.reserve(mesh.faces.size());
  for (std::size_t face = 0; face < mesh.faces.size(); ++face) {
    const Triangle t = mesh.triangle(face);
    const Vec3 across = glm::cross(t.b - t.a, t.c - t.a);
    normals_.push_back(glm::length(across) > 0 ? glm::normalize(across) : Vec3{0});
  }
}

/// To wait for the face's exact normal would take a tenth of all the time. So the hit has Embree's,
/// which tells an overhang well enough, until trace() comes round to it again.
std::optional<Hit> Shower::cast(Vec3 from, Vec3 to, std::size_t& face) const {
  const std::optional<Crossing> crossing = index_.first_crossing(from, to);
  if (!crossing || crossing->face_normal == glm::vec3{0}) return std::nullopt;
  face = crossing->face;
  __builtin_prefetch(&normals_[face].x);
  __builtin_prefetch(&normals_[face].z);
  const Vec3 across = crossing->face_normal;
  return Hit{glm::mix(from, to, crossing->share),
             across * std::copysign(1 / glm::length(across), glm::dot(across, from - to))};
}

/// Lab 13's flow(), with no call through a std::function for each cast.
std::optional<Hit> Shower::flow(const World& world, const Hit& at, Random& random,
                                std::size_t& face) const {
  const Vec3 lean = lean_ ? lean_(at) : Vec3{0};
  const Vec3 pull = down_ + lean + world.wander * anywhere_(random);
  const Vec3 along = pull - glm::dot(pull, at.normal) * at.normal;
  if (glm::dot(along, along) < 1e-18) return at;
  const Vec3 stride = world.stride * glm::normalize(along);
  const Vec3 a = at.position + world.lift * at.normal, b = a + stride;
  const Vec3 c = b - (world.lift + world.stride) * at.normal;
  std::optional<Hit> next = cast(a, b, face);
  if (!next) next = cast(b, c, face);
  if (!next) next = cast(c, c - 2.0 * stride, face);
  if (next && !(glm::dot(next->normal, down_) > world.cling)) return next;
  return fly_parabola(world, {next ? next->position + world.lift * next->normal : b, Vec3{0}});
}

void Shower::trace(const Downpour& downpour, std::size_t begin, std::size_t end,
                   Trail& trail) const {
  struct Ton {
    Random random{0};
    Chances chances;
    std::size_t number = 0, face = 0;
  };
  Ton ton;
  World world = world_;
  world.cast = [this, &ton](Vec3 from, Vec3 to) { return cast(from, to, ton.face); };
  std::array<Ton, tons_per_trail> tons;
  std::array<Hit, tons_per_trail> hits;
  std::array<std::uint32_t, tons_per_trail> surfels, lengths{};
  const std::size_t room = world_.most_hits + 1;  // For each one's stops, until they are packed.
  const auto note = [&](std::uint32_t stop) {
    trail.stops[ton.number * room + lengths[ton.number]++] = stop;
  };
  const auto& ray = downpour.quick_ray ? downpour.quick_ray : downpour.ray;
  std::size_t flying = 0;
  for (std::size_t i = begin; i < end; ++i) {
    ton = {Random{downpour.seed, i}, downpour.chances, i - begin};
    if (const std::optional<Hit> hit = fly_straight(world, ray(ton.random))) {
      tons[flying] = ton;
      hits[flying++] = *hit;
    }
  }
  trail.hits = 0;
  for (int round = 1; flying > 0; ++round) {
    trail.hits += flying;
    for (std::size_t i = 0; i < flying; ++i) {
      const Vec3 normal = normals_[tons[i].face];
      hits[i].normal = normal * std::copysign(1.0, glm::dot(normal, hits[i].normal));
    }
    finder_.find({hits.data(), flying}, {surfels.data(), flying});
    for (std::size_t i = 0, count = std::exchange(flying, 0); i < count; ++i) {
      if (i + 1 < count && surfels[i + 1] != SurfelFinder::none) {
        __builtin_prefetch(&reflectances_[surfels[i + 1]].straight);
        __builtin_prefetch(&reflectances_[surfels[i + 1]].flow);
      }
      ton = tons[i];
      const bool found = surfels[i] != SurfelFinder::none;
      ton.chances = after_hit(ton.chances, found ? reflectances_[surfels[i]] : Reflectance{});
      Stop stop{.hit = hits[i],
                .motion = round == world_.most_hits ? Motion::settled
                                                    : draw_motion(ton.chances, ton.random)};
      if (stop.motion == Motion::straight || stop.motion == Motion::parabolic)
        stop.velocity = rebound(world, stop.hit, ton.random).velocity;
      if (found) note(surfels[i]);
      if (const std::optional<Hit> next = stop.motion == Motion::flow
                                              ? flow(world, stop.hit, ton.random, ton.face)
                                              : next_hit(world, stop, ton.random)) {
        tons[flying] = ton;
        hits[flying++] = *next;
      } else {
        note(found && stop.motion == Motion::settled ? settles : lost);
      }
    }
  }
  trail.length = 0;
  for (std::size_t n = 0; n < end - begin; ++n) {
    for (std::size_t k = 0; k < lengths[n]; ++k)
      trail.stops[trail.length++] = trail.stops[n * room + k];
  }
}

void Shower::deliver(const Trail& trail, const Amounts& load, std::span<const Rule> rules) {
  constexpr std::size_t look_ahead = 12;
  const std::span stops{trail.stops.data(), trail.length};
  Amounts ton = load;
  for (std::size_t n = 0; n < stops.size(); ++n) {
    if (n + look_ahead < stops.size() && stops[n + look_ahead] < settles) {
      const Amounts& soon = skin_.surfels[stops[n + look_ahead]].amounts;
      __builtin_prefetch(&soon.front());
      __builtin_prefetch(&soon.back());
    }
    if (stops[n] >= settles) {
      for (std::size_t s = 0; s < substance_count && stops[n] == settles; ++s)
        skin_.surfels[stops[n - 1]].amounts[s] += ton[s];
      ton = load;
      continue;
    }
    Amounts& held = skin_.surfels[stops[n]].amounts;
    const auto amount = [&](Slot slot) -> double& {
      return (slot.on_ton ? ton : held)[slot.substance];
    };
    for (const Rule& rule : rules) {
      double& source = amount(rule.from);
      if (source == 0) continue;
      double k = rule.rate;
      for (const Slot& slot : rule.with) k *= amount(slot);
      for (const Slot& slot : rule.without) k *= std::exp(-amount(slot));
      const double moved = source * (1 - std::exp(-k));
      source -= moved;
      if (rule.to) amount(*rule.to) += moved;
    }
  }
}

std::size_t Shower::fall(const World& world, const Downpour& downpour,
                         std::span<const Rule> rules) {
  if (world.most_hits > most_hits) throw InputError{"a tuned γ-ton makes at most 200 hits."};
  world_ = {{},           world.gravity,    world.range,    world.lift,
            world.speed,  world.chord_time, world.chords,   world.stride,
            world.wander, world.cling,      world.most_hits};
  down_ = glm::normalize(world.gravity);
  reflectances_.resize(skin_.surfels.size());
  parallel_blocks(reflectances_.size(), 8192, [&](std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) reflectances_[i] = skin_.surfels[i].reflectance;
  });
  trails_.resize(2 * trails_per_batch);
  for (Trail& trail : trails_) trail.stops.resize(tons_per_trail * (world.most_hits + 1));

  // While the threads trace one batch, one of them delivers the batch before.
  constexpr std::size_t batch = tons_per_trail * trails_per_batch;
  std::size_t hits = 0;
  for (std::size_t first = 0; first < downpour.count + batch; first += batch) {
    Trail* tracing = &trails_[first / batch % 2 * trails_per_batch];
    const Trail* traced = &trails_[(first / batch + 1) % 2 * trails_per_batch];
    for_each_task(trails_per_batch + 1, [&](std::size_t task) {
      for (std::size_t n = 0; task == 0 && first > 0 && n < trails_per_batch; ++n) {
        deliver(traced[n], downpour.load, rules);
        hits += traced[n].hits;
      }
      if (task == 0) return;
      const std::size_t begin = std::min(first + (task - 1) * tons_per_trail, downpour.count);
      trace(downpour, begin, std::min(begin + tons_per_trail, downpour.count), tracing[task - 1]);
    });
  }
  return hits;
}

}  // namespace plab::tuned
