#include "runtime/playback/scene_run.hpp"

#include "core/error.hpp"
#include "support/stopwatch.hpp"

namespace plab {
namespace {

/// A replay goes in chunks of this many frames, so that its progress can be shown.
constexpr int replay_chunk = 30;
/// A replay to a missing frame draws this many before it too, for the user's next steps back.
constexpr int frames_drawn_before = 12;

}  // namespace

std::shared_ptr<const Frame> SceneRun::wait_for_frame(int number, const FrameOptions& options,
                                                      double seconds) {
  for (const Stopwatch working;;) {
    if (failure_ && !failure_->located) {
      send_request(failure_->last_good + 1, options);
    } else if (replay_fails_) {
      const auto nearest = timeline_.at_or_after(number);
      return nearest ? timeline_.find(*nearest)->frame : nullptr;
    } else if (failure_ && number > failure_->last_good) {
      return nullptr;
    } else if (const CachedFrame* cached = timeline_.find(number);
               cached != nullptr && cached->satisfies(options) && expired_ != number) {
      return cached->frame;
    } else {
      send_request(number, options);
    }
    if (working.seconds() >= seconds) return nullptr;
    if (simulation_) receive_frame(seconds - working.seconds());
  }
}

void SceneRun::send_request(int number, const FrameOptions& options) {
  const auto has_input_by = [&](int frame) {
    return inputs_sent_ < inputs_.size() && inputs_[inputs_sent_].frame <= frame;
  };

  if (!simulation_ || position_ > number) {
    settings_.preset.camera = options.camera;
    position_ = 0;
    inputs_sent_ = 0;
    simulation_.reset();
    try {
      simulation_ = factory_(settings_);
    } catch (const InputError& error) {
      return fail(error, false);
    }
    simulation_->request(first_request(settings_, options.track && number == 0));
    drawing_.reset();
    if (number == 0 && !has_input_by(0)) drawing_ = {options.camera, std::nullopt, options.track};
  } else if (!simulation_->busy()) {
    Request request{.camera = options.camera};
    for (; has_input_by(position_); ++inputs_sent_) {
      const std::vector<Setting>& changes = inputs_[inputs_sent_].changes;
      request.changes.insert(request.changes.end(), changes.begin(), changes.end());
    }
    if (inputs_sent_ > 0) request.drag = inputs_[inputs_sent_ - 1].drag;
    int stop = std::min(number, position_ + replay_chunk);
    const CachedFrame* cached_frame = timeline_.find(number);
    const bool lacking = cached_frame == nullptr ||
                         (options.inspect && cached_frame->options.inspect != options.inspect);
    const bool fills_gap = number < length_ && lacking && (!failure_ || failure_->located);
    const int first_drawn = fills_gap ? number - frames_drawn_before : number;
    stop = std::min(stop, std::max(first_drawn, position_ + 1));
    if (position_ < length_) stop = std::min(stop, length_);  // What is printed after that is new.
    if (has_input_by(stop)) stop = inputs_[inputs_sent_].frame;
    request.steps = stop - std::exchange(position_, stop);
    // A frame shows the changes that were made at it, so it waits for them.
    request.draw = stop >= first_drawn && !has_input_by(stop);
    drawing_ = request.draw ? std::optional{options} : std::nullopt;
    request.track = request.draw && options.track;
    if (request.draw) request.inspect = options.inspect;
    simulation_->request(request);
  } else {
    return;
  }
  simulation_->mute(failure_ || (position_ <= length_ && length_ > 0));
  since_request_ = {};
}

void SceneRun::receive_frame(double seconds) {
  try {
    std::optional<Frame> frame = simulation_->receive(seconds);
    if (!frame || !drawing_) return;
    timeline_.keep({std::make_shared<const Frame>(std::move(*frame)), *drawing_});
    length_ = std::max(length_, position_);
    if (expired_ == position_) expired_.reset();
    if (!failure_ || failure_->located) return;
    failure_->last_good = position_;
    // Code that reads the clock, or memory that it does not own, may not break a second time.
    failure_->located = position_ >= known_bad_;
  } catch (const SimulationError& error) {
    // To look for a hang would take as long again.
    fail(error, since_request_.seconds() < max_frame_seconds);
  } catch (const InputError& error) {
    fail(error, false);
  }
}

void SceneRun::fail(const std::exception& error, bool searchable) {
  simulation_.reset();
  if (failure_ && failure_->located) {
    replay_fails_ = true;
    return;
  }
  const int last_good =
      failure_ ? failure_->last_good : timeline_.at_or_before(position_).value_or(-1);
  const auto* failed = dynamic_cast<const SimulationError*>(&error);
  const bool located = failure_ || !searchable || position_ <= last_good + 1;
  replay_fails_ = located && (last_good < 0 || last_good >= position_);
  failure_ = {std::string{trim(printable(error.what()))},
              failed == nullptr ? std::nullopt : failed->culprit, std::current_exception(),
              last_good, located};
  known_bad_ = position_;
  timeline_.drop_after(last_good);
  length_ = std::max(last_good, 0);
}

void SceneRun::add(InputEvent input) {
  if (position_ > input.frame) simulation_.reset();
  drawing_.reset();
  std::erase_if(inputs_, [&](const InputEvent& old) { return old.frame > input.frame; });
  timeline_.drop_after(input.frame);
  length_ = input.frame;
  if (!input.changes.empty()) expire(input.frame);
  failure_.reset();
  replay_fails_ = false;
  inputs_.push_back(std::move(input));
}

RunSettings SceneRun::settings_at(int number) const {
  RunSettings settings = settings_;
  for (const InputEvent& input : inputs_) {
    if (input.frame > number) break;
    for (const Setting& change : input.changes) put_setting(settings.preset.settings, change);
  }
  return settings;
}

}  // namespace plab
