#include "runtime/wire.hpp"

#include "geometry/models.hpp"
#include "helpers.hpp"

namespace plab {
namespace {

template <class Message>
Message whole(std::optional<Message> message) {
  if (!message) throw std::runtime_error{"no whole message arrived"};
  return *message;
}

TEST(Wire, AJobComesBackAsItWent) {
  Job job;
  job.hosted = {"host", "module", {{"01.1", "lib", "source", "shown"}}, "symbolizer"};
  job.preset.title = std::string{"é\0x", 4};
  job.preset.camera.yaw = 12.5;
  job.preset.settings = {{"k", "v", "origin", "folder"}};
  job.seed = 1ULL << 60U;
  job.frames = 0;
  job.csv = "a.csv";
  std::string bytes = encode(job);
  const Job back = whole(take_job(bytes));
  EXPECT_EQ(bytes, "");
  EXPECT_EQ(back.hosted.stages.at(0).display_path, "shown");
  EXPECT_EQ(back.preset.title, job.preset.title);
  EXPECT_EQ(back.preset.camera.yaw, 12.5);
  EXPECT_EQ(back.preset.settings.at(0).folder, "folder");
  EXPECT_EQ(back.seed, job.seed);
  EXPECT_EQ(back.frames, 0);
  EXPECT_EQ(back.csv, "a.csv");
}

TEST(Wire, MessagesAreTakenWholeAndInOrderHoweverTheyArrive) {
  std::string arrived;
  std::vector<int> steps;
  for (const char byte : encode(Request{3, true, {{"k", "v"}}}) + encode(Request{4, false, {}})) {
    arrived += byte;
    if (const auto request = take_request(arrived)) steps.push_back(request->steps);
  }
  EXPECT_THAT(steps, ElementsAre(3, 4));
}

TEST(Wire, AFrameKeepsItsDrawListAndProbes) {
  Reply reply;
  reply.frame.draw_list.sphere({1, 2, 3}, 0.5, palette(1));
  reply.frame.draw_list.labels.push_back({{}, "at rest", palette(2)});
  reply.frame.draw_list.plots.push_back(
      {"Energy", {"t"}, {"E", true, Vec2{1, 9}}, {{"total", palette(3), {{0.1, 0.2}}}}});
  reply.frame.probes = {{"y", 0.1, "m"}};
  KnownMeshes sent, received;
  std::string bytes = encode(reply, sent);
  const Frame frame = whole(take_reply(bytes, received)).frame;
  EXPECT_EQ(frame.draw_list.spheres.at(0).centre, (Point{1, 2, 3}));
  EXPECT_EQ(frame.draw_list.labels.at(0).text, "at rest");
  EXPECT_EQ(frame.draw_list.plots.at(0).y.range, (Vec2{1, 9}));
  EXPECT_EQ(frame.draw_list.plots.at(0).series.at(0).points.at(0), (Vec2{0.1, 0.2}));
  EXPECT_EQ(frame.probes.at(0).value, 0.1);
}

TEST(Wire, AMeshCrossesOnce) {
  const auto mesh = std::make_shared<const Mesh>(knot_mesh());
  Reply reply;
  reply.frame.draw_list.models = {{mesh, palette(0)}, {mesh, palette(1)}};
  KnownMeshes sent, received;
  std::string first = encode(reply, sent);
  std::string second = encode(reply, sent);
  EXPECT_LT(100 * second.size(), first.size());
  const std::vector<Model> before = whole(take_reply(first, received)).frame.draw_list.models;
  const std::vector<Model> after = whole(take_reply(second, received)).frame.draw_list.models;
  EXPECT_TRUE(before.at(0).mesh->faces == mesh->faces);
  EXPECT_EQ(before.at(0).mesh, before.at(1).mesh);
  EXPECT_EQ(before.at(0).mesh, after.at(1).mesh);
}

TEST(Wire, ADamagedLengthIsAnErrorAndNoAllocation) {
  std::string bytes = encode(Request{});
  bytes.back() = '\x7f';  // The top byte of the number of changes.
  EXPECT_THROW(take_request(bytes), std::runtime_error);
}

}  // namespace
}  // namespace plab
