#pragma once

#include <functional>

#include "output/export.hpp"
#include "output/video.hpp"
#include "runtime/job.hpp"

namespace plab {

/// The video and the geometry that a job asks for, if it does.
class Outputs {
 public:
  /// Gives the red, green and blue of a picture of these frames, one for each variant.
  using Picturing = std::function<std::vector<std::uint8_t>(const std::vector<Frame>&)>;

  /// The job must outlive it. Throws InputError for what could not be written, and writes nothing.
  explicit Outputs(const Job& job);

  /// As record() does, with a progress bar. A video needs `picture`. If the run fails, the
  /// video and the series keep what came before.
  std::vector<Frame> record(const Picturing& picture = {});
  /// What a whole run writes.
  Strings files() const;

 private:
  const Job& job_;
  std::optional<Export> export_;
  std::optional<Video> video_;
};

}  // namespace plab
