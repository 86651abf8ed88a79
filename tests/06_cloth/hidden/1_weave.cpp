#include "samples.hpp"

namespace plab::cloth {
namespace {

TEST(Links, FitGridsOfAnyShape) {
  for (const Pair size : {Pair{2, 2}, {2, 5}, {5, 2}, {3, 3}, {7, 11}}) {
    const Grid grid{size[0], size[1], any_number(0.1, 3), any_number(0.1, 3)};
    given("{}", describe(grid));
    expect_links(structural_links(grid, odd_weave), grid, {{1, 0, 11}, {0, 1, 13}});
    expect_links(shear_links(grid, odd_weave), grid, {{1, 1, 5}});
    expect_links(flexion_links(grid, odd_weave), grid, {{2, 0, 2}, {0, 2, 3}});
  }
}

TEST(SheetInertias, NeedNoPins) {
  const Grid grid{2, 5, any_number(0.1, 3), any_number(0.1, 3)};
  given("{}, density 2 kg/m², no pins", describe(grid));
  const std::vector<Inertia> inertias = sheet_inertias(grid, 2, {});
  ASSERT_THAT(inertias.size(), IsCount("inertias", 10));
  for (const Inertia& inertia : inertias) {
    EXPECT_THAT(inertia.mass, IsQuantity("mass", "kg", grid.width * grid.length / 5));
    EXPECT_THAT(!inertia.pinned, IsTrue("no pin", "a pin", "Pin only what is in `pins`."));
  }
}

}  // namespace
}  // namespace plab::cloth
