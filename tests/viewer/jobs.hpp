/// \file
/// Runs plab_viewer on the scenes of this folder and plab on those of the labs, and compares
/// pictures.
#pragma once

#include <png.h>

#include "core/files.hpp"
#include "platform/process.hpp"
#include "render/camera.hpp"
#include "runtime/job.hpp"

namespace plab {

inline Job sampler_job(std::vector<Setting> settings = {}) {
  Job job;
  job.host_config.host = PLAB_HOST;
  job.host_config.module = PLAB_TEST_SCENES;
  job.run.preset.scene = "viewer/sampler";
  job.run.preset.title = "Sampler %s%n";
  job.run.preset.caption = "One of everything.";
  job.run.preset.settings = std::move(settings);
  job.window.size = job.output.size = {800, 450};
  return job;
}

/// The scene of beads.cpp, seen from the front, with bead 11 at the camera's target.
inline Job beads_job(std::vector<Setting> settings = {}) {
  Job job = sampler_job(std::move(settings));
  job.run.preset.scene = "viewer/beads";
  job.run.preset.title = "Beads";
  job.run.preset.camera.yaw = job.run.preset.camera.pitch = 0;
  return job;
}

inline Command viewer_command(const Job& job, const TemporaryFolder& folder,
                              const std::string& display = "") {
  write_file(folder.path() / "job", encode(job));
  return {{PLAB_VIEWER, folder.path() / "job"}, {"DISPLAY=" + display}};
}

inline Image read_png(const fs::path& path) {
  png_image header{};
  header.version = PNG_IMAGE_VERSION;
  if (!png_image_begin_read_from_file(&header, path.c_str())) {
    throw std::runtime_error{header.message};
  }
  header.format = PNG_FORMAT_RGB;
  Image image{{header.width, header.height}, std::vector<std::uint8_t>(PNG_IMAGE_SIZE(header))};
  png_image_finish_read(&header, nullptr, image.bytes.data(), 0, nullptr);
  return image;
}

/// The picture that the viewer draws of one frame with no window, at the window's size.
inline Image headless_picture(Job job, int frame) {
  const TemporaryFolder folder;
  job.windowed = false;
  job.output.size = job.window.size;
  job.run.frames = frame;
  job.output.png = folder.path() / "picture.png";
  const ProcessResult outcome = run_captured(viewer_command(job, folder));
  if (outcome.status != 0) throw std::runtime_error{outcome.output};
  return read_png(job.output.png);
}

/// plab itself, with `work` in place of the student's files.
inline Command plab_command(Strings arguments, const TemporaryFolder& work,
                            const std::string& display = "") {
  arguments.insert(arguments.begin(), PLAB_BUILD_FOLDER "/bin/plab");
  return {arguments, {"PLAB_WORK=" + work.path().string(), "DISPLAY=" + display}};
}

/// What plab prints. Throws unless it succeeds.
inline std::string plab_output(const Strings& arguments, const TemporaryFolder& work) {
  const ProcessResult outcome = run_captured(plab_command(arguments, work));
  if (outcome.status != 0) {
    throw std::runtime_error{"plab " + join(arguments, " ") + " failed:\n" + outcome.output};
  }
  return outcome.output;
}

/// The picture that a `demo` or `run` command draws with no display.
inline Image scene_picture(Strings arguments, Size size, const TemporaryFolder& work) {
  const fs::path png = work.path() / "picture.png";
  fs::remove(png);
  arguments.insert(arguments.end(),
                   {"--png", png, "--size", std::to_string(size.x) + "x" + std::to_string(size.y)});
  plab_output(arguments, work);
  return read_png(png);
}

inline constexpr glm::ivec3 problem_red{0x9c, 0x24, 0x18};
inline constexpr glm::ivec3 info_blue{0x17, 0x50, 0x7f};

/// How many pixels in `box` are within `tolerance` of a colour, in each component.
inline int count_color(const Image& image, const Box& box, glm::ivec3 color, int tolerance = 0) {
  int count = 0;
  for (int y = box.low.y; y < box.high.y; ++y) {
    for (int x = box.low.x; x < box.high.x; ++x) {
      const glm::ivec3 off = glm::abs(image.at(x, y) - color);
      count += std::max({off.r, off.g, off.b}) <= tolerance ? 1 : 0;
    }
  }
  return count;
}

/// The share of the pixels in `box` that differ by more than anti-aliasing explains.
inline double share_changed(const Image& a, const Image& b, const Box& box) {
  int changed = 0;
  for (int y = box.low.y; y < box.high.y; ++y) {
    for (int x = box.low.x; x < box.high.x; ++x) {
      const glm::ivec3 difference = glm::abs(a.at(x, y) - b.at(x, y));
      changed += difference.r + difference.g + difference.b > 120 ? 1 : 0;
    }
  }
  return changed / (box.width() * box.height());
}

}  // namespace plab
