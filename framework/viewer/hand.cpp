#include "viewer/hand.hpp"

#include "viewer/orbit_control.hpp"
#include "viewer/picking.hpp"

namespace plab {
namespace {

constexpr double degrees_per_height = 200;  ///< Of a drag across the window.
/// The scale of the forces' arrows follows the largest at once, and shrinks by this in each frame.
constexpr double scale_decay = 0.995;

}  // namespace

const Frame& Hand::frame() const {
  const Frames frames = player_.frames();
  return *frames[std::min(pane_, frames.size() - 1)];
}

void Hand::select(const std::optional<Selection>& selection) {
  selection_ = selection;
  player_.inspect(selection ? std::optional{selection->id} : std::nullopt);
}

void Hand::press(glm::vec2 pixel, int button, const Composition& picture) {
  if (doing_ == Doing::dragging || doing_ == Doing::asking) release();
  pane_ = picture.panes.size() > 1 && pixel.x > picture.divide() ? 1 : 0;
  camera_ = picture.panes[pane_].camera;
  slack_ = picture.painter.scaled(8);
  start_ = followed_ = now_ = pixel;
  doing_ = button == 0 ? Doing::pressing : Doing::panning;
  std::vector<Tracked> selected;
  if (const Inspected* one = inspected_in(frame(), selection_)) selected = {one->particle};
  const Tracked* hit =
      pick(player_.has_particles() ? frame().particles : selected, *camera_, pixel, slack_);
  under_ = hit == nullptr ? std::nullopt : std::optional{*hit};
}

void Hand::move(glm::vec2 pixel) {
  if (doing_ == Doing::nothing || doing_ == Doing::picking) return;
  now_ = pixel;
  if (doing_ == Doing::pressing && glm::distance(now_, start_) > slack_ / 2) {
    // In the past the answer would take a replay, which a turn of the camera must not wait for.
    const bool quick = under_ && (player_.number() >= player_.length() ||
                                  (selection_ && selection_->id == under_->id));
    doing_ =
        quick && frame().has_velocities && !player_.stopped() ? Doing::asking : Doing::orbiting;
    if (doing_ == Doing::asking) player_.inspect(under_->id);
  }
  follow();
}

void Hand::follow() {
  if (doing_ == Doing::asking && player_.has_inspected(under_->id)) {
    const std::optional<Inspected>& answer = frame().inspected;
    const bool draggable = answer && answer->inspection.draggable;
    doing_ = draggable ? Doing::dragging : Doing::orbiting;
    select(draggable ? Selection{under_->id} : selection_);
  }
  const Backdrop backdrop = frame().draw_list.backdrop;
  const glm::vec2 pixels = now_ - followed_;
  if (doing_ == Doing::dragging) {
    player_.hold(Drag{under_->id, moved_across(under_->position, *camera_, now_ - start_)});
  } else if (doing_ == Doing::panning) {
    pan(orbit_, *camera_, pixels, backdrop);
  } else if (doing_ == Doing::orbiting) {
    const Vec2 degrees = degrees_per_height * Vec2{pixels / camera_->size.y};
    turn(orbit_, -degrees.x, degrees.y, backdrop);
  } else {
    return;
  }
  followed_ = now_;
}

void Hand::release() {
  if (doing_ == Doing::pressing) return click();
  if (doing_ == Doing::asking) {
    doing_ = Doing::orbiting;
    select(selection_);
    follow();
  }
  player_.hold(std::nullopt);
  doing_ = Doing::nothing;
}

void Hand::click() {
  doing_ = Doing::nothing;
  if (under_) return select(Selection{under_->id});
  if (player_.has_particles()) return select(std::nullopt);
  doing_ = Doing::picking;
  player_.ask_for_particles();
}

bool Hand::update() {
  const Doing before = doing_;
  if (doing_ == Doing::asking) follow();
  if (doing_ == Doing::picking && player_.has_particles()) {
    const Tracked* hit = pick(frame().particles, *camera_, start_, slack_);
    under_ = hit == nullptr ? std::nullopt : std::optional{*hit};
    click();
  }
  if (!selection_) return doing_ != before;
  if (std::exchange(scaled_for_, player_.number()) != player_.number()) {
    selection_->newtons *= scale_decay;
  }
  for (const Frame* each : player_.frames()) {
    const Inspected* inspected = inspected_in(*each, selection_);
    if (inspected == nullptr) continue;
    for (const NamedForce& force : inspected->inspection.forces) {
      const double size = glm::length(force.force);
      if (std::isfinite(size)) selection_->newtons = std::max(selection_->newtons, size);
    }
  }
  return doing_ != before;
}

}  // namespace plab
