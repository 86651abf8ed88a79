#include <gtest/gtest.h>

#include "core/error.hpp"
#include "jobs.hpp"
#include "viewer/window.hpp"

namespace plab {
namespace {

Outcome run_viewer(const Job& job) {
  const TemporaryFolder folder;
  return run_captured(viewer_command(job, folder));
}

TEST(Picture, HasTheSizeAskedForAndIsMadeInSilence) {
  const TemporaryFolder folder;
  Job job = sampler_job();
  job.width = 333;
  job.height = 201;
  job.frames = 2;
  job.png = folder.path() / "é new" / "a.png";
  const Outcome outcome = run_viewer(job);
  ASSERT_EQ(outcome.status, exit_done) << outcome.output;
  EXPECT_EQ(outcome.output, "");
  EXPECT_EQ(read_png(job.png).size, Size(333, 201));
}

TEST(Picture, ShowsNoticesInABanner) {
  Job job = sampler_job();
  const Image plain = headless_picture(job, 0);
  job.notices = {"Stage 01.2 does not build"};
  const Image noticed = headless_picture(job, 0);
  EXPECT_GT(share_changed(plain, noticed, {{250, 10}, {500, 30}}), 0.8);
  EXPECT_EQ(share_changed(plain, noticed, {{0, 60}, {800, 450}}), 0);
}

TEST(Viewer, RefusesABadSettingBeforeItLooksForADisplay) {
  Job job = sampler_job({{"radius", "7", "--set"}});
  job.window = true;
  const Outcome outcome = run_viewer(job);
  EXPECT_EQ(outcome.status, exit_bad_input);
  EXPECT_TRUE(outcome.output.starts_with("plab: --set: 'radius'")) << outcome.output;
}

TEST(Viewer, FailsWhenTheSceneCrashes) {
  const Outcome outcome = run_viewer(sampler_job({{"fault", "crash"}}));
  EXPECT_EQ(outcome.status, exit_failed);
  EXPECT_TRUE(contains(outcome.output, "The scene stopped")) << outcome.output;
}

#ifndef __APPLE__
TEST(Viewer, SaysInOneLineThatThereIsNoDisplay) {
  Job job = sampler_job();
  job.window = true;
  const Outcome outcome = run_viewer(job);
  EXPECT_EQ(outcome.status, exit_no_graphics);
  EXPECT_EQ(split(outcome.output, '\n').size(), 1U) << outcome.output;
}
#endif

}  // namespace
}  // namespace plab
