#include "output/outputs.hpp"

#include <fmt/format.h>

#include <csignal>

#include "runtime/headless_run.hpp"
#include "support/progress_bar.hpp"

namespace plab {
namespace {

/// While it lives, Ctrl-C only sets a flag, so that a half-made video can be cleared away.
class Interruption {
 public:
  Interruption() {
    if (before_ != SIG_IGN) std::signal(SIGINT, [](int) { came = 1; });
  }
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption() { std::signal(SIGINT, before_); }

  static inline volatile std::sig_atomic_t came = 0;

 private:
  void (*before_)(int) = std::signal(SIGINT, SIG_IGN);
};

}  // namespace

Outputs::Outputs(const Job& job) : job_{job} {
  if (!job.exported.empty()) export_.emplace(job.exported, last_frame(job), job.every);
  if (!job.video.empty())
    video_.emplace(job.video, job.width, job.height, last_frame(job), job.every);
}

std::vector<Frame> Outputs::record(const Picturing& picture) {
  std::optional<ProgressBar> bar;
  if (export_ || video_) bar.emplace("Frames", last_frame(job_));
  std::optional<Interruption> interruption;
  if (video_) interruption.emplace();
  const auto filmed = [&](int number) { return video_ && video_->wants(number); };
  const auto exported = [&](int number) { return export_ && export_->wants(number); };
  const Observer observer{
      .track = export_.has_value(),
      .on_frame =
          [&](const std::vector<Frame>& frames) {
            if (Interruption::came != 0) {
              video_.reset();
              interruption.reset();
              std::raise(SIGINT);
            }
            const int number = frames[0].number;
            if (export_ && number == 0) export_->check_start(frames[0]);
            if (exported(number)) export_->write(frames[0]);
            if (filmed(number)) video_->add(picture(frames));
            if (bar) bar->show(number);
          },
      .also_draw = [&](int number) { return filmed(number) || exported(number); }};
  std::vector<Frame> frames;
  try {
    frames = plab::record(job_, observer);
  } catch (const std::runtime_error&) {
    if (video_) video_->finish();
    throw;
  }
  if (video_) video_->finish();
  if (!frames[0].ghost.verdict.empty())
    fmt::print(stderr, "{}\n", printable(frames[0].ghost.verdict));
  return frames;
}

Strings Outputs::files() const {
  Strings files{job_.png, job_.csv, job_.video, export_ ? export_->summary() : ""};
  std::erase(files, "");
  return files;
}

}  // namespace plab
