/// \file
/// The player's clock. What the user can do to it is in player_commands.cpp.
#include "runtime/playback/player.hpp"

#include <thread>

namespace plab {
namespace {

/// The most steps in one request. Real time is kept down to 60 / 8 pictures per second.
constexpr int step_limit = 8;
/// If an answer takes longer than this, in s, fewer steps are asked for so that the picture moves.
constexpr double slow_reply_seconds = 0.2;
constexpr double short_wait = 0.004;  ///< s
/// How often a paused frame is drawn again, in s, if it has a shader that may have been edited.
constexpr double shader_seconds = 0.5;

bool has_own_shader(const std::shared_ptr<const Frame>& frame) {
  const std::vector<QuadBatch>& batches = frame->draw_list.quad_batches;
  return std::any_of(batches.begin(), batches.end(),
                     [](const QuadBatch& batch) { return !batch.shader.empty(); });
}

}  // namespace

bool Player::update(const Orbit& camera) {
  drawing_ = std::max(drawing_, since_update_.seconds());
  schedule_frame(camera);
  bool fresh = false;
  if (pending_) {
    fresh = fetch(short_wait);
  } else {
    std::this_thread::sleep_for(std::chrono::duration<double>{short_wait});
  }
  // The scene works on the next frame while this one is drawn.
  if (fresh && !paused_) schedule_frame(camera);
  if (fresh && pending_) {
    for (SceneRun& run : runs_) run.wait_for_frame(target_, options_, 0);
  }
  if (const double seconds = since_measured_.seconds(); seconds > 1 && !paused_) {
    factor_ = std::exchange(steps_measured_, 0) * frame_seconds / seconds;
    since_measured_ = {};
  }
  since_update_ = {};
  return fresh;
}

void Player::schedule_frame(const Orbit& camera) {
  if (pending_) return;
  const bool has_input = started_ && send_input();
  if (started_ && target_ == number_ && !paused_ && !stopped()) target_ += steps_due();
  if (last_frame_) target_ = std::min(target_, *last_frame_);
  // Particles that nobody has asked for are not worth a replay.
  const CachedFrame* cached_frame = runs_[0].timeline().find(target_);
  options_ = {camera, inspect_,
              particles_requested_ ||
                  (cached_frame != nullptr ? cached_frame->options.track : !many_particles_)};
  redraw_ = redraw_ || (since_shown_.seconds() > shader_seconds && paused_ &&
                        std::any_of(shown_.begin(), shown_.end(), has_own_shader));
  pending_ = !started_ || has_input || target_ != number_;
  for (std::size_t i = 0; i < runs_.size(); ++i) {
    if (redraw_ && target_ == number_) runs_[i].expire(number_);
    // While it plays, the next frame will be for the new view, and soon enough unless it is slow.
    if (pending_ || (!paused_ && !stopped() && speed_ == 1)) continue;
    if (runs_[i].failure() && runs_[i].failure()->last_good < 0) continue;
    pending_ = runs_[i].wait_for_frame(number_, options_, 0) != shown_[i];
  }
  redraw_ = false;
}

bool Player::send_input() {
  if (stopped()) drag_ = sent_drag_ = std::nullopt;  // Or each move would replay the failure.
  if (queued_.empty() && drag_ == sent_drag_) return false;
  if (const RunFailure* failed = failure(); failed != nullptr && failed->last_good < 0) {
    reset();  // There is no frame to branch from.
    return true;
  }
  for (std::size_t i = 0; i < runs_.size(); ++i) {
    InputEvent input{number_, {}, drag_};
    for (const Change& change : queued_) {
      if (change.variant == i) put_setting(input.changes, panel_setting(change.parameter));
    }
    runs_[i].add(std::move(input));
  }
  queued_.clear();
  sent_drag_ = drag_;
  return true;
}

int Player::steps_due() {
  const double due = std::min<double>(
      frames_behind_ + speed_ * since_request_.seconds() / frame_seconds, max_steps_ + 0.99);
  if (due < 1) return 0;
  int steps = static_cast<int>(due);
  // Not every past frame was drawn. Those that were are reused, except in slow motion.
  const std::optional<int> cached_frame = runs_[0].timeline().at_or_after(number_ + steps);
  if (cached_frame && speed_ == 1 && *cached_frame - number_ < steps + step_limit)
    steps = *cached_frame - number_;
  frames_behind_ = due - steps;
  since_request_ = {};
  drawing_ = 0;
  return steps;
}

bool Player::fetch(double seconds) {
  const RunFailure* failed = failure();
  if (failed != nullptr && failed->located)
    target_ = std::min(target_, std::max(failed->last_good, 0));
  std::vector<std::shared_ptr<const Frame>> next = shown_;
  bool ready = true;
  for (std::size_t i = 0; i < runs_.size(); ++i) {
    const std::optional<RunFailure>& own = runs_[i].failure();
    // With no good frame, the old one stays, and its sliders offer a way back.
    if (own && own->located && own->last_good < 0) continue;
    next[i] = runs_[i].wait_for_frame(target_, options_, seconds);
    ready = ready && next[i];
  }
  if (!ready) return false;

  if (!paused_ && target_ > number_) {
    steps_measured_ += target_ - number_;
    // Fewer steps would not make a slow picture any quicker to draw.
    const bool late = since_request_.seconds() - drawing_ > slow_reply_seconds;
    max_steps_ = std::clamp(max_steps_ + (late ? -2 : 1), 1, step_limit);
  }
  if (!started_) restart_clock();
  shown_ = std::move(next);
  number_ = target_;
  pending_ = false;
  started_ = true;
  since_shown_ = {};
  if (failed == nullptr || failed->last_good >= 0) unconfirmed_ = queued_;
  shown_options_ = options_;
  if (options_.track) {
    particles_requested_ = false;
    many_particles_ = std::any_of(shown_.begin(), shown_.end(), [](const auto& frame) {
      return frame->particles.size() > max_tracked;
    });
  }
  return true;
}

void Player::scrub(int number) {
  number = std::clamp(number, 0, length());
  const std::optional<int> cached_frame = runs_[0].timeline().at_or_before(number);
  go_to(cached_frame && number - *cached_frame < step_limit ? *cached_frame : number);
}

void Player::restart_clock() {
  since_request_ = since_measured_ = {};
  frames_behind_ = 0;
  steps_measured_ = 0;
  factor_ = speed_;
}

std::vector<const Frame*> Player::frames() const {
  std::vector<const Frame*> frames;
  frames.reserve(shown_.size());
  for (const auto& frame : shown_) frames.push_back(frame.get());
  return frames;
}

int Player::length() const {
  return std::min(runs_.front().length(), runs_.back().length());
}

std::optional<double> Player::replayed() const {
  const int position = std::min(runs_.front().position(), runs_.back().position());
  if (!pending_ || position + step_limit >= target_) return std::nullopt;
  return static_cast<double>(position) / target_;
}

const RunFailure* Player::failure() const {
  const RunFailure* earliest = nullptr;
  for (const SceneRun& run : runs_) {
    const std::optional<RunFailure>& own = run.failure();
    if (own && (earliest == nullptr || own->last_good < earliest->last_good)) earliest = &*own;
  }
  return earliest;
}

bool Player::stopped() const {
  const RunFailure* failed = failure();
  return started_ && failed != nullptr && failed->located && number_ >= failed->last_good;
}

}  // namespace plab
