#include "runtime/finite_check.hpp"

#include <gtest/gtest.h>

namespace plab {
namespace {

DrawList two_of_everything() {
  DrawList list;
  const auto fill = [](auto&... lists) { (lists.resize(2), ...); };
  fill(list.spheres, list.ellipsoids, list.discs, list.lines, list.arrows, list.models, list.labels,
       list.sprite_batches, list.streak_batches, list.quad_batches, list.mesh_batches,
       list.surfaces);
  fill(list.sprite_batches[0].sprites, list.sprite_batches[1].sprites,
       list.streak_batches[1].streaks, list.quad_batches[1].quads, list.mesh_batches[1].copies,
       list.surfaces[1].positions, list.surfaces[1].shares);
  return list;
}

TEST(FiniteCheck, FindsANaNOrAHugeNumberInEveryKindThatIsDrawn) {
  DrawList list = two_of_everything();
  const std::vector<std::pair<float*, std::string>> places{
      {&list.spheres[1].centre.y, "the position of particle 1"},
      {&list.spheres[0].radius, "the radius of particle 0"},
      {&list.ellipsoids[1].turn.w, "the rotation of particle 3"},
      {&list.sprite_batches[1].sprites[1].size.x, "the size of particle 7"},
      {&list.sprite_batches[0].sprites[0].color.a, "the colour of particle 4"},
      {&list.streak_batches[1].streaks[1].tail.z, "the position of streak 1"},
      {&list.quad_batches[1].quads[1].corners[3].x, "the position of quad 1"},
      {&list.mesh_batches[1].copies[0].scale.x, "the size of mesh copy 0"},
      {&list.surfaces[1].positions[1].x, "the position of vertex 1"},
      {&list.surfaces[1].shares[1], "a property of surface 1"},
      {&list.discs[1].radius, "the radius of disc 1"},
      {&list.lines[1].to.x, "the position of line 1"},
      {&list.arrows[0].from.x, "the position of arrow 0"},
      {&list.models[1].transform[3][1], "the transform of model 1"},
      {&list.labels[1].position.x, "the position of label 1"},
      {&list.surfaces[0].material.gloss, "a property of surface 0"},
      {&list.streak_batches[0].brightness, "a number in the draw list, such as its lighting,"},
      {&list.lamp.position.x, "a number in the draw list, such as its lighting,"}};
  for (const auto& [number, what] : places) {
    for (const float bad : {NAN, -INFINITY, 1.1e6F}) {
      *number = bad;
      EXPECT_EQ(find_bad_value(list, true).value_or(BadValue{}).what, what);
    }
    *number = -9e5F;
    EXPECT_FALSE(find_bad_value(list, true)) << what;
  }
}

TEST(FiniteCheck, NamesAParticleOnlyByANumberThatAClickWouldGiveIt) {
  DrawList list = two_of_everything();
  list.ellipsoids[0].centre.x = NAN;
  EXPECT_EQ(find_bad_value(list, true).value().particle, 2U);
  EXPECT_EQ(find_bad_value(list, false).value().particle, std::nullopt);
  const std::vector<Tracked> particles{{5, Vec3{0}}, {70, Vec3{0}, 1, Color{1}, {0, 2e7, 0}}};
  const BadValue bad_value = find_bad_value(particles).value();
  EXPECT_EQ(bad_value.particle, 70U);
  EXPECT_TRUE(bad_value.explanation(9).starts_with(
      "At frame 9, the velocity of particle 70 has blown up: it has reached 2e+07"));
}

TEST(FiniteCheck, AProbeMayBeHugeButMustBeANumber) {
  EXPECT_FALSE(find_bad_value(std::vector<Probe>{{"energy", 1e30}}));
  EXPECT_EQ(find_bad_value(std::vector<Probe>{{"energy", NAN}}).value().what, "the probe 'energy'");
}

}  // namespace
}  // namespace plab
