// Each mode of transparency, by pixels against its formula in linear light.
#include <algorithm>

#include "core/random.hpp"
#include "rendering.hpp"

namespace plab {
namespace {

Vec3 composited(Blend blend, Color color, Vec3 behind) {
  const Vec3 light = linear_light(color);
  if (blend == Blend::additive) return double{color.a} * light + behind;
  if (blend == Blend::cutout) return color.a >= 0.6 ? light : behind;
  return glm::mix(behind, light, double{color.a});
}

/// Plain squares in several batches, all round the camera or in front of it.
class Cloud : public Rendering {
 protected:
  void scatter(const std::vector<Blend>& blends, double reach, double most_opacity) {
    Random random{7};
    list.backdrop = Backdrop::space;
    for (const Blend blend : blends) {
      SpriteBatch batch{.texture = sheet_of({Color{1}}), .blend = blend};
      for (int i = 0; i < 60; ++i) {
        const Vec3 color = random.uniform(Vec3{0.1}, Vec3{blend == Blend::additive ? 0.35 : 0.75});
        batch.sprites.push_back(
            {Vec3{middle} + random.uniform(-Vec3{1.5, 1.5, reach}, Vec3{1.5, 1.5, reach}),
             glm::vec2{1.6F},
             {color, random.uniform(0.1, most_opacity)}});
      }
      list.sprite_batches.push_back(batch);
    }
  }

  /// The colours that a pixel's ray meets, from far to near. Nothing if it grazes an edge.
  std::optional<std::vector<std::pair<Blend, Color>>> layers_at(glm::vec2 pixel) const {
    std::map<float, std::pair<Blend, Color>, std::greater<>> met;
    for (const SpriteBatch& batch : list.sprite_batches) {
      for (const Sprite& sprite : batch.sprites) {
        const std::optional<glm::vec2> centre = camera.project(sprite.centre);
        if (!centre) continue;
        const float depth = glm::dot(sprite.centre - camera.eye, camera.forward);
        const glm::vec2 off = glm::abs(pixel + 0.5F - *centre);
        const float outside =
            std::max(off.x, off.y) - camera.focal_length * sprite.size.x / 2 / depth;
        if (std::abs(outside) < 0.75F) return std::nullopt;
        if (outside < 0) met[depth] = {batch.blend, sprite.color};
      }
    }
    std::vector<std::pair<Blend, Color>> layers;
    layers.reserve(met.size());
    for (const auto& entry : met) layers.push_back(entry.second);
    return layers;
  }

  void expect_the_formula() {
    const std::vector<SpriteBatch> batches = std::exchange(list.sprite_batches, {});
    const Image bare = draw();
    list.sprite_batches = batches;
    const Image image = draw();
    int compared = 0;
    std::size_t deepest = 0;
    for (int i = 0; i < 1200; ++i) {
      const Size pixel{8 * (i % 40) + 3, 8 * (i / 40) + 3};
      const auto layers = layers_at(pixel);
      if (!layers) continue;
      Vec3 light = light_of(bare.at(pixel.x, pixel.y));
      for (const auto& [blend, color] : *layers) light = composited(blend, color, light);
      if (std::max({light.r, light.g, light.b}) > 0.7) continue;
      ASSERT_THAT(image.at(pixel.x, pixel.y), Shows(light)) << pixel.x << ", " << pixel.y;
      deepest = std::max(deepest, layers->size());
      ++compared;
    }
    EXPECT_GT(compared, 400);
    EXPECT_GT(deepest, 10U);
  }

