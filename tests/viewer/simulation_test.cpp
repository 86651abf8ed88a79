/// \file
/// A scene gives the same frames in a child process as in this one.
#include <fmt/format.h>
#include <gmock/gmock-matchers.h>
#include <gtest/gtest.h>

#include "core/error.hpp"
#include "jobs.hpp"
#include "runtime/child_process_simulation.hpp"
#include "runtime/in_process_simulation.hpp"
#include "runtime/playback/player.hpp"
#include "support/fields.hpp"

namespace plab {
namespace {

/// Lists every number and text in a value. The wire's bytes would not do, since they hold padding.
template <class Value>
void list_contents(const Value& value, std::string& text) {
  if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
    text += fmt::format("{} ", value);
  } else if constexpr (std::is_enum_v<Value>) {
    list_contents(static_cast<int>(value), text);
  } else if constexpr (requires { Value::length(); }) {
    for (int i = 0; i < Value::length(); ++i) list_contents(value[i], text);
  } else if constexpr (requires { value.begin(); }) {
    for (const auto& item : value) list_contents(item, text);
  } else if constexpr (requires { *value; }) {
    if (value) list_contents(*value, text);
  } else {
    apply_fields(value, [&](const auto&... fields) { (list_contents(fields, text), ...); });
  }
}

/// Frame 0 and the replies to these requests, up to the first error.
Strings replies_of(const SimulationFactory& factory, const RunSettings& run,
                   std::vector<Request> requests) {
  requests.insert(requests.begin(), first_request(run, true));
  const auto simulation = factory(run);
  Strings replies;
  try {
    for (const Request& request : requests) {
      simulation->request(request);
      const Frame frame = simulation->receive();
      list_contents(frame, replies.emplace_back());
    }
  } catch (const SimulationError& error) {
    replies.push_back(fmt::format("particle {}: {}", error.culprit.value_or(0), error.what()));
  } catch (const InputError& error) {
    replies.push_back(fmt::format("bad input: {}", error.what()));
  }
  return replies;
}

TEST(Simulation, GivesTheSameFramesAndErrorsInAChildProcessAndInThisOne) {
  const std::vector<Request> requests{
      {.steps = 1, .changes = {}},
      {.steps = 4, .draw = false, .changes = {{"radius", "0.15"}}},
      {.steps = 3, .changes = {}, .track = true, .inspect = 11, .drag = Drag{11, {1, 2, 3}}},
      {.steps = 40, .changes = {}, .camera = {.pitch = 70}}};
  for (const auto& [job, last] : std::vector<std::pair<Job, std::string>>{
           {sampler_job(), "48 "},
           {beads_job({{"extra", "eye"}}), "48 "},
           {beads_job({{"fault", "nan"}}), "particle 12: At frame 48"},
           {beads_job({{"rise", "99", "--set"}}), "bad input: --set: 'rise'"}}) {
    SCOPED_TRACE(last);
    const Strings here = replies_of(in_process_factory(), job.run, requests);
    EXPECT_TRUE(here == replies_of(child_process_factory(job.host_config), job.run, requests));
    EXPECT_TRUE(here.back().starts_with(last));
  }
}

TEST(Simulation, InThisProcessAPlayerReplaysAndFindsTheFrameThatThrew) {
  Player player{in_process_factory(), beads_job({{"fault", "throw"}}).run, 1};
  const auto step = [&](int frames) {
    player.step(frames);
    for (const Stopwatch waiting; waiting.seconds() < 60;) {
      player.update({});
      if (player.is_up_to_date() && (player.is_idle() || player.stopped())) break;
    }
    return player.frames()[0]->number;
  };
  EXPECT_EQ(step(100), 36);
  ASSERT_TRUE(player.stopped());
  EXPECT_THAT(player.failure()->problem, testing::HasSubstr("no such bead"));
  EXPECT_EQ(step(-30), 6);
  EXPECT_NEAR(player.frames()[0]->probes.at(0).value, 1.006, 1e-12);
}

}  // namespace
}  // namespace plab
