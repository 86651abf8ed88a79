#include <glm/gtc/matrix_transform.hpp>

#include "rendering.hpp"

namespace plab {
namespace {

using testing::HasSubstr;

/// Fills x from -1 to 1, and y from 1 to 3.
Surface wall(const Material& material) {
  return {square_mesh(), material, glm::translate(glm::mat4{1}, Point{0, 2, 0})};
}

TEST_P(Rendering, BothSidesOfAMeshAreLitAlike) {
  Mesh wall{{{-1, 1, 0}, {1, 1, 0}, {0, 3, 0}}, {{0, 1, 2}}};
  list.models = {{std::make_shared<Mesh>(wall), red}};
  const Vec3 front = seen_at({0, 2, 0});
  EXPECT_PRED1(is_red, front);
  wall.faces = {{0, 2, 1}};
  list.models = {{std::make_shared<Mesh>(wall), red}};
  EXPECT_LT(glm::distance(seen_at({0, 2, 0}), front), 2);
}

TEST_P(Rendering, TheBackOfASurfaceCanHaveItsOwnColour) {
  for (const double opacity : {1.0, 0.9}) {
    list.surfaces = {wall({with_alpha(red, opacity)})};
    list.surfaces[0].back = blue;
    camera = Camera{{middle, 6, 0, 0}, size};
    EXPECT_PRED1(is_red, seen_at(middle));
    camera = Camera{{middle, 6, 180, 0}, size};
    EXPECT_PRED1(is_blue, seen_at(middle));
  }
}

TEST_P(Rendering, ADeformedSurfaceLooksLikeAMeshOfThatShape) {
  Mesh bent = *square_mesh();
  bent.positions[2] = {2, 1, -2};
  list.surfaces = {wall({red})};
  const Image flat = draw();
  list.surfaces[0].positions.assign(bent.positions.begin(), bent.positions.end());
  const Image deformed = draw();
  list.surfaces = {wall({red})};
  list.surfaces[0].mesh = std::make_shared<Mesh>(bent);
  EXPECT_TRUE(draw().bytes == deformed.bytes);
  EXPECT_FALSE(flat.bytes == deformed.bytes);
}

TEST_P(Rendering, ATextureLiesByItsCoordinatesAndRepeats) {
  const auto texture =
      paint_texture(32, 32, [&](Vec2 uv) { return uv.x < 0.5 && uv.y < 0.5 ? red : blue; });
  for (const double opacity : {1.0, 0.9}) {
    list.surfaces = {wall({{1, 1, 1, opacity}, texture})};
    list.surfaces[0].uvs = {{0, 1}, {2, 1}, {2, 0}, {0, 0}};
    EXPECT_PRED1(is_red, seen_at({-0.75, 2.5, 0}));
    EXPECT_PRED1(is_blue, seen_at({-0.75, 1.5, 0}));
    EXPECT_PRED1(is_blue, seen_at({-0.25, 2.5, 0}));
    EXPECT_PRED1(is_red, seen_at({0.25, 2.5, 0}));
  }
}

TEST_P(Rendering, TwoMaterialsBlendByEachVertexsShareInLinearLight) {
  for (const double opacity : {1.0, 0.999}) {
    list.surfaces = {wall({.color = with_alpha(rgb(0xb04010), opacity), .glow = 1})};
    Surface& surface = list.surfaces[0];
    surface.second = {.texture = sheet_of({rgb(0x1090b0)}), .glow = 1};
    surface.shares = {0, 0, 0, 0};
    const Vec3 first = light_of(seen_at(middle));
    surface.shares = {1, 1, 1, 1};
    const Vec3 second = light_of(seen_at(middle));
    EXPECT_GT(glm::distance(first, second), 0.5);
    surface.shares = {0, 1, 1, 0};
    EXPECT_THAT(seen_at({-0.5, 2, 0}), Shows(glm::mix(first, second, 0.25)));
  }
}

TEST_P(Rendering, ACopyIsScaledThenTurnedThenMoved) {
  list.backdrop = Backdrop::space;
  for (const double opacity : {1.0, 0.7}) {
    const Turn upright = glm::angleAxis(0.5F * float{pi}, Point{0, 0, 1});
    list.mesh_batches = {{square_mesh(),
                          {},
                          {{{1, 2, 0}, upright, {1, 0.2, 1}, with_alpha(red, opacity)},
                           {{-2, 2, 0}, upright, Point{0.3F}, blue}}}};
    EXPECT_PRED1(is_red, seen_at({1, 2.9, 0}));
    EXPECT_FALSE(is_red(seen_at({1.3, 2, 0})));
    EXPECT_PRED1(is_blue, seen_at({-2, 2, 0}));
  }
}

TEST_P(Rendering, AListThatCannotBeDrawnIsNamedAndTheNextOneIsDrawn) {
  const auto problem = [&] {
    draw();
    list = {};
    return renderer.last().problem;
  };
  list.surfaces = {wall({red})};
  list.surfaces[0].uvs = {{0, 0}};
  EXPECT_THAT(problem(), HasSubstr("4 vertices is drawn with 1 uvs"));
  list.models = {{std::make_shared<Mesh>(Mesh{{{0, 0, 0}}, {{0, 0, 7}}}), red}};
  EXPECT_THAT(problem(), HasSubstr("a face with vertex 7"));
  list.surfaces = {wall({red, std::make_shared<Texture>(Texture{4, 4, {}})})};
  EXPECT_THAT(problem(), HasSubstr("4x4 has 0 texels"));
  for (int i = 0; i < 17; ++i) list.surfaces.push_back(wall({red, sheet_of({red})}));
  EXPECT_THAT(problem(), HasSubstr("at most 16 textures"));
  list.sprite_batches = {{.columns = 0, .sprites = {{middle}}}};
  EXPECT_THAT(problem(), HasSubstr("0 columns"));
  list.mesh_batches = {{square_mesh(), {with_alpha(red, 0.5)}, std::vector<Placed>(1'000'001)}};
  EXPECT_THAT(problem(), HasSubstr("at most 2000000 transparent triangles"));
  list.surfaces = {wall({Color{1}, sheet_of({red})})};
  EXPECT_PRED1(is_red, seen_at(middle));
  EXPECT_EQ(renderer.last().problem, "");
}

}  // namespace
}  // namespace plab
