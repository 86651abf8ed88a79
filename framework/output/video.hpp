#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "core/files.hpp"
#include "platform/process.hpp"

namespace plab {

/// ffmpeg holds all of a GIF's frames in memory, to choose its colours.
inline constexpr std::int64_t max_gif_pixels = 300'000'000;

/// What `--video` writes, through ffmpeg: an MP4 file at 60 frames per second, or a GIF at 20.
class Video {
 public:
  /// It shows each `every`th frame from 0 to `last_frame`, so it runs that many times too fast.
  /// Throws InputError for an unknown format, a GIF past its limit, a place that cannot be written,
  /// or no ffmpeg. It starts nothing until the first picture comes.
  Video(const fs::path& file, int width, int height, int last_frame, int every);

  bool wants(int frame) const { return frame % stride_ == 0; }
  /// Red, green and blue, row by row from the top.
  void add(std::span<const std::uint8_t> picture);
  /// Replaces the file, if any picture came. Until then an older one is left as it is.
  void finish();

 private:
  Command command(const fs::path& output) const;
  [[noreturn]] void fail();

  fs::path file_;
  bool gif_;
  int width_, height_, stride_;
  std::optional<TemporaryFolder> folder_;
  std::optional<ChildProcess> ffmpeg_;
};

}  // namespace plab
