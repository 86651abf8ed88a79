#include "checks.hpp"

namespace plab::tuned {
namespace {

struct Lecture {
  const char *scene, *smaller, *probe;
  double tolerance;  ///< As a share of the reference's value.
};

TEST(FullLectures, ShowTheSameOnBothSolvers) {
  for (const auto& [scene, smaller, probe, tolerance] :
       std::initializer_list<Lecture>{{"boids/lecture", "birds=20000", "polarisation", 0.1},
                                      {"cloth/lecture", "points=24", "strain", 0.03},
                                      {"lennard_jones/lecture", "cells=10", "temperature", 0.03},
                                      {"characters/lecture", "runners=3", "strain", 0.05},
                                      {"navier_stokes/lecture", "cells=20", "mean_height", 1e-3},
                                      {"implicit_surfaces/lecture", "drops=5000", "volume", 1e-4},
                                      {"weathering/lecture", "count=3000", "rust", 1e-3}}) {
    const auto probes =
        last_probes({scene, "--time", "0.5", "--set", smaller, "--versus", "solver=reference"});
    const double due = probes.at(std::string{"versus_"} + probe);
    EXPECT_GT(due, 0) << scene;
    // The two round differently, unless the switch is dead. The showers agree to the bit.
    EXPECT_EQ(probes.at(probe) == due, std::string_view{scene} == "weathering/lecture") << scene;
    EXPECT_NEAR(measured(scene, probes.at(probe) / due), 1, tolerance);
  }
}

TEST(Lectures, AreListedAndAreNotForAStudentsCode) {
  EXPECT_THAT(run_captured({{plab_program, "list"}}).output,
              testing::HasSubstr("At lecture scale: cloth/lecture"));
  const ProcessResult run = run_captured({{plab_program, "run", "cloth/lecture", "--headless"}});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.output, testing::HasSubstr("./plab demo cloth/lecture"));
}

}  // namespace
}  // namespace plab::tuned
