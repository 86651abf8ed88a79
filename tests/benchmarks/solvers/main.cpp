/// \file
/// `plab_solver_bench FILE [NAME]` measures the tuned solvers, and writes rows for `./plab bench`.
#include <thread>

#include "core/error.hpp"
#include "rows.hpp"
#include "support/stopwatch.hpp"

namespace plab::tuned {

double seconds_of(const std::function<void()>& work) {
  const Stopwatch clock;
  work();
  return clock.seconds();
}

std::vector<double> medians(int turns, const std::vector<Timed>& jobs) {
  std::vector<std::vector<double>> times(jobs.size());
  set_counting(false);
  for (int turn = 0; turn < turns; ++turn) {
    for (std::size_t job = 0; job < jobs.size(); ++job) times[job].push_back(jobs[job]());
  }
  set_counting(true);
  std::vector<double> middles;
  for (std::vector<double>& list : times) {
    std::sort(list.begin(), list.end());
    middles.push_back(list[list.size() / 2]);
  }
  return middles;
}

std::vector<int> thread_counts() {
  const int cores = std::thread::hardware_concurrency();
  return cores > 1 ? std::vector{1, cores} : std::vector{1};
}

Json row_of(const std::string& name, const std::string& baseline, double seconds,
            double baseline_seconds, int threads) {
  return {{"name", name},
          {"baseline", baseline},
          {"seconds", seconds},
          {"baseline_seconds", baseline_seconds},
          {"threads", threads}};
}

Rows race(const std::string& name, const std::string& baseline, double goal, int turns,
          const Timed& ours, const std::function<double(int)>& theirs) {
  Rows rows;
  for (const int threads : thread_counts()) {
    set_thread_count(threads);
    const std::vector<double> seconds = medians(turns, {ours, [&] { return theirs(threads); }});
    rows.push_back(row_of(name, baseline, seconds[0], seconds[1], threads));
    rows.back()["goal_speedup"] = goal;
  }
  return rows;
}

Json tenfold(const std::string& name, const Sized& small, const Sized& large, int turns) {
  set_thread_count(1);
  const std::vector<double> seconds = medians(turns, {large.step, small.step});
  // A grid or a crystal cannot be exactly ten times another.
  const double to_ten = 10 * small.particles / large.particles;
  Json row = row_of(name + "/tenfold", fmt::format("{:.0f}, a tenth", small.particles),
                    seconds[0] * to_ten, seconds[1], 1);
  row["goal_ratio"] = 13;
  row["figures"] = {{"bytes_per_particle", small.bytes / small.particles},
                    {"memory_ratio", to_ten * large.bytes / small.bytes}};
  return row;
}

}  // namespace plab::tuned

int main(int count, char** arguments) try {
  using namespace plab::tuned;
  if (count < 2) throw plab::InputError{"plab_solver_bench is started by ./plab bench."};
  const std::vector<std::pair<std::string, Rows (*)()>> all{
      {"lennard_jones", lennard_jones_rows},
#ifdef PLAB_HAS_BULLET
      {"cloth", cloth_rows},
#else
      {"cloth", []() -> Rows { throw plab::InputError{"Bullet is not installed"}; }},
#endif
      {"smoke", smoke_rows},
      {"boids", boids_rows},
      {"characters", characters_rows},
      {"weathering", weathering_rows},
      {"implicit_surface", implicit_surface_rows},
      {"ladder", ladder_rows}};
  plab::Strings names;
  for (const auto& [name, measure] : all) names.push_back(name);
  if (count > 2 && std::count(names.begin(), names.end(), arguments[2]) == 0) {
    throw plab::InputError{
        fmt::format("there is no such solver. They are {}.", plab::join(names, ", "))};
  }
  Json rows = Json::array();
  for (const auto& [name, measure] : all) {
    if (count > 2 && name != arguments[2]) continue;
    fmt::print(stderr, "Measuring {}\n", name);
    try {
      for (const Json& row : measure()) rows.push_back(row);
    } catch (const plab::InputError& error) {
      fmt::print(stderr, "{} is not measured: {}.\n", name, error.what());
    }
  }
  plab::write_file(arguments[1], rows.dump());
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "plab: {}\n", error.what());
  return 2;
}
