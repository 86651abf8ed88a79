#include "runtime/headless_run.hpp"

#include <fmt/format.h>

namespace plab {
namespace {

class ProbeTable {
 public:
  void add(const std::vector<Frame>& frames) {
    if (columns_.empty()) add_header(frames);
    // Each number has the fewest digits that read back as the same double.
    text_ += fmt::format("{},{}", frames[0].number, frames[0].time());
    for (std::size_t i = 0; i < frames.size(); ++i) {
      for (const Probe& probe : frames[i].probes) text_ += fmt::format(",{}", probe.value);
      // A scene that has stopped at an unwritten function has no probes.
      if (frames[i].probes.empty()) text_.append(columns_[i], ',');
    }
    text_ += "\n";
  }
  const std::string& text() const { return text_; }

 private:
  void add_header(const std::vector<Frame>& frames) {
    text_ = "frame,time";
    for (const Frame& frame : frames) {
      for (const Probe& probe : frame.probes) {
        text_ += (columns_.empty() ? "," : ",versus_") + probe.name;
      }
      columns_.push_back(frame.probes.size());
    }
    text_ += "\n";
  }

  std::string text_;
  std::vector<std::size_t> columns_;  ///< Of each variant.
};

std::vector<Frame> run_frames(const SimulationFactory& factory, const RunSettings& run,
                              const FrameObserver& observer, ProbeTable* table) {
  const int last = last_frame(run);
  std::vector<std::unique_ptr<Simulation>> simulations;
  for (const RunSettings& variant : variants_of(run)) {
    simulations.emplace_back(factory(variant))->request(first_request(variant, observer.track));
  }
  std::vector<Frame> frames(simulations.size());
  for (int number = 0; number <= last; ++number) {
    try {
      for (std::size_t i = 0; i < frames.size(); ++i) frames[i] = simulations[i]->receive();
    } catch (const SimulationError& error) {
      // What only the picture shows may have been wrong in frames that were not drawn.
      if (error.bad_value && number == last && number > 1 && !observer.draw) {
        ProbeTable shorter;
        try {
          run_frames(factory, run, {.draw = true}, &shorter);
        } catch (const SimulationError&) {
          if (table != nullptr) *table = std::move(shorter);
          throw;
        }
      }
      throw;
    }
    // The scenes work on the next frame while this one is observed.
    for (std::size_t i = 0; i < frames.size() && number < last; ++i) {
      const bool named = observer.also_draw && observer.also_draw(number + 1);
      simulations[i]->request({.steps = 1,
                               .draw = observer.draw || named || number + 1 == last,
                               .camera = run.preset.camera,
                               .track = observer.track && (named || !observer.also_draw)});
    }
    if (table != nullptr) table->add(frames);
    if (observer.on_frame) observer.on_frame(frames);
  }
  return frames;
}

}  // namespace

std::vector<Frame> run_headless(const SimulationFactory& factory, const RunSettings& run,
                                const FrameObserver& observer, const fs::path& csv) {
  if (csv.empty()) return run_frames(factory, run, observer, nullptr);
  ProbeTable table;
  std::vector<Frame> frames;
  try {
    frames = run_frames(factory, run, observer, &table);
  } catch (const std::runtime_error&) {
    if (!table.text().empty()) write_file(csv, table.text());
    throw;
  }
  write_file(csv, table.text());
  return frames;
}

}  // namespace plab
