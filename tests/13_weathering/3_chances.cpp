#include "yards.hpp"

namespace plab::weathering {
namespace {

Vec3 lowered(const Chances& chances, const Reflectance& reflectance) {
  given("the chances {}, and the reflectance {}", triple(chances), triple(reflectance));
  return triple(after_hit(chances, reflectance));
}

TEST(AfterHit, LowersEachChanceAndFeedsTheFlow) {
  EXPECT_THAT(lowered({0.3, 0.25, 0.2}, {0.1, 0.05, 0.15}),
              HasChances({0.2, 0.2, 0.25})
                  .mistake(Vec3{0.2, 0.2, 0.05}, "Flow gains the parabolic chance too.")
                  .mistake(Vec3{0.2, 0.2, 0.3}, "Flow gains the new kₚ′, and not the old kₚ."));
  EXPECT_THAT(lowered({0.1, 0.2, 0.3}, {0.4, 0.5, 0.6}),
              HasChances(Vec3{0}).because("No chance goes below 0."));
  EXPECT_THAT(
      lowered({0.15, 0.45, 0.05}, {0.05, 0.1, 0.25}),
      HasChances({0.1, 0.35, 0.15})
          .otherwise("Only the whole sum k_f + kₚ′ − Δf is limited to 0, and not its parts."));
}

TEST(AfterHit, ClampsTheFlowAlone) {
  EXPECT_THAT(lowered({0.3, 0.5, 0.2}, {0.1, 0.1, 0}),
              HasChances({0.2, 0.4, 0.4})
                  .mistake(Vec3{0.2, 0.4, 0.6},
                           "They add up to 1.2. Clamp the flow to what the others leave.")
                  .mistake(Vec3{0.2, 0.4, 0.2}, "The clamp leaves room for the new kₛ′ and kₚ′.")
                  .otherwise("Flow alone gives way."));
}

TEST(DrawMotion, FollowsTheChances) {
  given("the chances (0.1, 0.2, 0.3)");
  std::vector<double> counts(4);
  for (int i = 0; i < usual_sample_count; ++i)
    ++counts.at(static_cast<int>(draw_motion({0.1, 0.2, 0.3}, generator())));
  EXPECT_THAT(counts,
              HasShares({{"straight", 0.1}, {"parabolic", 0.2}, {"flowing", 0.3}, {"settled", 0.4}},
                        "Lay the chances end to end, and draw one number.")
                  .mistake({0.1, 0.1, 0.1, 0.7}, "Compare with the running sums of the chances.")
                  .mistake({0.1, 0.18, 0.216, 0.504},
                           "You draw afresh for each state. One number decides among all four."));
  expect_repeatable([](Random& random) { return draw_motion({0.1, 0.2, 0.3}, random); });
  for (const auto& [chances, due] : {std::pair{Chances{0, 1, 0}, Motion::parabolic},
                                     {Chances{0, 0, 1}, Motion::flow},
                                     {Chances{}, Motion::settled}}) {
    given("the chances {}, when uniform() returns 0", triple(chances));
    Random lowest{13, 0x75aa738e4f36ae49U};  // Chosen so that its first number is 0.
    EXPECT_THAT(
        draw_motion(chances, lowest) == due,
        IsTrue("the motion whose chance is 1", "one whose chance is 0",
               "A motion whose chance is 0 is never drawn, even if the random number is 0."));
  }
}

TEST(MeanHits, AddsUpTheChanceOfReachingEachHit) {
  given("the chances (0.75, 0, 0), the reflectance (0.25, 0, 0), and a cap of 10");
  EXPECT_THAT(mean_hits({0.75, 0, 0}, {0.25, 0, 0}, 10),
              IsQuantity("mean", "hits", 1.625)
                  .mistake(0.625, "The first hit counts too.")
                  .mistake(2.21875, "Lower the chances before the draw, at the first hit too.")
                  .otherwise("It is 1 + ½ + ½·¼."));
  given("the chances (0, 0, 1), no reflectance, and a cap of 7");
  EXPECT_THAT(
      mean_hits({0, 0, 1}, {}, 7),
      IsQuantity("mean", "hits", 7)
          .because("It never settles by chance, so it makes exactly as many hits as the cap."));
  for (const auto& [cap, due] : {std::pair{1, 1.0}, {3, 1.81}}) {
    given("the chances (0.45, 0.25, 0.1), the reflectance (0.05, 0.15, 0.1), and a cap of {}", cap);
    EXPECT_THAT(mean_hits({0.45, 0.25, 0.1}, {0.05, 0.15, 0.1}, cap),
                IsQuantity("mean", "hits", due)
                    .otherwise("A γ-ton goes on with any of the three motions, until the cap."));
  }
}

}  // namespace
}  // namespace plab::weathering
