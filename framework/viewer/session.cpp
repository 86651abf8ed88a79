#include "viewer/session.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "runtime/playback/saved_preset.hpp"

namespace plab {
namespace {

constexpr double news_seconds = 8;

}  // namespace

Session::Session(const Job& job) : open_{std::make_unique<Opened>(job)} {
  if (job.workshop.watching) return;
  while (!player().started()) player().update(orbit());
  const Breakdown* broke = player().breakdown();
  if (broke != nullptr && broke->last_good < 0) std::rethrow_exception(broke->error);
}

bool Session::update() {
  bool fresh = player().update(orbit());
  fresh = follow_breakdown() || fresh;
  fresh = hand().update() || fresh;
  if (!next_ && (!loader_ || reloading_) && watcher_.saw_save(open_->job.workshop)) {
    load(job().workshop.opened, job().reference, true);
    fresh = true;
  }
  if (loader_) fresh = take_job() || fresh;
  if (next_) fresh = take_next() || fresh;
  if (since_news_.seconds() > news_seconds) news_.clear();
  return fresh;
}

bool Session::follow_breakdown() {
  const Breakdown* broke = player().breakdown();
  const std::string problem = broke != nullptr && broke->settled ? broke->problem : "";
  if (problem == reported_) return false;
  reported_ = problem;
  if (problem.empty()) {
    if (hand().selection()) hand().select(Selection{hand().selection()->id});
    return true;
  }
  ever_broke_ = true;
  fmt::print(stderr, "plab: {}\n", problem);
  if (broke->culprit && broke->last_good >= 0) hand().select(Selection{*broke->culprit, true});
  return true;
}

void Session::open(const std::string& name, bool reference) {
  next_.reset();
  load(name, reference, false);
}

void Session::load(const std::string& name, bool reference, bool again) {
  dismiss();
  reloading_ = again;
  // To end a build would leave its compilers running.
  if (loader_) {
    waiting_ = {name, reference};
    return;
  }
  try {
    loader_.emplace(job().workshop, name, reference);
  } catch (const std::runtime_error& error) {
    failure_ = error.what();
  }
}

bool Session::take_job() {
  std::optional<Job> built;
  try {
    built = loader_->poll();
    if (!built) return false;
  } catch (const InputError& error) {
    failure_ = error.what();
  }
  loader_.reset();
  if (const auto waiting = std::exchange(waiting_, std::nullopt)) {
    load(waiting->name, waiting->reference, reloading_);
    return true;
  }
  if (!built) return true;
  built->workshop.watching = job().workshop.watching;
  built->threads = job().threads;
  built->timeline_megabytes = job().timeline_megabytes;
  const bool has_code = !built->hosted.module.empty();
  if (reloading_) {
    open_->job.workshop = built->workshop;
    if (!has_code) return true;
    // What the command line asked for stays, unless the preset has been changed.
    if (built->preset.seed == job().preset.seed) built->seed = job().seed;
    open_->job = *built;
    player().reload(*built);
  } else if (has_code) {
    next_ = std::make_unique<Opened>(*built);
  } else {
    failure_ = built->workshop.errors;
  }
  return true;
}

bool Session::take_next() {
  next_->player.update(next_->orbit);
  if (!next_->player.started()) return false;
  const Breakdown* broke = next_->player.breakdown();
  if (broke != nullptr && broke->last_good < 0) {
    failure_ = broke->problem;
  } else {
    std::swap(open_, next_);
    ++generation_;
  }
  next_.reset();
  return true;
}

void Session::save(bool presenting, bool panels) {
  dismiss();
  Preset preset = job().preset;
  preset.camera = orbit();
  preset.picture_time = player().number() * frame_seconds;
  preset.seed = job().seed;
  preset.present = presenting;
  preset.panels = panels;
  std::vector<std::vector<Parameter>> variants;
  for (std::size_t i = 0; i < player().takes().size(); ++i) {
    variants.push_back(player().parameters(i));
  }
  try {
    const fs::path work = job().workshop.work;
    const fs::path path = save_preset(saved_presets_folder(work), preset, variants);
    fmt::print("Saved {}\n", path.string());
    std::fflush(stdout);
    news_ = "Saved " + path.lexically_relative(work).string();
    since_news_ = {};
  } catch (const InputError& error) {
    failure_ = error.what();
  }
}

bool Session::dismiss() {
  const bool had = !news_.empty() || !failure_.empty();
  news_ = failure_ = "";
  return had;
}

Status Session::status() {
  const Player& playing = player();
  Status status{.news = news_, .selection = hand().selection()};
  Strings problems{failure_, job().workshop.errors};
  const Breakdown* broke = playing.breakdown();
  if (playing.stopped()) {
    const bool right = playing.takes().size() > 1 && !playing.takes()[0].breakdown();
    problems.push_back(fmt::format("{}{}\n{}Press R to start again.", right ? "On the right: " : "",
                                   broke->problem,
                                   broke->last_good < 0 ? "" : "This is the last good frame. "));
  }
  std::erase(problems, "");
  status.problem = join(problems, "\n");

  const double factor = playing.real_time_factor();
  if (playing.stopped() || playing.paused()) {
    status.pace = playing.stopped() ? "stopped" : "paused";
  } else if (factor < 0.9 * playing.speed()) {
    status.pace = fmt::format("{:.2f} × real time", factor);
  } else if (playing.speed() < 1) {
    status.pace = fmt::format("slow motion 1/{:.0f}", 1 / playing.speed());
  }

  if (loader_) {
    status.news = loader_->progress();
  } else if (next_) {
    status.news = "Starting " + next_->job.preset.scene + "…";
  } else if (broke != nullptr && !broke->settled) {
    status.news = "The scene broke. Replaying it, to find the last good frame…";
  } else if (const std::optional<double> share = playing.replayed()) {
    status.news = fmt::format("Replaying from the start… {:.0f}%", 100 * *share);
  }
  return status;
}

Strings Session::state() {
  Strings parts;
  if (player().stopped() || player().at_rest()) {
    parts.push_back(fmt::format("{} at frame {}", player().stopped() ? "stopped" : "paused",
                                player().number()));
  }
  if (player().speed() < 1) parts.push_back(fmt::format("speed 1/{:.0f}", 1 / player().speed()));
  if (player().takes().size() > 1) parts.emplace_back("two variants");
  if (hand().selection()) parts.push_back(fmt::format("particle {}", hand().selection()->id));
  if (loader_ || next_) parts.emplace_back("building");
  if (!job().workshop.errors.empty() || !failure_.empty()) parts.emplace_back("error");
  return parts;
}

}  // namespace plab
