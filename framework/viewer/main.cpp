/// \file
/// plab_viewer JOB_FILE
///
/// Shows a job in a window, or draws it to a PNG file or a video. The file holds encode(Job).
#include <fmt/format.h>

#include "core/error.hpp"
#include "output/outputs.hpp"
#include "render/context.hpp"
#include "runtime/simulation.hpp"
#include "viewer/interactive.hpp"
#include "viewer/picture.hpp"
#include "viewer/window.hpp"

namespace plab {
namespace {

int run(const fs::path& job_file) {
  std::string bytes = read_file(job_file);
  const std::optional<Job> job = take_job(bytes);
  if (!job) throw InputError{job_file.string() + " holds no job"};
  if (job->window) return run_in_window(*job);

  const auto context = open_headless_context();
  Photographer photographer{*job};
  std::vector<Frame> frames;
  try {
    frames = Outputs{*job}.record(
        [&](const std::vector<Frame>& each) { return photographer.draw(each).bytes; });
  } catch (const SimulationError& error) {
    if (job->png.empty()) throw;
    throw SimulationError{fmt::format(
        "{}\nNo picture was written. --frames N draws an earlier frame.", trim(error.what()))};
  }
  if (!job->png.empty()) write_file(job->png, encode_png(photographer.still(frames)));
  if (!frames[0].missing.empty()) fmt::print(stderr, "{}.\n", printable(frames[0].missing));
  return exit_done;
}

int refuse(const std::exception& error, int status) {
  fmt::print(stderr, "plab: {}\n", trim(printable(error.what())));
  return status;
}

}  // namespace
}  // namespace plab

int main(int count, char** arguments) {
  using namespace plab;
  try {
    if (count != 2) throw InputError{"plab_viewer is started by ./plab demo and ./plab run"};
    return run(arguments[1]);
  } catch (const InputError& error) {
    return refuse(error, exit_bad_input);
  } catch (const NoGraphics& error) {
    return refuse(error, exit_no_graphics);
  } catch (const std::exception& error) {
    return refuse(error, exit_failed);
  }
}
