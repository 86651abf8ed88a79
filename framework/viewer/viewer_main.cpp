#include "viewer/viewer_main.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "output/output_writer.hpp"
#include "render/context.hpp"
#include "runtime/child_process_simulation.hpp"
#include "viewer/interactive.hpp"
#include "viewer/offscreen_renderer.hpp"
#include "viewer/window.hpp"

namespace plab {
namespace {

int run_job_file(const fs::path& job_file) {
  std::string bytes = read_file(job_file);
  const std::optional<Job> job = decode_job(bytes);
  if (!job) throw InputError{job_file.string() + " holds no job"};
  if (job->windowed) return run_in_window(*job);

  const auto context = open_headless_context();
  OffscreenRenderer renderer{job->run, job->output.size};
  std::vector<Frame> frames;
  try {
    frames = OutputWriter{job->run, job->output}.run(
        child_process_factory(job->host_config),
        [&](const std::vector<Frame>& each) { return renderer.draw(each).bytes; });
  } catch (const SimulationError& error) {
    if (job->output.png.empty()) throw;
    throw SimulationError{fmt::format(
        "{}\nNo picture was written. --frames N draws an earlier frame.", trim(error.what()))};
  }
  if (!job->output.png.empty())
    write_file(job->output.png, encode_png(renderer.draw_single(frames)));
  fmt::print(stderr, "{}", missing_stage_line(job->run, frames[0].missing));
  if (!renderer.had_problem()) return exit_done;
  fmt::print(stderr, "The scene was not drawn correctly, and what was written shows this error.\n");
  return exit_failed;
}

int report_error(const std::exception& error, int status) {
  fmt::print(stderr, "plab: {}\n", trim(printable(error.what())));
  return status;
}

}  // namespace

int viewer_main(int count, char** arguments) {
  try {
    if (count != 2) throw InputError{"plab_viewer is started by ./plab demo and ./plab run"};
    return run_job_file(arguments[1]);
  } catch (const InputError& error) {
    return report_error(error, exit_bad_input);
  } catch (const NoGraphics& error) {
    return report_error(error, exit_no_graphics);
  } catch (const std::exception& error) {
    return report_error(error, exit_failed);
  }
}

}  // namespace plab
