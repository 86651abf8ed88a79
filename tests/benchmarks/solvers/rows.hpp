/// \file
/// What the solvers' benchmarks share. docs/performance.md says what each measures.
#pragma once

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "platform/process.hpp"
#include "tuned/heap.hpp"
#include "tuned/workloads.hpp"

namespace plab::tuned {

using Json = nlohmann::ordered_json;
using Rows = std::vector<Json>;
/// Does some work, and gives the seconds that count.
using Timed = std::function<double()>;

double seconds_of(const std::function<void()>& work);
/// The median of each. They take turns, so that a busy machine slows them alike.
std::vector<double> medians(int turns, const std::vector<Timed>& jobs);

/// One, and one for each core.
std::vector<int> thread_counts();

/// It has no goal.
Json row_of(const std::string& name, const std::string& baseline, double seconds,
            double baseline_seconds, int threads);

/// A row for each of thread_counts(). `ours` and `theirs` run under that count.
Rows race(const std::string& name, const std::string& baseline, double goal, int turns,
          const Timed& ours, const std::function<double(int threads)>& theirs);

/// A warm solver, ready to be timed.
struct Sized {
  double particles;
  std::size_t bytes;  ///< What it has taken from the heap.
  Timed step;
};

/// Compares a step on one thread with one of about ten times the size.
Json tenfold(const std::string& name, const Sized& small, const Sized& large, int turns);

Rows lennard_jones_rows();
Rows cloth_rows();
Rows smoke_rows();
Rows boids_rows();
Rows characters_rows();
Rows weathering_rows();
Rows implicit_surface_rows();
Rows ladder_rows();

}  // namespace plab::tuned
