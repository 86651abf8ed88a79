#include "samples.hpp"

namespace plab::cloth {
namespace {

const Grid oblong{4, 3, 6, 3};

TEST(StructuralLinks, JoinNeighboursAlongWeftAndWarp) {
  given("{}", describe(oblong));
  expect_links(structural_links(oblong, odd_weave), oblong, {{1, 0, 11}, {0, 1, 13}});
}

TEST(ShearLinks, CrossEveryCellBothWays) {
  given("{}", describe(oblong));
  expect_links(shear_links(oblong, odd_weave), oblong, {{1, 1, 5}});
}

TEST(FlexionLinks, SkipOneParticle) {
  given("{}", describe(oblong));
  expect_links(flexion_links(oblong, odd_weave), oblong, {{2, 0, 2}, {0, 2, 3}});
}

TEST(SheetInertias, ShareTheMassAndPinThePins) {
  given("{}, density 0.2 kg/m², pins 3 and 8", describe(oblong));
  const std::vector<std::size_t> pins{3, 8};
  const std::vector<Inertia> inertias = sheet_inertias(oblong, 0.2, pins);
  ASSERT_THAT(inertias.size(), IsCount("inertias", 12).because("Each particle needs one."));
  for (std::size_t n = 0; n < 12; ++n) {
    EXPECT_THAT(inertias[n].mass,
                IsQuantity("mass", "kg", 0.3)
                    .mistake(3.6, "That is the whole sheet's mass. Share it out.")
                    .mistake(0.6, "That is one cell's mass, but particles outnumber cells.")
                    .mistake(0.2 / 12, "The density is for each square metre. Use the area."));
    EXPECT_THAT(inertias[n].pinned == (n == 3 || n == 8),
                IsTrue("pins at 3 and 8 only", fmt::format("particle {} wrong", n),
                       "The values in `pins` are the indices to pin."));
  }
}

}  // namespace
}  // namespace plab::cloth
