#include "core/random.hpp"

#include <array>
#include <set>
#include <thread>

#include "core/parallel.hpp"
#include "helpers.hpp"

namespace plab {
namespace {

TEST(Random, IsSplitMix64) {
  // Seed 0 mixes to state 0, whose sequence is the algorithm's usual test vector.
  Random random{0};
  EXPECT_EQ(random.bits(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(random.bits(), 0x6e789e6aa1b965f4U);
  EXPECT_EQ(random.bits(), 0x06c45d188009454fU);
}

TEST(Random, NeighbouringSeedsAndStreamsShareNoDraws) {
  std::set<std::uint64_t> draws;
  for (int seed = 1; seed <= 10; ++seed) {
    for (int stream = 0; stream < 10; ++stream) {
      Random random(seed, stream);
      for (int i = 0; i < 10; ++i) draws.insert(random.bits());
    }
  }
  EXPECT_EQ(draws.size(), 1000U);
}

TEST(Random, FillsARangeEvenly) {
  Random random{7};
  std::array<int, 20> bins{};
  for (int i = 0; i < 20'000; ++i) ++bins.at(std::floor(random.uniform(-5, 15)) + 5);
  double chi_squared = 0;
  for (const int count : bins) chi_squared += (count - 1000.0) * (count - 1000.0) / 1000;
  EXPECT_LT(chi_squared, 43.8);  // The 99.9th percentile for 19 degrees of freedom.
}

TEST(Random, DrawsAPointsCoordinatesInOrder) {
  Random one{3};
  Random other{3};
  const Vec3 point = one.uniform(Vec3{0, 10, 20}, Vec3{1, 11, 21});
  for (int i = 0; i < 3; ++i) EXPECT_EQ(point[i], other.uniform(10 * i, 10 * i + 1));
}

TEST(Parallel, VisitsEachIndexOnceAtAnyThreadCount) {
  for (const int threads : {1, 3, 0}) {
    set_thread_count(threads);
    std::vector<int> visits(1000);
    parallel_for(visits.size(), [&](std::size_t i) { ++visits[i]; });
    EXPECT_THAT(visits, testing::Each(1));
  }
  parallel_for(0, [](std::size_t) { FAIL() << "there is nothing to visit"; });
}

TEST(Parallel, BlocksAreTheSameAtAnyThreadCount) {
  for (const int threads : {1, 3, 0}) {
    set_thread_count(threads);
    std::vector<std::size_t> ends(3);
    parallel_blocks(10, 4, [&](std::size_t begin, std::size_t end) { ends.at(begin / 4) += end; });
    EXPECT_THAT(ends, testing::ElementsAre(4, 8, 10));
  }
  parallel_blocks(0, 4, [](std::size_t, std::size_t) { FAIL() << "there is nothing to visit"; });
}

TEST(Parallel, OneThreadIsTheCallers) {
  set_thread_count(1);
  std::vector<std::thread::id> ids(200);
  parallel_for(ids.size(), [&](std::size_t i) { ids[i] = std::this_thread::get_id(); });
  set_thread_count(0);
  EXPECT_THAT(ids, testing::Each(std::this_thread::get_id()));
}

TEST(Parallel, PassesOnTheExceptionOfTheLowestIndex) {
  const auto work = [](std::size_t i) {
    if (i >= 37) throw InputError{"at " + std::to_string(i)};
    std::this_thread::sleep_for(std::chrono::microseconds{200});
  };
  EXPECT_EQ(refusal_of([&] { parallel_for(100, work); }), "at 37");
}

}  // namespace
}  // namespace plab
