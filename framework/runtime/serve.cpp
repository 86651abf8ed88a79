/// \file
/// The main function of a lab's module of scenes: it runs one scene and answers requests.
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <map>

#include "core/error.hpp"
#include "core/parallel.hpp"
#include "runtime/finite_check.hpp"
#include "runtime/ghost.hpp"
#include "runtime/simulation.hpp"
#include "runtime/tracking.hpp"
#include "runtime/wire.hpp"

namespace plab {
namespace {

std::map<std::string, SceneMaker>& scene_makers() {
  static std::map<std::string, SceneMaker> makers;
  return makers;
}

const Tracked* find_particle(const std::vector<Tracked>& particles, std::uint32_t id) {
  const auto found = std::find_if(particles.begin(), particles.end(),
                                  [&](const Tracked& particle) { return particle.id == id; });
  return found == particles.end() ? nullptr : &*found;
}

class Server {
 public:
  Server(std::string name, std::uint64_t seed, fs::path ghosts)
      : name_{std::move(name)}, seed_{seed}, ghosts_{std::move(ghosts)} {}

  Reply answer(const Request& request) {
    Reply reply;
    std::optional<Unsound> unsound;
    const auto work = [&] {
      advance(request);
      unsound = describe(request, reply.frame);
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
    } catch (const SimulationError& error) {  // A scene has found a student's answer to be wild.
      return {Reply::Kind::broken, {}, error.what(), error.culprit};
    }
    number_ += request.steps;
    reply.frame.number = number_;
    reply.frame.parameters = setup_->declared();
    reply.frame.missing = setup_->missing();
    if (ghost_ && scene_ && request.draw)
      reply.frame.ghost = ghost_->view(number_, !setup_->missing().empty());
    if (!ghost_problem_.empty()) reply.frame.ghost = {ghost_problem_, true, true, {}, {}, {}};
    if (unsound) return {Reply::Kind::broken, {}, unsound->explanation(number_), unsound->particle};
    return reply;
  }

 private:
  void start(const std::vector<Setting>& settings) {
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
    if (scene_ && !setup_->written([&] { show_to_ghost(0); })) scene_.reset();
  }

  /// The ghost sees every frame, though the viewer may not.
  void show_to_ghost(int number) {
    if (!ghost_ || !ghost_->lasts_to(number)) return;
    std::vector<Tracked> particles = scene_->tracked();
    if (!scene_->tracks()) {
      DrawList list;
      scene_->draw(list);
      particles = drawn_particles(list);
    }
    ghost_->compare(number, particles, setup_->unwritten_stages());
  }

  void advance(const Request& request) {
    for (int i = 1; i <= request.steps; ++i) {
      alarm(max_frame_seconds);
      if (request.drag && find_particle(scene_->tracked(), request.drag->id) != nullptr) {
        scene_->drag(request.drag->id, request.drag->place);
      }
      scene_->step((number_ + i) * frame_seconds);
      show_to_ghost(number_ + i);
    }
  }

  /// Every frame is checked: by its particles, and by its picture if it has one.
  std::optional<Unsound> describe(const Request& request, Frame& frame) const {
    DrawList& list = frame.draw_list;
    list.given_viewpoint = viewpoint_of(request.camera);
    frame.probes = scene_->probes();
    frame.particles = scene_->tracked();
    frame.has_velocities = scene_->tracks();
    if (auto unsound = first_unsound(frame.particles)) return unsound;
    if (request.draw || !scene_->tracks()) scene_->draw(list);
    if (auto unsound = first_unsound(list, !scene_->tracks())) return unsound;
    if ((request.track || request.inspect) && !scene_->tracks())
      frame.particles = drawn_particles(list);
    if (request.inspect) inspect(*request.inspect, frame);
    if (!request.track) frame.particles.clear();
    if (!request.draw) list = {};
    return first_unsound(frame.probes);
  }

  void inspect(std::uint32_t id, Frame& frame) const {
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

  std::string name_;
  std::uint64_t seed_;
  fs::path ghosts_;
  std::optional<Ghost> ghost_;
  std::string ghost_problem_;
  std::optional<Setup> setup_;
  std::unique_ptr<Scene> scene_;
  int number_ = 0;
};

bool send(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(channel_descriptor, bytes.data(), bytes.size());
    if (count <= 0) return false;
    bytes.remove_prefix(count);
  }
  return true;
}

}  // namespace

bool add_scene(const char* name, SceneMaker maker) noexcept {
  return scene_makers().emplace(name, maker).second;
}

}  // namespace plab

/// Arguments: SCENE SEED THREADS GHOSTS, where GHOSTS is a folder or empty.
extern "C" int plab_module_main(int count, char** arguments) {
  using namespace plab;
  if (count != 5) return exit_bad_input;
  set_thread_count(std::atoi(arguments[3]));
  Server server{arguments[1], std::strtoull(arguments[2], nullptr, 10), arguments[4]};
  KnownMeshes known;
  std::string received;
  std::array<char, 4096> buffer{};
  for (;;) {
    alarm(0);
    const ssize_t size = read(channel_descriptor, buffer.data(), buffer.size());
    if (size <= 0) return exit_done;
    received.append(buffer.data(), size);
    while (const auto request = take_request(received)) {
      alarm(max_frame_seconds);
      const Reply reply = server.answer(*request);
      alarm(0);
      if (!send(encode(reply, known))) return exit_done;
    }
  }
}
