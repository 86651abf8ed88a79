#include "yards.hpp"

namespace plab::weathering {
namespace {

TEST(Coated, BlendsFromBareToTheCoat) {
  Surfel surfel{.bare = {0.1, 0.2, 0.4}, .reflectance = {0.9, 0.9, 0.9}};
  const std::vector<Coat> coats{{rust, 2, {0.5, 0.6, 0}}};
  const auto with_rust = [&](double amount) {
    given("bare (0.1, 0.2, 0.4), a coat of (0.5, 0.6, 0) that is full at 2, and {} of it", amount);
    surfel.amounts[rust] = amount;
    return triple(coated(surfel, coats));
  };
  EXPECT_THAT(
      with_rust(0),
      HasReflectance({0.1, 0.2, 0.4})
          .mistake(Vec3{0.9}, "Start from the bare reflectance, and not from the present one."));
  EXPECT_THAT(
      with_rust(0.5),
      HasReflectance({0.2, 0.3, 0.3}).mistake(Vec3{0.3, 0.4, 0.2}, "Divide the amount by `full`."));
  EXPECT_THAT(with_rust(2.1),
              HasReflectance({0.5, 0.6, 0}).because("A coat cannot hide more than all."));
}

TEST(Aged, ChangesTheAmountsAndThenTheReflectance) {
  Surfel surfel;
  surfel.amounts[metal] = 1;
  given(
      "1 of metal, metal -> rust at ln 2, two years, and a coat of rust of (0.4, 0.8, 0), full at "
      "1");
  const Surfel after = aged(surfel, std::vector<Rule>{{{metal}, Slot{rust}, std::numbers::ln2}},
                            std::vector<Coat>{{rust, 1, {0.4, 0.8, 0}}}, 2);
  EXPECT_THAT(after.amounts[rust],
              IsAmount("rust", 0.75).mistake(0.5, "The rules act for `years`."));
  EXPECT_THAT(triple(after.reflectance),
              HasReflectance({0.3, 0.6, 0}).because("Coat it after the rules have acted."));
}

TEST(SharesAt, WeighsByDistanceAndByFacing) {
  const Skin skin = skin_with({surfel_at({1, 0, 0}), surfel_at({0, 0, 0}, {0.8, 0.6, 0}),
                               surfel_at({0, 0, 0.1}, {0, -1, 0}), surfel_at({2.01, 0, 0})},
                              2);
  given(
      "a reach of 2 m, at the origin facing up; surfel 0 is 1 m away, 1 is here with n·nᵢ = "
      "0.6,{}2 faces down, and 3 is 2.01 m away",
      next_line);
  const std::vector<Share> shares = shares_at(skin, Vec3{0}, {0, 1, 0});
  EXPECT_THAT(
      shares.size(),
      IsCount("shares", 2).because("Leave out those that face away, and those beyond the reach."));
  EXPECT_THAT(shares[0].surfel + shares[1].surfel == 1,
              IsTrue("surfels 0 and 1", "others", "Give each one's index in the skin."));
  EXPECT_THAT(shares[0].weight + shares[1].weight,
              IsQuantity("sum of the weights", "", 1)
                  .because("Divide each weight by the sum of them all."));
  const std::size_t far = shares[0].surfel == 0 ? 0 : 1;
  EXPECT_THAT(shares[far].weight / shares[1 - far].weight,
              IsQuantity("weight of surfel 0, over that of 1", "", 81.0 / 256 / 0.6)
                  .mistake(81.0 / 256, "Multiply by n·nᵢ too.")
                  .mistake(1.0 / 16 / 0.6, "r/R is squared."));
}

}  // namespace
}  // namespace plab::weathering