  /// From outside, from the other side, and from the middle of the cloud in two directions.
  void expect_the_formula_from_all_round() {
    for (const Orbit& orbit : {Orbit{middle, 9, 0, 0}, Orbit{middle, 9, 160, 25},
                               Orbit{middle, 0.5, 10, 5}, Orbit{middle, 0.5, 190, -10}}) {
      SCOPED_TRACE(testing::Message() << "distance " << orbit.distance << ", yaw " << orbit.yaw);
      camera = Camera{orbit, size};
      expect_the_formula();
    }
  }
};

TEST_P(Cloud, OverIsSortedAcrossBatches) {
  scatter({Blend::over, Blend::over, Blend::over}, 4, 0.8);
  expect_the_formula_from_all_round();
}

TEST_P(Cloud, AdditiveSums) {
  scatter({Blend::additive, Blend::additive}, 4, 0.8);
  expect_the_formula_from_all_round();
}

TEST_P(Cloud, CutoutsKeepWhatReachesTheLimitAndNeedNoOrder) {
  scatter({Blend::cutout, Blend::cutout}, 4, 0.9);
  expect_the_formula_from_all_round();
}

TEST_P(Cloud, AllThreeModesMix) {
  scatter({Blend::additive, Blend::over, Blend::cutout, Blend::over}, 4, 0.68);
  expect_the_formula_from_all_round();
}

INSTANTIATE_TEST_SUITE_P(Each, Cloud, testing::Values(Quality::fast, Quality::fine));

TEST_P(Rendering, TheAlphaLimitIsSixTenthsUnlessItIsSet) {
  list.sprite_batches = {
      {.texture = sheet_of({red}), .blend = Blend::cutout, .sprites = {{middle}}}};
  SpriteBatch& batch = list.sprite_batches[0];
  batch.sprites[0].color.a = 0.605F;
  EXPECT_PRED1(is_red, seen_at(middle));
  batch.sprites[0].color.a = 0.595F;
  EXPECT_FALSE(is_red(seen_at(middle)));
  batch.alpha_limit = 0.3F;
  EXPECT_PRED1(is_red, seen_at(middle));
}

TEST_P(Rendering, EveryKindTakesItsPlaceInOneOrder) {
  const auto white = sheet_of({Color{1}});
  const std::vector<std::function<void(Point, Color)>> kinds{
      [&](Point at, Color c) { list.sphere(at, 0.4, c); },
      [&](Point at, Color c) {
        list.ellipsoids.push_back({at, {0.5, 0.4, 0.3}, {1, 0, 0, 0}, c});
      },
      [&](Point at, Color c) {
        list.sprite_batches.push_back({.texture = white, .sprites = {{at, {1, 1}, c}}});
      },
      [&](Point at, Color c) { list.line(at - camera.right, at + camera.right, c, 40); },
      [&](Point at, Color c) {
        list.streak_batches.push_back(
            {Blend::over, 1, false, {{at - camera.right, at + camera.right, 0.5F, 0.5F, c, c}}});
      },
      [&](Point at, Color c) {
        list.mesh_batches.push_back({square_mesh(), {c}, {{at}}});
      }};
  const auto light_of_kinds = [&](const std::vector<std::size_t>& far_to_near, std::size_t first) {
    list = {};
    list.backdrop = Backdrop::space;
    list.sun = Point{0, 1, 0};
    for (std::size_t i = 0; i < far_to_near.size(); ++i) {
      const std::size_t kind = far_to_near[i];
      kinds[kind]({0, 2, static_cast<float>(first + i) - 3}, with_alpha(0.7F * palette(kind), 0.5));
    }
    return light_of(seen_at(middle));
  };
  const Vec3 behind = light_of_kinds({}, 0);
  for (const auto& order :
       {std::vector<std::size_t>{0, 1, 2, 3, 4, 5}, {5, 4, 3, 2, 1, 0}, {3, 0, 5, 2, 4, 1}}) {
    // "Over": each adds what it adds alone, and lets by half of what is behind it.
    Vec3 expected = behind;
    for (std::size_t i = 0; i < order.size(); ++i) {
      expected = light_of_kinds({order[i]}, i) + 0.5 * (expected - behind);
    }
    light_of_kinds(order, 0);
    EXPECT_THAT(seen_at(middle), Shows(expected));
  }
}

TEST_P(Rendering, TheTransparentIsHiddenByTheOpaqueAndHidesNothing) {
  list.sphere(middle, 0.3, blue);
  const Vec3 ball = light_of(seen_at(middle));
  const Color veil = with_alpha(rgb(0xc00000), 0.5);
  list.sprite_batches = {
      {.texture = sheet_of({Color{1}}), .sprites = {{{0, 2, -1}, {2, 2}, veil}}}};
  EXPECT_THAT(seen_at(middle), Shows(ball));

  // Two that cross: on one side the one that is drawn later is behind, and must still show.
  list = {};
  list.backdrop = Backdrop::space;
  const auto sheet = [&](float angle, Color color) {
    return MeshBatch{square_mesh(),
                     {.color = with_alpha(color, 0.5), .glow = 1},
                     {{middle, glm::angleAxis(angle, Point{0, 1, 0})}}};
  };
  list.mesh_batches = {sheet(0.5F, red), sheet(-0.5F, blue)};
  for (const Point& at :
       {Point{-0.4, 2.7, 0}, Point{0.4, 2.7, 0}, Point{-0.4, 1.3, 0}, Point{0.4, 1.3, 0}}) {
    const Vec3 light = light_of(seen_at(at));
    EXPECT_GT(std::min(light.r, light.b), 0.25);
  }
}

void expect_sorted_stably(const std::vector<float>& depths) {
  std::vector<std::uint64_t> keys;
  std::vector<std::uint32_t> expected;
  for (const float depth : depths) {
    keys.push_back(depth_key(depth, expected.size()));
    expected.push_back(expected.size());
  }
  std::stable_sort(expected.begin(), expected.end(),
                   [&](std::uint32_t a, std::uint32_t b) { return depths[a] > depths[b]; });
  std::vector<std::uint32_t> items(keys.size());
  DepthSorter{}.sort(keys, items);
  for (std::size_t i = 0; i < keys.size(); ++i) ASSERT_EQ(items[i], expected[i]) << i;
}

TEST(DepthSort, GoesFromFarToNearAndKeepsTiesInOrder) {
  Random random{3};
  expect_sorted_stably({});
  for (const int count : {100, 50'000}) {
    for (const Vec2& range :
         {Vec2{-400, 400}, Vec2{4, 10}, Vec2{1, 300}, Vec2{5, 5}, Vec2{5, 5.0001}}) {
      SCOPED_TRACE(testing::Message{} << count << " from " << range.x << " to " << range.y);
      std::vector<float> depths{5, 0.0F, INFINITY, -INFINITY, 1e-40F, 11, 3};
      for (int i = 0; i < count; ++i)
        depths.push_back(i % 3 == 0 ? depths[i] : random.uniform(range.x, range.y));
      expect_sorted_stably(depths);
      depths.erase(depths.begin(), depths.begin() + 7);
      std::erase_if(depths, [&](float depth) { return depth < range.x || depth > range.y; });
      depths.insert(depths.begin() + 1, {1e6, -1, 2e6, -2});  // Strays, which no sample meets.
      expect_sorted_stably(depths);
    }
  }
}

}  // namespace
}  // namespace plab
