#pragma once

#include <functional>

#include "output/export.hpp"
#include "output/video.hpp"
#include "runtime/simulation.hpp"

namespace plab {

/// Runs a scene with no window, and writes its probes, its geometry and its video.
class OutputWriter {
 public:
  /// Gives the red, green and blue of a picture of these frames, one for each variant.
  using DrawFunction = std::function<std::vector<std::uint8_t>(const std::vector<Frame>&)>;

  /// The settings must outlive it. Throws InputError for what could not be written, and writes
  /// nothing.
  OutputWriter(const RunSettings& run, const OutputSettings& output);

  /// As run_headless() does, with a progress bar. A video needs `picture`. If the run fails, the
  /// video and the series keep what came before.
  std::vector<Frame> run(const SimulationFactory& factory, const DrawFunction& picture = {});
  /// What a whole run writes.
  Strings files() const;

 private:
  const RunSettings& run_;
  const OutputSettings& output_;
  std::optional<Export> export_;
  std::optional<Video> video_;
};

}  // namespace plab
