#include "output/output_writer.hpp"

#include <fmt/format.h>

#include <csignal>

#include "runtime/headless_run.hpp"
#include "support/progress_bar.hpp"

namespace plab {
namespace {

/// While it lives, Ctrl-C only sets a flag, so that a half-made video can be cleared away.
class InterruptGuard {
 public:
  InterruptGuard() {
    if (before_ != SIG_IGN) std::signal(SIGINT, [](int) { interrupted = 1; });
  }
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard() { std::signal(SIGINT, before_); }

  static inline volatile std::sig_atomic_t interrupted = 0;

 private:
  void (*before_)(int) = std::signal(SIGINT, SIG_IGN);
};

}  // namespace

OutputWriter::OutputWriter(const RunSettings& run, const OutputSettings& output)
    : run_{run}, output_{output} {
  if (!output.exported.empty()) export_.emplace(output.exported, last_frame(run), output.every);
  if (!output.video.empty())
    video_.emplace(output.video, output.size.x, output.size.y, last_frame(run), output.every);
}

std::vector<Frame> OutputWriter::run(const SimulationFactory& factory,
                                     const DrawFunction& picture) {
  std::optional<ProgressBar> bar;
  if (export_ || video_) bar.emplace("Frames", last_frame(run_));
  std::optional<InterruptGuard> interrupt_guard;
  if (video_) interrupt_guard.emplace();
  const auto in_video = [&](int number) { return video_ && video_->wants(number); };
  const auto exported = [&](int number) { return export_ && export_->wants(number); };
  const FrameObserver observer{
      .track = export_.has_value(),
      .on_frame =
          [&](const std::vector<Frame>& frames) {
            if (InterruptGuard::interrupted != 0) {
              video_.reset();
              interrupt_guard.reset();
              std::raise(SIGINT);
            }
            const int number = frames[0].number;
            if (export_ && number == 0) export_->check_start(frames[0]);
            if (exported(number)) export_->write(frames[0]);
            if (in_video(number)) video_->add(picture(frames));
            if (bar) bar->show(number);
          },
      .also_draw = [&](int number) { return in_video(number) || exported(number); }};
  std::vector<Frame> frames;
  try {
    frames = run_headless(factory, run_, observer, output_.csv);
  } catch (const std::runtime_error&) {
    if (video_) video_->finish();
    throw;
  }
  if (video_) video_->finish();
  if (!frames[0].ghost.verdict.empty())
    fmt::print(stderr, "{}\n", printable(frames[0].ghost.verdict));
  return frames;
}

Strings OutputWriter::files() const {
  Strings files{output_.png, output_.csv, output_.video, export_ ? export_->summary() : ""};
  std::erase(files, "");
  return files;
}

}  // namespace plab
