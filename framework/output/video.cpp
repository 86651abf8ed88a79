#include "output/video.hpp"

#include <fmt/format.h>

#include "core/error.hpp"

namespace plab {
namespace {

/// A GIF's delays are whole hundredths of a second, so it takes every third frame.
constexpr int gif_stride = 3;

}  // namespace

Video::Video(const fs::path& file, int width, int height, int last_frame, int every)
    : file_{file},
      gif_{lower_case(file.extension().string()) == ".gif"},
      width_{width},
      height_{height},
      stride_{gif_ ? gif_stride * every : every} {
  if (!gif_ && lower_case(file.extension().string()) != ".mp4") {
    throw InputError{fmt::format("--video takes a name that ends in .mp4 or .gif, not '{}'.",
                                 file.filename().string())};
  }
  const std::int64_t max_pictures = max_gif_pixels / (std::int64_t{width} * height);
  if (gif_ && last_frame / stride_ >= max_pictures) {
    throw InputError{
        fmt::format("a GIF of {}x{} may last at most {:g} s. Use a smaller --size, or .mp4.", width,
                    height, static_cast<double>((max_pictures - 1) * gif_stride) / 60)};
  }
  require_writable(file);
  if (!find_program("ffmpeg")) throw InputError{"--video needs ffmpeg, which is not installed."};
}

Command Video::command(const fs::path& output) const {
  constexpr std::string_view gif_options =
      "-filter_complex split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4 "
      "-f gif";
  // Players want even sides and 4:2:0 colour, and guess the colours unless they are told.
  constexpr std::string_view mp4_options =
      "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709 -pix_fmt yuv420p "
      "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -crf 18 "
      "-movflags +faststart -f mp4";
  const std::string line = fmt::format(
      "ffmpeg -nostdin -loglevel error -f rawvideo -pixel_format rgb24 -video_size {}x{} "
      "-framerate {} -i pipe:{} {}",
      width_, height_, gif_ ? 60 / gif_stride : 60, channel_descriptor,
      gif_ ? gif_options : mp4_options);
  Strings words = split(line, ' ');
  words.push_back("file:" + output.string());
  return {words};
}

void Video::fail() {
  const Strings lines = split(trim(ffmpeg_->result().output), '\n');
  ffmpeg_.reset();
  folder_.reset();
  throw InputError{fmt::format("ffmpeg could not write {}: {}", file_.string(),
                               lines.empty() ? "it stopped, and gave no reason" : lines.front())};
}

void Video::add(std::span<const std::uint8_t> picture) {
  if (!ffmpeg_) {
    const fs::path beside = fs::absolute(file_).parent_path();
    fs::create_directories(beside);
    ffmpeg_.emplace(command(folder_.emplace(beside).path() / "video"));
  }
  ffmpeg_->send({reinterpret_cast<const char*>(picture.data()), picture.size()});
  if (!ffmpeg_->pump(0)) fail();
}

void Video::finish() {
  if (!ffmpeg_) return;
  ffmpeg_->finish_sending();
  while (ffmpeg_->pump(1)) {
  }
  if (ffmpeg_->result().status != 0) fail();
  fs::rename(folder_->path() / "video", file_);
  ffmpeg_.reset();
  folder_.reset();
}

}  // namespace plab
