/// \file
/// Replays, branches and failures, on real scenes' processes but with no window.
#include "runtime/playback/player.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "jobs.hpp"
#include "runtime/child_process_simulation.hpp"
#include "runtime/headless_run.hpp"
#include "support/stopwatch.hpp"
#include "viewer/mouse_controller.hpp"

namespace plab {
namespace {

Player player_of(const Job& job) {
  return {child_process_factory(job.host_config), job.run, job.window.timeline_megabytes};
}

SceneRun run_of(const Job& job, std::size_t cap_bytes) {
  return {child_process_factory(job.host_config), job.run, cap_bytes};
}

/// Runs a player until it has nothing more to do for now.
const Frame& wait_until_idle(Player& player, const Orbit& camera = {}) {
  for (const Stopwatch waiting; waiting.seconds() < 60;) {
    player.update(camera);
    if (player.is_up_to_date() && (player.is_idle() || player.stopped())) break;
  }
  return *player.frames()[0];
}

double height_in(const Frame& frame) {
  return frame.probes.at(0).value;
}

void slide_to(Player& player, const std::string& key, double value,
              VariantSide side = VariantSide::both) {
  for (Parameter parameter : player.parameters(0)) {
    parameter.number.value = value;
    if (parameter.number.key == key) player.change(parameter, side);
  }
}

const Frame& step_by(Player& player, int frames) {
  player.step(frames);
  return wait_until_idle(player);
}

TEST(SceneRun, AReplayRepeatsSlidersAndDragsBitForBitThoughNoFrameWasKept) {
  SceneRun run = run_of(beads_job(), 1);
  std::vector<Vec3> places;
  for (int number = 0; number <= 70; ++number) {
    if (number == 12) run.add({11, {{"rise", "1.7"}}});
    if (number == 41) run.add({40, {}, Drag{11, {0.3, 2, 0.1}}});
    if (number == 46) run.add({45});
    places.push_back(run.wait_for_frame(number, {}, 60)->draw_list.spheres.at(1).centre);
  }
  EXPECT_EQ(run.timeline().numbers(), std::vector{70});
  EXPECT_NEAR(places[40].y, 1 + (11 * 0.06 + 29 * 1.7) / 60, 1e-6);
  EXPECT_NEAR(places[70].y, 2 + 26 * 1.7 / 60, 1e-6);
  for (const int number : {69, 45, 43, 40, 12, 11, 0, 70}) {
    const auto frame = run.wait_for_frame(number, {.inspect = 11}, 60);
    EXPECT_EQ(Vec3{frame->draw_list.spheres.at(1).centre}, places[number]) << number;
    EXPECT_EQ(frame->inspected.value().inspection.values.at(0).value, number);
  }
}

TEST(Player, SkipsFramesWhenPicturesAreSlowToDraw) {
  Player player = player_of(beads_job());
  int stride = 0;
  for (const Stopwatch waiting; stride < 3 && waiting.seconds() < 60;) {
    const int before = player.number();
    if (!player.update({})) continue;
    stride = player.number() - before;
    std::this_thread::sleep_for(std::chrono::milliseconds{250});
  }
  EXPECT_GE(stride, 3);
}

TEST(SceneRun, WhatASceneHasPrintedIsNotPrintedAgain) {
  SceneRun run = run_of(beads_job({{"extra", "talk"}}), 1);
  testing::internal::CaptureStderr();
  for (const int number : {1, 2, 1, 2, 3}) run.wait_for_frame(number, {}, 60);
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "step 1\nstep 2\nstep 3\n");
}

TEST(Player, ASliderInThePastStartsANewFutureThere) {
  Player player = player_of(beads_job());
  step_by(player, 30);
  step_by(player, -20);
  EXPECT_EQ(player.length(), 30);
  slide_to(player, "rise", 6);
  wait_until_idle(player);
  EXPECT_EQ(player.length(), 10);
  EXPECT_NEAR(height_in(step_by(player, 20)), 1 + (10 * 0.06 + 20 * 6) / 60, 1e-12);
  EXPECT_EQ(step_by(player, -25).parameters.at(0).number.value, 0.06);
}

TEST(Player, APastFrameIsDrawnAgainOnlyIfItDependsOnTheCamera) {
  for (const bool depends : {false, true}) {
    Player player = player_of(beads_job({{"extra", depends ? "eye" : "none"}}));
    step_by(player, 5);
    step_by(player, 5);
    step_by(player, -5);
    const Orbit above{.pitch = 80};
    const Frame& frame = wait_until_idle(player, above);
    EXPECT_EQ(frame.number, 5);
    EXPECT_EQ(frame.draw_list.given_viewpoint.eye == viewpoint_of(above).eye, depends);
  }
}

TEST(Player, StopsOnTheVeryLastGoodFrameWhateverWasAskedForAtOnce) {
  for (const std::string fault : {"nan", "huge", "crash", "line"}) {
    SCOPED_TRACE(fault);
    Player player = player_of(beads_job({{"fault", fault}}));
    EXPECT_EQ(step_by(player, 100).number, 36);
    ASSERT_TRUE(player.stopped());
    const RunFailure& failed = *player.failure();
    EXPECT_TRUE(contains(failed.problem, fault == "crash" ? "stopped" : "At frame 37"))
        << failed.problem;
    EXPECT_EQ(failed.culprit.value_or(0), fault == "nan" || fault == "huge" ? 12U : 0U);
    EXPECT_EQ(step_by(player, -6).number, 30);
    EXPECT_FALSE(player.stopped());
    EXPECT_EQ(step_by(player, 50).number, 36);
  }
}

TEST(Player, TwoVariantsShareAClockAndEndWithTheFirstToBreak) {
  Job job = beads_job();
  job.run.preset.versus = {{"rise", "3"}, {"fault", "nan"}};
  Player player = player_of(job);
  step_by(player, 10);
  slide_to(player, "radius", 0.5);
  slide_to(player, "rise", 1);
  wait_until_idle(player);
  step_by(player, 100);
  for (const Frame* frame : player.frames()) {
    EXPECT_EQ(frame->number, 36);
    EXPECT_EQ(frame->draw_list.spheres.at(0).radius, 0.5F);
  }
  EXPECT_NEAR(height_in(*player.frames()[0]), 1 + (10 * 0.06 + 26) / 60, 1e-12);
  EXPECT_NEAR(height_in(*player.frames()[1]), 1 + 36 * 3.0 / 60, 1e-12);
}

TEST(Player, NewCodeKeepsTheSlidersThatItStillHas) {
  Player player = player_of(beads_job({{"rise", "2", "old.toml:3"},
                                       {"radius", "9", std::string{panel_origin}},
                                       {"gone", "1", std::string{panel_origin}}}));
  EXPECT_EQ(step_by(player, 6).draw_list.spheres.at(0).radius, 0.3F);
  slide_to(player, "radius", 0.5);
  const Job next = beads_job({{"rise", "3", "new.toml:3"}});
  player.reload(child_process_factory(next.host_config), next.run);
  const Frame frame = wait_until_idle(player);
  EXPECT_NEAR(height_in(frame), 1.3, 1e-12);
  EXPECT_EQ(frame.draw_list.spheres.at(0).radius, 0.5F);
}

TEST(Player, StepsBackThroughSkippedFramesShareOneReplay) {
  Player player = player_of(beads_job());
  step_by(player, 50);
  step_by(player, -1);
  EXPECT_NEAR(height_in(step_by(player, -10)), 1.039, 1e-12);
  EXPECT_EQ(player.runs()[0].position(), 49);
}

/// The job of a lab's scene, on the reference.
Job lab_job(const std::string& scene, const TemporaryFolder& work) {
  plab_output({"demo", scene, "--write-job", work.path() / "job"}, work);
  std::string bytes = read_file(work.path() / "job");
  return decode_job_result(bytes).value().job.value();
}

TEST(JobResult, HoldsTheErrorOfASceneThatCannotBeOpened) {
  const TemporaryFolder work;
  run_captured(plab_command({"demo", "bouncing/bal", "--write-job", work.path() / "job"}, work));
  std::string bytes = read_file(work.path() / "job");
  const JobResult result = decode_job_result(bytes).value();
  EXPECT_FALSE(result.job);
  EXPECT_TRUE(result.error.starts_with("there is no scene 'bouncing/bal'")) << result.error;
}

TEST(LabParticles, ThoseThatCanBeDraggedFollowTheMouseAndThenGoOnAlone) {
  const TemporaryFolder work;
  for (const auto& [scene, id] : {std::pair{"bouncing/ball", 0U},
                                  {"integration/forces", 0U},
                                  {"integration/race", 3U},
                                  {"integration/stability", 1U},
                                  {"integration/net", 140U},
                                  {"integration/net", 280U}}) {
    SCOPED_TRACE(scene);
    SceneRun run = run_of(lab_job(scene, work), 1 << 20);
    const auto inspected = [&, id = id](int number) {
      const auto frame = run.wait_for_frame(number, {.inspect = id}, 60);
      if (!frame) throw std::runtime_error{run.failure().value().problem};
      return frame->inspected.value();
    };
    const InspectedParticle before = inspected(10);
    EXPECT_TRUE(before.inspection.draggable);
    const Vec3 place = before.particle.position + Vec3{0, 0.3, 0};
    run.add({10, {}, Drag{id, place}});
    EXPECT_LT(glm::distance(inspected(50).particle.position, place), 0.06);
    run.add({50});
    EXPECT_GT(glm::distance(inspected(80).particle.position, place), 0.1);
  }
}

TEST(LabParticles, TheForcesOnAKnotAreWhatMovesIt) {
  const TemporaryFolder work;
  Job job = lab_job("integration/net", work);
  job.run.preset.settings = {{"knots", "3"}, {"stiffness", "10"}, {"substeps", "1"}, {"wind", "0"}};
  SceneRun run = run_of(job, 1 << 20);
  const InspectedParticle now = run.wait_for_frame(4, {.inspect = 4}, 60)->inspected.value();
  const InspectedParticle next = run.wait_for_frame(5, {.inspect = 4}, 60)->inspected.value();
  Vec3 sum{0};
  for (const NamedForce& force : now.inspection.forces) sum += force.force;
  const Vec3 impulse =
      now.inspection.values.at(0).value * (next.particle.velocity - now.particle.velocity);
  EXPECT_EQ(now.inspection.forces.size(), 6U);
  EXPECT_LT(glm::distance(sum * frame_seconds, impulse), 1e-9 * glm::length(impulse));
}

TEST(HeadlessRun, ShowsEachFrameOfEachVariantAndWritesBoth) {
  const TemporaryFolder folder;
  Job job = beads_job({{"rise", "0"}});
  job.run.preset.versus = {{"rise", "6"}};
  job.run.frames = 3;
  job.output.csv = folder.path() / "a.csv";
  std::vector<int> seen;
  run_headless(child_process_factory(job.host_config), job.run,
               {.draw = true,
                .track = true,
                .on_frame =
                    [&](const std::vector<Frame>& frames) {
                      seen.push_back(frames.at(1).number);
                      EXPECT_EQ(frames[0].draw_list.spheres.size(), 3U);
                      EXPECT_NEAR(frames[1].particles.at(0).position.y, 1 + 0.1 * seen.back(),
                                  1e-12);
                    }},
               job.output.csv);
  EXPECT_EQ(seen, (std::vector{0, 1, 2, 3}));
  EXPECT_TRUE(read_file(job.output.csv).starts_with("frame,time,height,versus_height\n0,0,1,1\n"));
}

TEST(HeadlessRun, NamesTheFirstBadFrameThoughOnlyTheLastIsDrawn) {
  for (const auto& [fault, subject] : {std::pair{"nan", "particle 12 is NaN"},
                                       {"huge", "particle 12 has blown up"},
                                       {"line", "line 0 is NaN"}}) {
    std::string problem;
    try {
      const Job job = beads_job({{"fault", fault}});
      run_headless(child_process_factory(job.host_config), job.run);
    } catch (const SimulationError& error) {
      problem = error.what();
    }
    EXPECT_TRUE(problem.starts_with(std::string{"At frame 37, the position of "} + subject))
        << problem;
  }
}

TEST(Pick, TakesTheNearestUnderThePixelAndForgivesASmallMiss) {
  const Camera camera{{{0, 0, 0}, 10, 0, 0}, {400, 400}};
  const std::vector<Tracked> particles{
      {1, {0, 0, 0}, 1}, {2, {0, 0, 2}, 0.2}, {3, {0, 0, 20}, 50}, {4, {3, 0, 0}, 0.001}};
  const auto picked = [&](Vec3 point, float right) {
    const Tracked* hit = pick(particles, camera, *camera.project(point) + glm::vec2{right, 0}, 5);
    return hit == nullptr ? 0 : hit->id;
  };
  EXPECT_EQ(picked({0, 0, 0}, 0), 2U);
  EXPECT_EQ(picked({0.8, 0, 0}, 0), 1U);
  EXPECT_EQ(picked({3, 0, 0}, 4), 4U);
  EXPECT_EQ(picked({3, 0, 0}, 6), 0U);
  const glm::vec2 moved = *camera.project(moved_across({1, 1, 3}, camera, {20, -30}));
  EXPECT_LT(glm::distance(moved, *camera.project({1, 1, 3}) + glm::vec2{20, -30}), 1e-3);
}

}  // namespace
}  // namespace plab
