#include "viewer/mouse_controller.hpp"

#include "viewer/orbit_control.hpp"

namespace plab {
namespace {

constexpr double degrees_per_height = 200;  ///< Of a drag across the window.
/// The scale of the forces' arrows follows the largest at once, and shrinks by this in each frame.
constexpr double scale_decay = 0.995;

}  // namespace

const Tracked* pick(const std::vector<Tracked>& particles, const Camera& camera, glm::vec2 pixel,
                    float tolerance) {
  const Tracked* best = nullptr;
  std::pair<float, float> least{tolerance, INFINITY};  // The miss, and then the depth.
  for (const Tracked& particle : particles) {
    const std::optional<glm::vec2> at = camera.project(particle.position);
    if (!at || particle.color.a <= 0) continue;
    const float depth = camera.depth_of(particle.position);
    const float radius = particle.radius * camera.focal_length / depth;
    const std::pair rank{std::max(glm::distance(*at, pixel) - radius, 0.0F), depth};
    if (!(rank < least)) continue;
    least = rank;
    best = &particle;
  }
  return best;
}

Vec3 moved_across(Vec3 point, const Camera& camera, glm::vec2 pixels) {
  const glm::vec2 metres = pixels * camera.depth_of(point) / camera.focal_length;
  return point + Vec3{metres.x * camera.right - metres.y * camera.up};
}

const Frame& MouseController::frame() const {
  const Frames frames = player_.frames();
  return *frames[std::min(viewport_, frames.size() - 1)];
}

void MouseController::select(const std::optional<Selection>& selection) {
  selection_ = selection;
  player_.inspect(selection ? std::optional{selection->id} : std::nullopt);
}

void MouseController::press(glm::vec2 pixel, int button, const Composition& composition) {
  if (state_ == State::dragging || state_ == State::querying) release();
  viewport_ = composition.viewports.size() > 1 && pixel.x > composition.divide() ? 1 : 0;
  camera_ = composition.viewports[viewport_].camera;
  tolerance_ = composition.painter.scaled(8);
  start_ = followed_ = now_ = pixel;
  state_ = button == 0 ? State::pressing : State::panning;
  std::vector<Tracked> selected;
  if (const InspectedParticle* one = inspected_in(frame(), selection_)) selected = {one->particle};
  const Tracked* hit =
      pick(player_.has_particles() ? frame().particles : selected, *camera_, pixel, tolerance_);
  pressed_particle_ = hit == nullptr ? std::nullopt : std::optional{*hit};
}

void MouseController::move(glm::vec2 pixel) {
  if (state_ == State::nothing || state_ == State::picking) return;
  now_ = pixel;
  if (state_ == State::pressing && glm::distance(now_, start_) > tolerance_ / 2) {
    // In the past the answer would take a replay, which a turn of the camera must not wait for.
    const bool quick =
        pressed_particle_ && (player_.number() >= player_.length() ||
                              (selection_ && selection_->id == pressed_particle_->id));
    state_ =
        quick && frame().has_velocities && !player_.stopped() ? State::querying : State::orbiting;
    if (state_ == State::querying) player_.inspect(pressed_particle_->id);
  }
  follow();
}

void MouseController::follow() {
  if (state_ == State::querying && player_.has_inspected(pressed_particle_->id)) {
    const std::optional<InspectedParticle>& answer = frame().inspected;
    const bool draggable = answer && answer->inspection.draggable;
    state_ = draggable ? State::dragging : State::orbiting;
    select(draggable ? Selection{pressed_particle_->id} : selection_);
  }
  const Backdrop backdrop = frame().draw_list.backdrop;
  const glm::vec2 pixels = now_ - followed_;
  if (state_ == State::dragging) {
    player_.set_drag(Drag{pressed_particle_->id,
                          moved_across(pressed_particle_->position, *camera_, now_ - start_)});
  } else if (state_ == State::panning) {
    pan(orbit_, *camera_, pixels, backdrop);
  } else if (state_ == State::orbiting) {
    const Vec2 degrees = degrees_per_height * Vec2{pixels / camera_->size.y};
    turn(orbit_, -degrees.x, degrees.y, backdrop);
  } else {
    return;
  }
  followed_ = now_;
}

void MouseController::release() {
  if (state_ == State::pressing) return click();
  if (state_ == State::querying) {
    state_ = State::orbiting;
    select(selection_);
    follow();
  }
  player_.set_drag(std::nullopt);
  state_ = State::nothing;
}

void MouseController::click() {
  state_ = State::nothing;
  if (pressed_particle_) return select(Selection{pressed_particle_->id});
  if (player_.has_particles()) return select(std::nullopt);
  state_ = State::picking;
  player_.request_particles();
}

bool MouseController::update() {
  const State before = state_;
  if (state_ == State::querying) follow();
  if (state_ == State::picking && player_.has_particles()) {
    const Tracked* hit = pick(frame().particles, *camera_, start_, tolerance_);
    pressed_particle_ = hit == nullptr ? std::nullopt : std::optional{*hit};
    click();
  }
  if (!selection_) return state_ != before;
  if (std::exchange(scaled_for_, player_.number()) != player_.number()) {
    selection_->newtons *= scale_decay;
  }
  for (const Frame* each : player_.frames()) {
    const InspectedParticle* inspected = inspected_in(*each, selection_);
    if (inspected == nullptr) continue;
    for (const NamedForce& force : inspected->inspection.forces) {
      const double size = glm::length(force.force);
      if (std::isfinite(size)) selection_->newtons = std::max(selection_->newtons, size);
    }
  }
  return state_ != before;
}

}  // namespace plab
