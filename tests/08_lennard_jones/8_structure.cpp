#include "atoms.hpp"

namespace plab::lennard_jones {
namespace {

TEST(RadialDistribution, DividesEachShellsCountByWhatItsVolumeWouldHold) {
  const std::vector<Vec3> x{{0, 0, 0}, {1.7, 0, 0}};
  const auto g_in = [&](int dimensions) {
    given("two atoms 1.7 apart, 3 shells of width 1, density 0.5, {} dimensions", dimensions);
    std::vector<double> g = radial_distribution(x, {}, {1, 3, dimensions}, 0.5);
    EXPECT_THAT(g.size(), IsCount("values", 3).because("There is one for each shell."));
    EXPECT_THAT(g[0] + g[2],
                IsQuantity("sum of shells 0 and 2", "", 0)
                    .because("Shell 1 reaches from 1 to 2: round down. No atom counts itself."));
    return g[1];
  };
  constexpr double due = 3 / (14 * pi);
  EXPECT_THAT(g_in(3), IsQuantity("g of shell 1", "", due)
                           .mistake(due / 2,
                                    "A pair counts for both of its atoms. Then divide by "
                                    "N, the density and the volume.")
                           .mistake(4 * due / 3, "In C++, 4 / 3 is 1. Write 4.0 / 3.")
                           .mistake(2 * due, "Take the mean over the atoms: divide by N.")
                           .mistake(2 / (9 * pi),
                                    "4πr²·width is only nearly the volume. Take one "
                                    "ball from another."));
  EXPECT_THAT(g_in(2), IsQuantity("g of shell 1", "", 2 / (3 * pi))
                           .mistake(due, "In two dimensions a shell is a ring."));
}

TEST(RadialDistribution, CountsALayersNeighboursAcrossTheBox) {
  given(
      "a hexagonal layer of 8 × 8 atoms and spacing 1 that fills its box,{}6 rings of width 0.45, "
      "density 1",
      next_line);
  const std::vector<double> g =
      radial_distribution(hexagonal_layer(8, 8), layer_box(8, 8), {0.45, 6, 2}, 1);
  EXPECT_THAT(g.size(), IsCount("values", 6));
  for (int k = 0; k < 6; ++k) {
    EXPECT_THAT(
        g[k] * pi * 0.45 * 0.45 * (2 * k + 1),
        IsCount(fmt::format("neighbours in ring {}", k), std::array{0, 0, 6, 6, 6, 12}[k])
            .because("Measure each pair by its nearest image, out to the last ring's end."));
  }
}

TEST(HexagonalOrder, IsTheMeanOverAnAtomsBonds) {
  const std::vector<Vec3> x{{0, 0, 0}, {2, 0, 0}, {1, 1, 0}, {9, 9, 0}};
  given("atoms at (0, 0), (2, 0), (1, 1) and (9, 9), with the bonds (0, 1) and (0, 2)");
  const std::vector<Vec2> psi = hexagonal_order(x, {}, std::vector<Pair>{{0, 1}, {0, 2}});
  expect_one_each(psi, 4, "values");
  const auto is_psi = [](int atom, double re, double im) {
    return IsQuantity(fmt::format("ψ₆ of atom {}, with a 0 for z", atom), "", Vec3{re, im, 0});
  };
  EXPECT_THAT(
      Vec3(psi[0], 0),
      is_psi(0, 0.5, -0.5)
          .mistake(Vec3{1, -1, 0}, "Divide by the atom's number of bonds.")
          .mistake(Vec3{1, -1, 0} / 6.0, "Divide by the atom's own number of bonds, not by 6.")
          .mistake(Vec3{-0.5, -0.5, 0}, "std::atan2 takes y first, and then x.")
          .because("The angles are 0° and 45°, so 6θ is 0° and 270°."));
  EXPECT_THAT(Vec3(psi[2], 0),
              is_psi(2, 0, -1).because("A bond counts at both of its ends, alike."));
  EXPECT_THAT(Vec3(psi[3], 0), is_psi(3, 0, 0).because("An atom with no bonds has zero."));
}

TEST(HexagonalOrder, IsOneAllOverAPerfectLayer) {
  const std::vector<Vec3> x = hexagonal_layer(5, 4);
  const Box box = layer_box(5, 4);
  given("a hexagonal layer of 5 × 4 atoms that fills its box, each bonded to its six neighbours");
  const std::vector<Vec2> psi = hexagonal_order(x, box, pairs_within(x, box, 1.2));
  expect_one_each(psi, 20, "values");
  for (const Vec2& one : psi) {
    EXPECT_THAT(Vec3(one, 0), IsQuantity("ψ₆, with a 0 for z", "", Vec3{1, 0, 0})
                                  .because("A bond across a face points along its nearest image."));
  }
}

TEST(MeanOrder, TellsGrainsFromASingleCrystal) {
  given("the values (0.6, 0.8) and (-0.6, 0)");
  const Order order = mean_order(std::vector<Vec2>{{0.6, 0.8}, {-0.6, 0}});
  EXPECT_THAT(order.local,
              IsQuantity("local order", "", 0.8).otherwise("Take lengths, and then their mean."));
  EXPECT_THAT(
      order.global,
      IsQuantity("global order", "", 0.4)
          .because("Take the mean first, so that unlike grains cancel, and then its length."));
  given("no values");
  EXPECT_THAT(mean_order({}).local, IsQuantity("local order", "", 0).because("No atoms give 0."));
  EXPECT_THAT(mean_order({}).global, IsQuantity("global order", "", 0).because("No atoms give 0."));
}

}  // namespace
}  // namespace plab::lennard_jones
