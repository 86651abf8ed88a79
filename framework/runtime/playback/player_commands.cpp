/// \file
/// What the user can do to a player.
#include "runtime/playback/player.hpp"
#include "runtime/playback/saved_preset.hpp"

namespace plab {

Player::Player(SimulationFactory factory, const RunSettings& settings, int timeline_megabytes)
    : factory_{std::move(factory)},
      timeline_bytes_{static_cast<std::size_t>(timeline_megabytes) << 20U},
      last_frame_{settings.frames} {
  start(variants_of(settings));
  preset_variants_ = runs_.size();
}

void Player::start(const std::vector<RunSettings>& variants) {
  runs_.clear();
  for (const RunSettings& settings : variants) {
    runs_.emplace_back(factory_, settings, timeline_bytes_ / variants.size());
  }
  const auto placeholder = shown_.empty() ? std::make_shared<const Frame>() : shown_[0];
  shown_.resize(variants.size(), placeholder);
  std::erase_if(unconfirmed_,
                [&](const Change& change) { return change.variant >= variants.size(); });
  queued_.clear();
  drag_ = sent_drag_ = std::nullopt;
  number_ = target_ = 0;
  pending_ = started_ = many_particles_ = false;
  restart_clock();
}

std::vector<RunSettings> Player::current_settings() const {
  std::vector<RunSettings> variants;
  for (const SceneRun& run : runs_) variants.push_back(run.settings_at(number_));
  for (const Change& change : queued_) {
    put_setting(variants[change.variant].preset.settings, panel_setting(change.parameter));
  }
  return variants;
}

void Player::reset() {
  start(current_settings());
}

void Player::toggle_versus() {
  start(std::vector<RunSettings>(runs_.size() == 1 ? 2 : 1, current_settings().front()));
}

void Player::reload(SimulationFactory factory, const RunSettings& settings) {
  factory_ = std::move(factory);
  std::vector<RunSettings> variants = current_settings();
  const std::vector<RunSettings> fresh = variants_of(settings);
  if (fresh.size() > std::exchange(preset_variants_, fresh.size())) variants.resize(2, variants[0]);
  for (std::size_t i = 0; i < variants.size(); ++i) {
    std::vector<Setting> merged = fresh[std::min(i, fresh.size() - 1)].preset.settings;
    for (Setting setting : variants[i].preset.settings) {
      if (setting.origin != panel_origin && !setting.origin.starts_with("--")) continue;
      setting.origin = panel_origin;
      merged.push_back(setting);
    }
    variants[i].preset.settings = merged;
    variants[i].seed = settings.seed;
    variants[i].lacks_only_extensions = settings.lacks_only_extensions;
  }
  const int number = paused_ ? target_ : 0;
  start(variants);
  target_ = number;
}

void Player::change(const Parameter& parameter, VariantSide side) {
  const auto is_it = [&](const Parameter& other) {
    return other.number.key == parameter.number.key;
  };
  const std::vector<Parameter> different = differing(parameters(0), parameters(runs_.size() - 1));
  if (side == VariantSide::both && std::any_of(different.begin(), different.end(), is_it))
    side = VariantSide::left;
  for (std::size_t i = 0; i < runs_.size(); ++i) {
    if (runs_.size() > 1 && side == (i == 0 ? VariantSide::right : VariantSide::left)) continue;
    queued_.push_back({i, parameter});
    unconfirmed_.push_back({i, parameter});
  }
  if (!parameter.live) reset();
}

std::vector<Parameter> Player::parameters(std::size_t variant) const {
  std::vector<Parameter> all = shown_.at(variant)->parameters;
  for (const Change& change : unconfirmed_) {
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
  go_to(std::max((paused_ || frames > 0 ? target_ : number_) + frames, 0));
}

void Player::go_to(int number) {
  paused_ = true;
  if (const RunFailure* failed = failure(); failed != nullptr && failed->located) {
    number = std::min(number, std::max(failed->last_good, 0));
  }
  if (number == target_) return;
  target_ = number;
  pending_ = false;
  // A frame that was drawn for another view stands in while a replay makes the right one.
  const auto has_it = [&](const SceneRun& run) { return run.timeline().find(number) != nullptr; };
  if (!started_ || !queued_.empty() || !std::all_of(runs_.begin(), runs_.end(), has_it)) return;
  for (std::size_t i = 0; i < runs_.size(); ++i) {
    const CachedFrame& cached = *runs_[i].timeline().find(number);
    shown_[i] = cached.frame;
    shown_options_ = cached.options;
  }
  number_ = number;
}

void Player::inspect(std::optional<std::uint32_t> id) {
  // The scene may have added to the picture for the last particle. That is not worth a replay.
  if (inspect_ && !id && runs_[0].position() == number_) redraw_ = true;
  inspect_ = id;
}

void Player::set_drag(const std::optional<Drag>& drag) {
  if (drag && !drag_ && paused_) toggle_pause();
  drag_ = drag;
}

}  // namespace plab
