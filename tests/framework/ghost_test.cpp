#include "runtime/ghost.hpp"

#include "helpers.hpp"

namespace plab {
namespace {

/// Particle i is thrown at frame i. From frame `slip` on, particle 3 drifts by 4 mm a frame.
ParticleHistory thrown_particles(std::uint32_t count, int slip = 1000) {
  ParticleHistory history(100);
  for (int frame = 0; frame < 100; ++frame) {
    for (std::uint32_t id = 0; id < count && static_cast<int>(id) <= frame; ++id) {
      const double t = (frame - static_cast<int>(id)) / 60.0;
      const double drift = id == 3 ? 0.004 * std::max(frame - slip, 0) : 0;
      history[frame].push_back({id, {t + drift, 5 * t - 4.9 * t * t, -0.1 * id}, 0.05});
    }
  }
  return history;
}

Trace trace_of_throws() {
  return {"lab/throws", 1,    {{"gravity", "9.8"}},
          99,           0.01, choose_trajectories(thrown_particles(5), 0.01)};
}

GhostView view_after(const ParticleHistory& run) {
  Ghost ghost{trace_of_throws()};
  for (int frame = 0; frame < std::ssize(run); ++frame) ghost.compare(frame, run[frame]);
  return ghost.view(static_cast<int>(run.size()) - 1);
}

TEST(Trace, ComesBackFromItsFileWithinASixteenthOfItsTolerance) {
  const TemporaryFolder folder;
  Trace trace = trace_of_throws();
  trace.parameters["mesh"] = R"(a "b" \ c.obj)";
  trace.trajectories[2].needs = {{"04.1", 0}, {"04.7", 31}};
  write_file(folder.path() / "a.toml", trace_text(trace));
  const Trace loaded = load_trace(folder.path() / "a.toml");
  EXPECT_EQ(loaded.parameters, trace.parameters);
  ASSERT_EQ(loaded.trajectories.size(), 5U);
  for (std::size_t i = 0; i < 5; ++i) {
    EXPECT_EQ(loaded.trajectories[i].needs, trace.trajectories[i].needs);
    for (int frame = 0; frame <= 100; ++frame) {
      ASSERT_EQ(loaded.trajectories[i].at(frame).has_value(),
                frame >= static_cast<int>(i) && frame < 100);
      EXPECT_LT(glm::distance(loaded.trajectories[i].at(frame).value_or(Vec3{0}),
                              trace.trajectories[i].at(frame).value_or(Vec3{0})),
                0.01 / 16);
    }
  }
}

TEST(Trace, HoldsAFewOfTheParticlesThatMove) {
  ParticleHistory history = thrown_particles(90);
  for (std::vector<Tracked>& frame : history) frame.front().position = Vec3{0};
  const std::vector<Trajectory> trajectories = choose_trajectories(history, 0.01);
  ASSERT_EQ(trajectories.size(), max_traced_particles);
  EXPECT_GT(trajectories.front().id, 0U);
  EXPECT_GT(trajectories.back().id, 80U);
}

TEST(Trace, RunsAgreeUntilMoreThanATwentiethStrayOrAreMissing) {
  const auto agreed = [](std::uint32_t count, const ParticleHistory& other) {
    Divergences divergences;
    add_divergences(thrown_particles(count), other, 0.01, divergences);
    return trim_to_agreement(thrown_particles(count), divergences);
  };
  EXPECT_EQ(agreed(5, thrown_particles(5)).size(), 100U);
  EXPECT_EQ(agreed(5, thrown_particles(5, 40)).size(), 43U);
  EXPECT_EQ(agreed(5, thrown_particles(4)).size(), 4U);
  EXPECT_EQ(agreed(5, thrown_particles(6)).size(), 5U);
  // One in thirty is left out, and the rest go on.
  const ParticleHistory most = agreed(30, thrown_particles(30, 40));
  ASSERT_EQ(most.size(), 100U);
  EXPECT_EQ(most[10].size(), 10U);
  EXPECT_EQ(most[10][3].id, 4U);
}

TEST(Ghost, NamesTheFirstFrameAndParticleToPart) {
  EXPECT_THAT(view_after(thrown_particles(5)).verdict,
              HasSubstr("matches the reference for the 1.65 s"));
  const GhostView strayed = view_after(thrown_particles(5, 40));
  EXPECT_TRUE(strayed.diverged);
  EXPECT_THAT(strayed.verdict, HasSubstr("frame 43 (0.72 s): particle 3 is 0.012 m from"));
  EXPECT_EQ(strayed.spheres.size(), 5U);
  EXPECT_THAT(view_after(thrown_particles(4)).verdict,
              HasSubstr("frame 4 (0.07 s): particle 4 is missing"));
}

TEST(Ghost, HasNoTailAcrossAJump) {
  const auto tail_of = [](double stride, double jump) {
    Trace trace = trace_of_throws();
    trace.trajectories.resize(1);
    Trajectory& trajectory = trace.trajectories[0];
    for (std::size_t i = 0; i < trajectory.positions.size(); ++i)
      trajectory.positions[i] = {stride * i, i < 30 ? 0 : jump, 0};
    return Ghost{trace}.view(trajectory.first + 40).lines.size();
  };
  EXPECT_EQ(tail_of(0.02, 5), 10U);
  EXPECT_EQ(tail_of(5, 0), 24U);
}

TEST(Ghost, AParticleCountsOnlyUntilItNeedsAnUnwrittenStage) {
  const auto parts = [](int needed_at, const std::string& unwritten) {
    Trace trace = trace_of_throws();
    trace.trajectories[3].needs = {{"04.7", needed_at}};
    Ghost ghost{trace};
    const ParticleHistory run = thrown_particles(5, 40);
    for (int frame = 0; frame < 100; ++frame) ghost.compare(frame, run[frame], {unwritten});
    return ghost.view(99, true).diverged;
  };
  EXPECT_FALSE(parts(43, "04.7"));
  EXPECT_TRUE(parts(44, "04.7"));
  EXPECT_TRUE(parts(0, "04.8"));
}

TEST(Ghost, IsFoundOnlyForTheRunThatWasTraced) {
  const TemporaryFolder folder;
  write_file(folder.path() / "a.toml", trace_text(trace_of_throws()));
  const auto found = [&](const char* scene, std::uint64_t seed, double gravity) {
    return Ghost::find(folder.path(), scene, seed,
                       {{Parameter::Kind::number, {"gravity", gravity}, "", {}}})
        .has_value();
  };
  EXPECT_TRUE(found("lab/throws", 1, 9.8));
  EXPECT_FALSE(found("lab/other", 1, 9.8) || found("lab/throws", 2, 9.8) ||
               found("lab/throws", 1, 9.7));
  write_file(folder.path() / "a.toml",
             replace_all(trace_text(trace_of_throws()), "'''\n0 ", "'''\nx "));
  EXPECT_THAT(refusal_of([&] { found("lab/throws", 1, 9.8); }),
              testing::ContainsRegex("a.toml:[0-9]+: .*'x'"));
  write_file(folder.path() / "throws.toml", "not TOML");
  EXPECT_FALSE(found("lab/other", 1, 9.8));
}

}  // namespace
}  // namespace plab
