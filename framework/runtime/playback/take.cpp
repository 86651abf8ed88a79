#include "runtime/playback/take.hpp"

#include "core/error.hpp"
#include "support/stopwatch.hpp"

namespace plab {
namespace {

/// A replay goes in stretches of this many frames, so that its progress can be shown.
constexpr int replay_stretch = 30;
/// A replay to a missing frame draws this many before it too, for the user's next steps back.
constexpr int lead_in = 12;

}  // namespace

std::shared_ptr<const Frame> Take::reach(int number, const View& view, double seconds) {
  for (const Stopwatch working;;) {
    if (breakdown_ && !breakdown_->settled) {
      work_towards(breakdown_->last_good + 1, view);
    } else if (spent_) {
      const auto nearest = timeline_.at_or_after(number);
      return nearest ? timeline_.find(*nearest)->frame : nullptr;
    } else if (breakdown_ && number > breakdown_->last_good) {
      return nullptr;
    } else if (const Still* still = timeline_.find(number);
               still != nullptr && still->serves(view) && expired_ != number) {
      return still->frame;
    } else {
      work_towards(number, view);
    }
    if (working.seconds() >= seconds) return nullptr;
    if (simulation_) collect(seconds - working.seconds());
  }
}

void Take::work_towards(int number, const View& view) {
  const auto is_cued = [&](int frame) {
    return cues_given_ < cues_.size() && cues_[cues_given_].frame <= frame;
  };
  if (job_.hosted.module.empty()) return note(InputError{"The scene does not build."}, false);
  if (!simulation_ || at_ > number) {
    job_.preset.camera = view.camera;
    at_ = 0;
    cues_given_ = 0;
    simulation_.emplace(job_, view.track && number == 0);
    drawing_.reset();
    if (number == 0 && !is_cued(0)) drawing_ = {view.camera, std::nullopt, view.track};
  } else if (!simulation_->busy()) {
    Request request{.changes = {}, .camera = view.camera};
    for (; is_cued(at_); ++cues_given_) {
      const std::vector<Setting>& changes = cues_[cues_given_].changes;
      request.changes.insert(request.changes.end(), changes.begin(), changes.end());
    }
    if (cues_given_ > 0) request.drag = cues_[cues_given_ - 1].drag;
    int stop = std::min(number, at_ + replay_stretch);
    const Still* kept = timeline_.find(number);
    const bool lacking = kept == nullptr || (view.inspect && kept->view.inspect != view.inspect);
    const bool fills_gap = number < length_ && lacking && (!breakdown_ || breakdown_->settled);
    const int first_drawn = fills_gap ? number - lead_in : number;
    stop = std::min(stop, std::max(first_drawn, at_ + 1));
    if (at_ < length_) stop = std::min(stop, length_);  // What is printed after that is new.
    if (is_cued(stop)) stop = cues_[cues_given_].frame;
    request.steps = stop - std::exchange(at_, stop);
    // A frame shows the changes that were made at it, so it waits for them.
    request.draw = stop >= first_drawn && !is_cued(stop);
    drawing_ = request.draw ? std::optional{view} : std::nullopt;
    request.track = request.draw && view.track;
    if (request.draw) request.inspect = view.inspect;
    simulation_->request(request);
  } else {
    return;
  }
  simulation_->mute(breakdown_ || (at_ <= length_ && length_ > 0));
  since_request_ = {};
}

void Take::collect(double seconds) {
  try {
    std::optional<Frame> frame = simulation_->receive(seconds);
    if (!frame || !drawing_) return;
    timeline_.keep({std::make_shared<const Frame>(std::move(*frame)), *drawing_});
    length_ = std::max(length_, at_);
    if (expired_ == at_) expired_.reset();
    if (!breakdown_ || breakdown_->settled) return;
    breakdown_->last_good = at_;
    // Code that reads the clock, or memory that it does not own, may not break a second time.
    breakdown_->settled = at_ >= known_bad_;
  } catch (const SimulationError& error) {
    // To look for a hang would take as long again.
    note(error, since_request_.seconds() < max_frame_seconds);
  } catch (const InputError& error) {
    note(error, false);
  }
}

void Take::note(const std::exception& error, bool searchable) {
  simulation_.reset();
  if (breakdown_ && breakdown_->settled) {
    spent_ = true;
    return;
  }
  const int last_good =
      breakdown_ ? breakdown_->last_good : timeline_.at_or_before(at_).value_or(-1);
  const auto* broke = dynamic_cast<const SimulationError*>(&error);
  const bool settled = breakdown_ || !searchable || at_ <= last_good + 1;
  spent_ = settled && (last_good < 0 || last_good >= at_);
  breakdown_ = {std::string{trim(printable(error.what()))},
                broke == nullptr ? std::nullopt : broke->culprit, std::current_exception(),
                last_good, settled};
  known_bad_ = at_;
  timeline_.drop_after(last_good);
  length_ = std::max(last_good, 0);
}

void Take::add(Cue cue) {
  if (at_ > cue.frame) simulation_.reset();
  drawing_.reset();
  std::erase_if(cues_, [&](const Cue& old) { return old.frame > cue.frame; });
  timeline_.drop_after(cue.frame);
  length_ = cue.frame;
  if (!cue.changes.empty()) expire(cue.frame);
  breakdown_.reset();
  spent_ = false;
  cues_.push_back(std::move(cue));
}

Job Take::job_at(int number) const {
  Job job = job_;
  for (const Cue& cue : cues_) {
    if (cue.frame > number) break;
    for (const Setting& change : cue.changes) put_setting(job.preset.settings, change);
  }
  return job;
}

}  // namespace plab
