#include "scene/record.hpp"

#include <fmt/format.h>

#include "scene/simulation.hpp"

namespace plab {
namespace {

std::string csv_header(const Frame& frame) {
  std::string line = "frame,time";
  for (const Probe& probe : frame.probes) line += "," + probe.name;
  return line + "\n";
}

/// Each number has the fewest digits that read back as the same double. A scene that has stopped at
/// an unwritten function has no probes, and leaves its `columns` empty.
std::string csv_row(const Frame& frame, std::size_t columns) {
  std::string line = fmt::format("{},{}", frame.number, frame.time());
  for (const Probe& probe : frame.probes) line += fmt::format(",{}", probe.value);
  if (frame.probes.empty()) line.append(columns, ',');
  return line + "\n";
}

}  // namespace

Frame record(const Job& job) {
  const int last =
      job.frames.value_or(static_cast<int>(std::lround(job.preset.picture_time / frame_seconds)));
  Simulation simulation{job};
  Frame frame = simulation.receive();
  const std::size_t columns = frame.probes.size();
  std::string table = csv_header(frame) + csv_row(frame, columns);
  const auto save = [&] {
    if (!job.csv.empty()) write_file(job.csv, table);
  };
  try {
    while (frame.number < last) {
      simulation.request({.steps = 1,
                          .draw = frame.number + 1 == last,
                          .changes = {},
                          .camera = job.preset.camera});
      frame = simulation.receive();
      if (!job.csv.empty()) table += csv_row(frame, columns);
    }
  } catch (const SimulationBroke&) {
    save();
    throw;
  }
  save();
  return frame;
}

}  // namespace plab
