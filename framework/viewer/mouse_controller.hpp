#pragma once

#include "runtime/playback/player.hpp"
#include "viewer/composition.hpp"

namespace plab {

/// The nearest particle that covers a pixel, or else the one that misses it by least, if that is
/// within `tolerance` pixels. Null if there is none.
const Tracked* pick(const std::vector<Tracked>& particles, const Camera& camera, glm::vec2 pixel,
                    float tolerance);

/// Where a point goes if its picture moves by `pixels`, and its depth stays the same.
Vec3 moved_across(Vec3 point, const Camera& camera, glm::vec2 pixels);

/// What the mouse does in the 3D picture. A click selects a particle. A drag moves the particle
/// that it starts on, if the scene allows that, and otherwise the camera.
class MouseController {
 public:
  /// They must outlive it.
  MouseController(Player& player, Orbit& orbit) : player_{player}, orbit_{orbit} {}

  /// `button` is 0 for the left one.
  void press(glm::vec2 pixel, int button, const Composition& composition);
  void move(glm::vec2 pixel);
  void release();
  /// Follows the player's latest frame. True if the selection has changed.
  bool update();

  const std::optional<Selection>& selection() const { return selection_; }
  void select(const std::optional<Selection>& selection);

 private:
  enum class State {
    nothing,
    pressing,  ///< It has not moved enough to be a drag.
    querying,  ///< Whether the particle under it can be dragged.
    dragging,
    orbiting,
    panning,
    picking,  ///< The click waits for a frame with particles.
  };

  const Frame& frame() const;
  void follow();
  void click();

  Player& player_;
  Orbit& orbit_;
  std::optional<Selection> selection_;

  int scaled_for_ = 0;  ///< The frame at which the arrows' scale last shrank.

  State state_ = State::nothing;
  std::size_t viewport_ = 0;
  std::optional<Camera> camera_;  ///< Of that viewport, at the press.
  float tolerance_ = 0;           ///< In pixels.
  glm::vec2 start_{}, followed_{}, now_{};
  std::optional<Tracked> pressed_particle_;
};

}  // namespace plab
