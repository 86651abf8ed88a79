#include "rendering.hpp"

namespace plab {
namespace {

Quad quad_at(float z, glm::vec4 light) {
  return {{Point{-1, 1, z}, Point{1, 1, z}, Point{1, 3, z}, Point{-1, 3, z}}, light};
}

TEST_P(Rendering, QuadsAreDrawnInTheGivenOrderWithTheGivenState) {
  list.backdrop = Backdrop::space;
  const Vec3 behind = light_of(seen_at(middle));
  const Vec3 near{0.3, 0, 0};
  const Vec3 far{0, 0, 0.3};
  list.quad_batches = {{.quads = {quad_at(1, {near, 0.5}), quad_at(-1, {far, 0.5})}}};
  QuadBatch& batch = list.quad_batches[0];
  EXPECT_THAT(seen_at(middle), Shows(far + 0.5 * (near + 0.5 * behind)));
  batch.depth_write = true;
  EXPECT_THAT(seen_at(middle), Shows(near + 0.5 * behind));
  batch.depth_test = false;
  batch.source = BlendFactor::alpha;
  batch.destination = BlendFactor::one;
  EXPECT_THAT(seen_at(middle), Shows(0.5 * (far + near) + behind));
  batch.alpha_limit = 0.6F;
  EXPECT_THAT(seen_at(middle), Shows(behind));
}

TEST_P(Rendering, AQuadShowsItsPartOfTheTexture) {
  const auto texture =
      paint_texture(32, 32, [&](Vec2 uv) { return uv.x > 0.75 && uv.y < 0.25 ? red : blue; });
  list.quad_batches = {{.texture = texture, .quads = {quad_at(0, glm::vec4{1})}}};
  list.quad_batches[0].quads[0].frame = {0.5, 0, 1, 0.5};
  EXPECT_PRED1(is_red, seen_at({0.2, 2.2, 0}));
  EXPECT_PRED1(is_blue, seen_at({-0.2, 2.2, 0}));
  EXPECT_PRED1(is_blue, seen_at({0.2, 1.8, 0}));
}

TEST_P(Rendering, ACallForEachQuadGivesTheSamePictureAndIsTimed) {
  list.quad_batches = {{.quads = {quad_at(1, {0.3, 0, 0, 0.5}), quad_at(-3, {0, 0.3, 0, 0.5})}}};
  const Image instanced = draw();
  EXPECT_EQ(renderer.last().draw_calls, 1);
  EXPECT_TRUE(renderer.last().timings.empty());
  list.quad_batches[0].call_for_each = true;
  list.quad_batches[0].timed_as = "each";
  EXPECT_TRUE(draw().bytes == instanced.bytes);
  EXPECT_EQ(renderer.last().draw_calls, 2);
  ASSERT_EQ(renderer.last().timings.size(), 1U);
  EXPECT_EQ(renderer.last().timings[0].name, "each");
}

TEST_P(Rendering, AScenesShaderIsUsedAndABrokenOneIsNamedWithItsLine) {
  const std::string start = R"(#ifdef VERTEX
    void main() { gl_Position = world_to_clip * vec4(corner_position(gl_InstanceID, gl_VertexID), 1); }
    #else
    void main() { pixel = )";
  list.quad_batches = {{.shader = start + "vec4(0, 0, 1, 1); }\n#endif",
                        .shader_name = "mine.glsl",
                        .quads = {quad_at(0, red)}}};
  EXPECT_PRED1(is_blue, seen_at(middle));
  EXPECT_EQ(renderer.last().problem, "");
  list.quad_batches[0].shader = start + "purple; }\n#endif";
  EXPECT_PRED1(is_red, seen_at(middle));
  EXPECT_THAT(renderer.last().problem, testing::ContainsRegex("^mine.glsl:4: .*purple"));
  list.quad_batches[0].shader = "// Nothing yet.";
  EXPECT_PRED1(is_red, seen_at(middle));
  EXPECT_THAT(renderer.last().problem, testing::HasSubstr("main"));
}

}  // namespace
}  // namespace plab
