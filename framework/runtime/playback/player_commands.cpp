/// \file
/// What the user can do to a player.
#include "runtime/playback/player.hpp"
#include "runtime/playback/saved_preset.hpp"

namespace plab {

Player::Player(const Job& job) : last_frame_{job.frames} {
  start(variants_of(job));
  preset_variants_ = takes_.size();
}

void Player::start(const std::vector<Job>& jobs) {
  takes_.clear();
  for (const Job& job : jobs) {
    takes_.emplace_back(job,
                        (static_cast<std::size_t>(job.timeline_megabytes) << 20U) / jobs.size());
  }
  const auto stand_in = shown_.empty() ? std::make_shared<const Frame>() : shown_[0];
  shown_.resize(jobs.size(), stand_in);
  std::erase_if(asked_, [&](const Change& change) { return change.variant >= jobs.size(); });
  queued_.clear();
  held_ = cued_drag_ = std::nullopt;
  number_ = goal_ = 0;
  pending_ = started_ = many_particles_ = false;
  restart_clock();
}

std::vector<Job> Player::present_jobs() const {
  std::vector<Job> jobs;
  for (const Take& take : takes_) jobs.push_back(take.job_at(number_));
  for (const Change& change : queued_) {
    put_setting(jobs[change.variant].preset.settings, panel_setting(change.parameter));
  }
  return jobs;
}

void Player::reset() {
  start(present_jobs());
}

void Player::toggle_versus() {
  start(std::vector<Job>(takes_.size() == 1 ? 2 : 1, present_jobs().front()));
}

void Player::reload(const Job& job) {
  std::vector<Job> jobs = present_jobs();
  const std::vector<Job> fresh = variants_of(job);
  if (fresh.size() > std::exchange(preset_variants_, fresh.size())) jobs.resize(2, jobs[0]);
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    std::vector<Setting> settings = fresh[std::min(i, fresh.size() - 1)].preset.settings;
    for (Setting setting : jobs[i].preset.settings) {
      if (setting.origin != panel_origin && !setting.origin.starts_with("--")) continue;
      setting.origin = panel_origin;
      settings.push_back(setting);
    }
    jobs[i].preset.settings = settings;
    jobs[i].hosted = job.hosted;
    jobs[i].seed = job.seed;
  }
  const int number = paused_ ? goal_ : 0;
  start(jobs);
  goal_ = number;
}

void Player::change(const Parameter& parameter, Side side) {
  const auto is_it = [&](const Parameter& other) {
    return other.number.key == parameter.number.key;
  };
  const std::vector<Parameter> apart = differing(parameters(0), parameters(takes_.size() - 1));
  if (side == Side::both && std::any_of(apart.begin(), apart.end(), is_it)) side = Side::left;
  for (std::size_t i = 0; i < takes_.size(); ++i) {
    if (takes_.size() > 1 && side == (i == 0 ? Side::right : Side::left)) continue;
    queued_.push_back({i, parameter});
    asked_.push_back({i, parameter});
  }
  if (!parameter.live) reset();
}

std::vector<Parameter> Player::parameters(std::size_t variant) const {
  std::vector<Parameter> all = shown_.at(variant)->parameters;
  for (const Change& change : asked_) {
    for (Parameter& parameter : all) {
      if (change.variant != variant || change.parameter.number.key != parameter.number.key)
        continue;
      parameter = change.parameter;
    }
  }
  return all;
}

void Player::toggle_pause() {
  paused_ = !paused_;
  restart_clock();
}

void Player::set_speed(double speed) {
  speed_ = speed;
  restart_clock();
}

void Player::step(int frames) {
  go_to(std::max((paused_ || frames > 0 ? goal_ : number_) + frames, 0));
}

void Player::go_to(int number) {
  paused_ = true;
  if (const Breakdown* broke = breakdown(); broke != nullptr && broke->settled) {
    number = std::min(number, std::max(broke->last_good, 0));
  }
  if (number == goal_) return;
  goal_ = number;
  pending_ = false;
  // A frame that was drawn for another view stands in while a replay makes the right one.
  const auto has_it = [&](const Take& take) { return take.timeline().find(number) != nullptr; };
  if (!started_ || !queued_.empty() || !std::all_of(takes_.begin(), takes_.end(), has_it)) return;
  for (std::size_t i = 0; i < takes_.size(); ++i) {
    const Still& still = *takes_[i].timeline().find(number);
    shown_[i] = still.frame;
    shown_view_ = still.view;
  }
  number_ = number;
}

void Player::inspect(std::optional<std::uint32_t> id) {
  // The scene may have added to the picture for the last particle. That is not worth a replay.
  if (inspect_ && !id && takes_[0].position() == number_) redraw_ = true;
  inspect_ = id;
}

void Player::hold(const std::optional<Drag>& drag) {
  if (drag && !held_ && paused_) toggle_pause();
  held_ = drag;
}

}  // namespace plab
