#include "runtime/scene_driver.hpp"

#include <fmt/format.h>

#include <map>

#include "core/error.hpp"
#include "scene/simulation_error.hpp"

namespace plab {
namespace {

std::map<std::string, SceneMaker>& scene_makers() {
  static std::map<std::string, SceneMaker> makers;
  return makers;
}

/// The particles of a scene that tracks none: the spheres, ellipsoids and sprites that it draws.
std::vector<Tracked> drawn_particles(const DrawList& list) {
  std::vector<Tracked> particles;
  const auto add = [&](Point centre, float radius, Color color) {
    particles.push_back({static_cast<std::uint32_t>(particles.size()), centre, radius, color});
  };
  for (const Sphere& sphere : list.spheres) add(sphere.centre, sphere.radius, sphere.color);
  for (const Ellipsoid& e : list.ellipsoids) {
    add(e.centre, std::max({e.radii.x, e.radii.y, e.radii.z}), e.color);
  }
  for (const SpriteBatch& batch : list.sprite_batches) {
    for (const Sprite& s : batch.sprites) add(s.centre, std::max(s.size.x, s.size.y) / 2, s.color);
  }
  return particles;
}

const Tracked* find_particle(const std::vector<Tracked>& particles, std::uint32_t id) {
  const auto found = std::find_if(particles.begin(), particles.end(),
                                  [&](const Tracked& particle) { return particle.id == id; });
  return found == particles.end() ? nullptr : &*found;
}

}  // namespace

bool add_scene(const char* name, SceneMaker maker) noexcept {
  return scene_makers().emplace(name, maker).second;
}

SceneDriver::SceneDriver(std::string name, std::uint64_t seed, fs::path ghosts,
                         std::function<void()> before_step)
    : name_{std::move(name)},
      seed_{seed},
      ghosts_{std::move(ghosts)},
      before_step_{std::move(before_step)} {}

Reply SceneDriver::answer(const Request& request) {
  Reply reply;
  std::optional<BadValue> bad_value;
  const auto work = [&] {
    advance(request);
    bad_value = describe(request, reply.frame);
  };
  try {
    if (!setup_) {
      start(request.changes);
    } else {
      for (const Setting& change : request.changes) setup_->change(change);
      if (ghost_ && (request.drag || !ghost_->fits(setup_->declared()))) ghost_.reset();
    }
    // A scene that reaches an unwritten function without having asked first shows nothing.
    if (scene_ && !setup_->written(work)) scene_.reset();
  } catch (const InputError& error) {
    return {Reply::Kind::bad_input, {}, error.what()};
  } catch (const SimulationError& error) {  // The scene has rejected a student's result.
    return {Reply::Kind::bad_value, {}, error.what(), error.culprit};
  }
  number_ += request.steps;
  reply.frame.number = number_;
  reply.frame.parameters = setup_->declared();
  reply.frame.missing = setup_->missing();
  if (ghost_ && scene_ && request.draw)
    reply.frame.ghost = ghost_->view(number_, !setup_->missing().empty());
  if (!ghost_problem_.empty())
    reply.frame.ghost = {.verdict = ghost_problem_, .diverged = true, .visible = true};
  if (bad_value)
    return {Reply::Kind::bad_value, {}, bad_value->explanation(number_), bad_value->particle};
  return reply;
}

void SceneDriver::start(const std::vector<Setting>& settings) {
  const auto maker = scene_makers().find(name_);
  if (maker == scene_makers().end()) {
    throw InputError{fmt::format(
        "no code registers the scene {0}. Its file must end with register_scene<...>(\"{0}\").",
        name_)};
  }
  setup_.emplace(settings, seed_);
  setup_->written([&] { scene_ = maker->second(*setup_); });
  setup_->check_all_used();
  try {
    ghost_ = Ghost::find(ghosts_, name_, seed_, setup_->declared());
  } catch (const InputError& error) {
    ghost_problem_ = fmt::format("There is no ghost: {}", error.what());
  }
  if (scene_ && !setup_->written([&] { compare_with_ghost(0); })) scene_.reset();
}

/// The ghost sees every frame, though the viewer may not.
void SceneDriver::compare_with_ghost(int number) {
  if (!ghost_ || !ghost_->lasts_to(number)) return;
  std::vector<Tracked> particles = scene_->tracked();
  if (!scene_->tracks()) {
    DrawList list;
    scene_->draw(list);
    particles = drawn_particles(list);
  }
  ghost_->compare(number, particles, setup_->unwritten_stages());
}

void SceneDriver::advance(const Request& request) {
  for (int i = 1; i <= request.steps; ++i) {
    if (before_step_) before_step_();
    if (request.drag && find_particle(scene_->tracked(), request.drag->id) != nullptr) {
      scene_->drag(request.drag->id, request.drag->place);
    }
    scene_->step((number_ + i) * frame_seconds);
    compare_with_ghost(number_ + i);
  }
}

/// Every frame is checked: by its particles, and by its picture if it has one.
std::optional<BadValue> SceneDriver::describe(const Request& request, Frame& frame) const {
  DrawList& list = frame.draw_list;
  list.given_viewpoint = viewpoint_of(request.camera);
  frame.probes = scene_->probes();
  frame.particles = scene_->tracked();
  frame.has_velocities = scene_->tracks();
  if (auto bad_value = find_bad_value(frame.particles)) return bad_value;
  if (request.draw || !scene_->tracks()) scene_->draw(list);
  if (auto bad_value = find_bad_value(list, !scene_->tracks())) return bad_value;
  if ((request.track || request.inspect) && !scene_->tracks())
    frame.particles = drawn_particles(list);
  if (request.inspect) inspect(*request.inspect, frame);
  if (!request.track) frame.particles.clear();
  if (!request.draw) list = {};
  return find_bad_value(frame.probes);
}

void SceneDriver::inspect(std::uint32_t id, Frame& frame) const {
  const Tracked* particle = find_particle(frame.particles, id);
  if (particle == nullptr) {
    frame.absent = id;
    return;
  }
  frame.inspected = {*particle, {}};
  try {
    if (frame.has_velocities) frame.inspected->inspection = scene_->inspect(id, frame.draw_list);
  } catch (const NotWritten&) {
    return;  // Looking at a particle must not end the scene.
  }
}

}  // namespace plab
