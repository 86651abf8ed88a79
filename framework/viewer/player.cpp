#include "viewer/player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "core/error.hpp"

namespace plab {
namespace {

/// Real time can be kept at down to 60 / 8 pictures a second.
constexpr int step_limit = 8;
/// If an answer takes longer than this, in s, fewer steps are asked for so that the picture moves.
constexpr double patience = 0.2;
constexpr std::chrono::duration<double> short_wait{0.004};

void put(std::vector<Setting>& settings, const Setting& setting) {
  std::erase_if(settings, [&](const Setting& old) { return old.key == setting.key; });
  settings.push_back(setting);
}

}  // namespace

Player::Player(const Job& job)
    : job_{job}, simulation_{std::in_place, job}, frame_{simulation_->receive()} {}

bool Player::update() {
  bool fresh = false;
  if (simulation_ && simulation_->busy()) {
    fresh = receive();
  } else {
    std::this_thread::sleep_for(short_wait);
  }
  // The scene works on the next frame while this one is drawn.
  if (simulation_ && !simulation_->busy()) request();
  if (const double seconds = since_measured_.seconds(); seconds > 1 && !paused_) {
    factor_ = std::exchange(steps_measured_, 0) * frame_seconds / seconds;
    since_measured_ = {};
  }
  return fresh;
}

bool Player::receive() {
  try {
    std::optional<Frame> next = simulation_->receive(short_wait.count());
    if (!next) return false;
    steps_measured_ += std::max(next->number - frame_.number, 0);
    if (!changes_.empty() && next->parameters.size() == frame_.parameters.size()) {
      next->parameters = frame_.parameters;  // A slider has moved on since the request.
    }
    frame_ = std::move(*next);
    most_steps_ =
        std::clamp(most_steps_ + (since_request_.seconds() > patience ? -2 : 1), 1, step_limit);
  } catch (const SimulationBroke& error) {
    ever_broke_ = true;
    stop(error);
  } catch (const InputError& error) {
    stop(error);
  }
  advancing_ = false;
  return true;
}

void Player::request() {
  const double due =
      std::min<double>(owed_ + since_request_.seconds() / frame_seconds, most_steps_ + 0.99);
  int steps = paused_ ? std::min(single_steps_, most_steps_) : static_cast<int>(due);
  if (job_.frames) steps = std::clamp(*job_.frames - frame_.number, 0, steps);
  const auto& quads = frame_.draw_list.quad_batches;
  const bool stale = (frame_.draw_list.depends_on_view &&
                      frame_.draw_list.given_viewpoint.eye != viewpoint_of(camera).eye) ||
                     (since_request_.seconds() > 0.5 &&
                      std::any_of(quads.begin(), quads.end(),
                                  [](const QuadBatch& batch) { return !batch.shader.empty(); }));
  if (steps == 0 && changes_.empty() && !stale) return;
  if (paused_) single_steps_ -= steps;
  owed_ = paused_ ? 0 : due - steps;
  since_request_ = {};
  advancing_ = steps > 0;
  simulation_->request(
      {.steps = steps, .draw = true, .changes = std::exchange(changes_, {}), .camera = camera});
}

void Player::stop(const std::exception& error) {
  problem_ = trim(printable(error.what()));
  fmt::print(stderr, "plab: {}\n", problem_);
  simulation_.reset();
}

void Player::restart_clock() {
  since_request_ = since_measured_ = {};
  owed_ = 0;
  steps_measured_ = single_steps_ = 0;
  factor_ = 1;
}

void Player::toggle_pause() {
  paused_ = !paused_;
  restart_clock();
}

void Player::step() {
  paused_ = true;
  ++single_steps_;
}

void Player::reset() {
  simulation_.emplace(job_);
  changes_.clear();
  problem_.clear();
  advancing_ = true;
  restart_clock();
}

void Player::change(const Parameter& parameter) {
  const Setting setting{parameter.number.key, parameter.typed(), "the panel"};
  put(job_.preset.settings, setting);
  for (Parameter& shown : frame_.parameters) {
    if (shown.number.key == setting.key) shown = parameter;
  }
  if (parameter.live) {
    put(changes_, setting);
  } else {
    reset();
  }
}

}  // namespace plab
