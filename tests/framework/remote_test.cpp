#include <unistd.h>

#include <glm/gtc/quaternion.hpp>
#include <map>
#include <numeric>
#include <set>
#include <thread>

#include "helpers.hpp"
#include "platform/process.hpp"
#include "runner/remote/call.hpp"

namespace plab::remote {
namespace {

enum class Phase : int { solid, liquid };

struct Grain {
  Vec3 position;
  bool pinned = false;
  Phase phase = Phase::solid;
  std::optional<std::size_t> owner{};
  std::array<double, 2> limits{};
  bool operator==(const Grain&) const = default;
};

struct Pile {
  std::vector<Grain> grains;
  std::vector<Pile> parts{};
  std::map<std::string, std::pair<int, Mat3>> named{};
  std::set<int> tags{};
  std::vector<bool> flags{};
  std::variant<int, std::string> label{};
  glm::dquat turn{1, 0, 0, 0};
  bool operator==(const Pile&) const = default;
};

static_assert(Raw<Vec3> && Raw<std::array<Vec3, 2>> && Raw<std::pair<double, Vec3>>);
static_assert(!Raw<Grain> && !Raw<std::pair<int, double>>, "Padding and bool are never copied.");

using Curve = std::function<double(double)>;

/// Two connected ends in one process. The far one serves a function on a thread of its own.
class RemoteCalls : public testing::Test {
 protected:
  ~RemoteCalls() override {
    outward.writing = Descriptor{};
    if (server.joinable()) server.join();
  }

  /// Returns a function that calls `function` through the pipes.
  template <class Result, class... Parameters>
  std::function<Result(Parameters...)> serve(const std::function<Result(Parameters...)>& function) {
    using Call = RemoteCall<Result(Parameters...)>;
    const FunctionId id = far.add_callback(Call::handler(function));
    server = std::thread{[this] { far.serve(); }};
    return [this, id](Parameters... arguments) { return Call::make(near, id, arguments...); };
  }

  /// Puts a message in the pipe as if the far end had sent it.
  void plant(FunctionId function, const std::string& body, std::uint64_t size) const {
    std::string bytes(16, '\0');
    std::memcpy(bytes.data(), &function, 8);
    std::memcpy(bytes.data() + 8, &size, 8);
    bytes += body;
    ASSERT_EQ(::write(inward.writing.number(), bytes.data(), bytes.size()), ssize_t(bytes.size()));
  }

  Pipe outward, inward;
  Connection near{inward.reading.number(), outward.writing.number()};
  Connection far{outward.reading.number(), inward.writing.number()};
  std::thread server;
};

TEST_F(RemoteCalls, AggregatesAndContainersNeedNoCode) {
  const Grain grain{{1, 2, 3}, true, Phase::liquid, 7, {0.5, -0.5}};
  const Pile pile{{grain, {}}, {{{grain}}}, {{"top", {4, Mat3{2}}}}, {3, 5}, {true, false, true},
                  "sand",      {0, 1, 0, 0}};
  const auto echo = serve(std::function{[](const Pile& given) { return given; }});
  EXPECT_TRUE(echo(pile) == pile);
}

TEST_F(RemoteCalls, ChangesToReferencesAndSpansComeBack) {
  const auto change =
      serve(std::function{[](std::span<Grain> grains, std::vector<int>& list, Random& random) {
        grains[1].pinned = true;
        list.push_back(9);
        return random.uniform();
      }});
  std::vector<Grain> grains(2);
  std::vector<int> list{1};
  Random random{5}, twin{5};
  EXPECT_EQ(change(grains, list, random), twin.uniform());
  EXPECT_EQ(random.bits(), twin.bits());
  EXPECT_TRUE(!grains[0].pinned && grains[1].pinned);
  EXPECT_THAT(list, ElementsAre(1, 9));
}

TEST_F(RemoteCalls, CallbacksNestAndAReturnedFunctionKeepsItsArguments) {
  const auto doubled = serve(std::function{
      [](const Curve& curve) -> Curve { return [&curve](double x) { return 2 * curve(x); }; }});
  const Curve four_squares = doubled(doubled([](double x) { return x * x; }));
  EXPECT_EQ(four_squares(3), 36);
}

TEST_F(RemoteCalls, ThreadsOnBothSidesTakeTurns) {
  const auto sum = serve(std::function{[](const Curve& curve, int count) {
    std::vector<double> values(count);
    std::vector<std::thread> threads;
    threads.reserve(count);
    for (int i = 0; i < count; ++i) threads.emplace_back([&, i] { values[i] = curve(i); });
    for (std::thread& thread : threads) thread.join();
    return std::accumulate(values.begin(), values.end(), 0.0);
  }});
  const Curve inner = [&](double x) { return sum([x](double y) { return x + y; }, 3); };
  for (int round = 0; round < 20; ++round) EXPECT_EQ(sum(inner, 4), 3 * 6 + 4 * 3);
}

TEST_F(RemoteCalls, ACallbackEndsWithItsCall) {
  int calls = 0;
  const Curve counted = [&](double x) { return ++calls + x; };
  plant(0, "", 0);
  RemoteCall<void(const Curve&)>::make(near, 1, counted);
  plant(1, std::string(8, '\0'), 8);
  EXPECT_THROW(RemoteCall<void()>::make(near, 1), ProtocolError);
  EXPECT_EQ(calls, 0);
}

TEST_F(RemoteCalls, AHugeMessageIsRefusedBeforeItIsRead) {
  plant(0, "", max_message_bytes + 1);
  EXPECT_THROW(RemoteCall<void()>::make(near, 1), ProtocolError);
}

TEST_F(RemoteCalls, ACallFailsIfTheOtherEndIsGone) {
  inward.writing = Descriptor{};
  EXPECT_THROW(RemoteCall<void()>::make(near, 1), ConnectionClosed);
}

TEST_F(RemoteCalls, AnyBytesGiveAValidValueOrAnError) {
  Random random{1};
  int valid = 0;
  for (int trial = 0; trial < 20'000; ++trial) {
    // Mostly zeros, so that lists are short and reading gets past the first field.
    std::string bytes(random.bits() % 400, '\0');
    for (char& byte : bytes) byte = random.bits() % 24 == 0 ? char(random.bits() % 4) : '\0';
    Reader reader{near, bytes};
    try {
      for (const Grain& grain : read<Pile>(reader).grains) {
        EXPECT_LE(std::bit_cast<unsigned char>(grain.pinned), 1);
      }
      ++valid;
    } catch (const ProtocolError&) {
      continue;
    }
  }
  EXPECT_GT(valid, 100);
  EXPECT_LT(valid, 19'000);
}

}  // namespace
}  // namespace plab::remote
