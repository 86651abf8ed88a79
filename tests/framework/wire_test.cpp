#include "runtime/wire.hpp"

#include "geometry/models.hpp"
#include "helpers.hpp"
#include "runtime/job.hpp"
#include "runtime/wire_codec.hpp"

namespace plab {
namespace {

template <class Message>
Message whole(std::optional<Message> message) {
  if (!message) throw std::runtime_error{"no whole message arrived"};
  return *message;
}

TEST(Wire, AJobComesBackAsItWent) {
  Job job;
  job.host_config = {"host", "module", {{"01.1", "lib", "source", "shown"}}, "symbolizer"};
  job.run.preset.title = std::string{"é\0x", 4};
  job.run.preset.camera.yaw = 12.5;
  job.run.preset.settings = {{"k", "v", "origin", "folder"}};
  job.run.seed = 1ULL << 60U;
  job.run.frames = 0;
  job.output.csv = "a.csv";
  std::string bytes = encode(job);
  const Job back = whole(decode_job(bytes));
  EXPECT_EQ(bytes, "");
  EXPECT_EQ(back.host_config.stages.at(0).display_path, "shown");
  EXPECT_EQ(back.run.preset.title, job.run.preset.title);
  EXPECT_EQ(back.run.preset.camera.yaw, 12.5);
  EXPECT_EQ(back.run.preset.settings.at(0).folder, "folder");
  EXPECT_EQ(back.run.seed, job.run.seed);
  EXPECT_EQ(back.run.frames, 0);
  EXPECT_EQ(back.output.csv, "a.csv");
}

TEST(Wire, MessagesAreTakenWholeAndInOrderHoweverTheyArrive) {
  std::string arrived;
  std::vector<int> steps;
  for (const char byte : encode(Request{3, true, {{"k", "v"}}}) + encode(Request{4, false, {}})) {
    arrived += byte;
    if (const auto request = decode_request(arrived)) steps.push_back(request->steps);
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
  SharedResources sent, received;
  std::string bytes = encode(reply, sent);
  const Frame frame = whole(decode_reply(bytes, received)).frame;
  EXPECT_EQ(frame.draw_list.spheres.at(0).centre, (Point{1, 2, 3}));
  EXPECT_EQ(frame.draw_list.labels.at(0).text, "at rest");
  EXPECT_EQ(frame.draw_list.plots.at(0).y.range, (Vec2{1, 9}));
  EXPECT_EQ(frame.draw_list.plots.at(0).series.at(0).points.at(0), (Vec2{0.1, 0.2}));
  EXPECT_EQ(frame.probes.at(0).value, 0.1);
}

TEST(Wire, AStructThatTheCodecHasNeverSeenIsSentAndMeasuredInFull) {
  struct Ribbon {
    std::string name;
    std::vector<Point> points;
  };
  struct Extended {
    DrawList list;
    std::optional<Ribbon> ribbon;
  };
  const Extended sent{{}, Ribbon{"wake", std::vector<Point>(1000, Point{1, 2, 3})}};
  std::string bytes = WireCodec::encode(sent);
  const Ribbon back = whole(WireCodec::decode<Extended>(bytes)).ribbon.value();
  EXPECT_EQ(back.name, "wake");
  EXPECT_EQ(back.points, sent.ribbon->points);
  EXPECT_NEAR(WireCodec::measure(sent).own, sizeof sent + 1000 * sizeof(Point), 100);
}

TEST(Wire, AMeshCrossesOnce) {
  const auto mesh = std::make_shared<const Mesh>(knot_mesh());
  Reply reply;
  reply.frame.draw_list.models = {{mesh, palette(0)}, {mesh, palette(1)}};
  SharedResources sent, received;
  std::string first = encode(reply, sent);
  std::string second = encode(reply, sent);
  EXPECT_LT(100 * second.size(), first.size());
  const std::vector<Model> before = whole(decode_reply(first, received)).frame.draw_list.models;
  const std::vector<Model> after = whole(decode_reply(second, received)).frame.draw_list.models;
  EXPECT_TRUE(before.at(0).mesh->faces == mesh->faces);
  EXPECT_EQ(before.at(0).mesh, before.at(1).mesh);
  EXPECT_EQ(before.at(0).mesh, after.at(1).mesh);
}

TEST(Wire, ADamagedLengthIsAnErrorAndNoAllocation) {
  std::string bytes = encode(Request{});
  // The top byte of the number of changes, which follows the message's length, `steps` and `draw`.
  bytes.at(2 * sizeof(std::size_t) + sizeof(int)) = '\x7f';
  EXPECT_THROW(decode_request(bytes), std::runtime_error);
}

}  // namespace
}  // namespace plab
