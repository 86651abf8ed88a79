#pragma once

#include <optional>

#include "core/files.hpp"
#include "runtime/frame.hpp"

namespace plab {

inline constexpr int max_series_files = 10'000;

/// What `--export` writes. The file's extension names its format. A run of # in its name, or %04d,
/// asks for a series, and stands for the frame's number.
class Export {
 public:
  /// A series has each `every`th frame from 0 to `last_frame`. Throws InputError for an unknown
  /// format, a series that is too long or would mix with another, or a place that cannot be
  /// written.
  Export(const fs::path& file, int last_frame, int every);

  bool is_series() const { return digits_.has_value(); }
  bool wants(int frame) const { return is_series() ? frame % every_ == 0 : frame == last_frame_; }
  fs::path file_of(int frame) const;
  /// Throws InputError if the first frame shows that the run cannot succeed.
  void check_start(const Frame& first) const;
  /// The frame needs its draw list and its particles.
  void write(const Frame& frame) const;
  /// The file, or the series' first and last and its length.
  std::string summary() const;

 private:
  void refuse_leftovers() const;

  fs::path folder_;
  std::string before_, after_;  ///< The name around the number.
  std::optional<std::size_t> digits_;
  std::string extension_;
  int last_frame_, every_;
};

}  // namespace plab
