/// \file
/// Lab 03 by its pixels: the student's functions and shader decide what is drawn.
#include <gmock/gmock-matchers.h>
#include <gtest/gtest.h>

#include "core/error.hpp"
#include "desktop.hpp"
#include "geometry/models.hpp"
#include "jobs.hpp"
#include "scenery/impostor_sheet.hpp"

namespace plab {
namespace {

using testing::HasSubstr;

class SpritesLab : public testing::Test {
 protected:
  static constexpr Size size{480, 270};
  /// Between the panel and the plot, and under the label.
  const Box middle{{135, 55}, {325, 260}};

  static std::string solution(const std::string& name) {
    return read_file(fs::path{PLAB_ROOT} / "solutions/03_sprites" / name);
  }

  /// Gives the student every stage, with `from` replaced by `to` in one of them.
  void solve(const std::string& changed = "", const std::string& from = "",
             const std::string& to = "") const {
    for (const std::string name :
         {"1_billboards.cpp", "2_frames.cpp", "3_impostors.cpp", "4_depth.cpp", "5_order.cpp",
          "6_compositing.cpp", "7_weighted_blend.cpp"}) {
      std::string text = solution(name);
      if (name == changed) {
        ASSERT_THAT(text, HasSubstr(from));
        text = replace_all(text, from, to);
      }
      write_file(work.path() / "labs/03_sprites" / name, text);
    }
  }

  Image cloud(const std::string& command, const std::string& way, double distance = 6) const {
    const fs::path preset = work.path() / "cloud.toml";
    write_file(preset, "scene = 'sprites/errors'\n[camera]\ntarget = [0, 1.7, 0]\ndistance = " +
                           std::to_string(distance));
    return scene_picture({command, preset, "--frames", "1", "--set", "show=" + way}, size, work);
  }

  /// The shader scene with a file of the test's own.
  Image shaded(const std::string& glsl, const std::string& setting = "source=one") const {
    write_file(work.path() / "own.glsl", glsl);
    return scene_picture({"demo", "sprites/shader", "--frames", "1", "--set", setting, "--set",
                          "shader=" + (work.path() / "own.glsl").string()},
                         size, work);
  }

  TemporaryFolder work;
};

TEST_F(SpritesLab, OnlyTheCorrectCloudIsWhatTheRenderersOwnSortingGives) {
  const Image truth = cloud("demo", "renderer");
  EXPECT_EQ(share_changed(truth, cloud("demo", "correct"), middle), 0);
  EXPECT_EQ(share_changed(cloud("demo", "renderer", 0.6), cloud("demo", "correct", 0.6), middle), 0)
      << "from inside the cloud";
  const Image unsorted = cloud("demo", "unsorted");
  EXPECT_GT(share_changed(truth, unsorted, middle), 0.04);
  for (const char* way : {"depth_writes", "discard"}) {
    const Image wrong = cloud("demo", way);
    EXPECT_GT(share_changed(truth, wrong, middle), 0.02) << way;
    EXPECT_GT(share_changed(unsorted, wrong, middle), 0.02) << way;
  }
}

TEST_F(SpritesLab, AStudentsWrongOrderLooksWrong) {
  const Image reference = cloud("demo", "correct");
  solve();
  EXPECT_EQ(share_changed(reference, cloud("run", "correct"), middle), 0);
  solve("5_order.cpp", "depths[a] > depths[b]", "depths[a] < depths[b]");
  EXPECT_GT(share_changed(reference, cloud("run", "correct"), middle), 0.05);
}

TEST_F(SpritesLab, OverPredictsWhatOpenGlBlends) {
  // Each card in turn fills the middle of the picture.
  const auto card = [&](const std::string& command, const std::string& x, const char* glow) {
    const fs::path preset = work.path() / "card.toml";
    write_file(preset, "scene = 'sprites/layers'\n[camera]\ndistance = 5\ntarget = [" + x +
                           ", 1.8, 0]\n[parameters]\ngap = 0.01\nglow = " + glow);
    return scene_picture({command, preset}, size, work);
  };
  const Box discs{{175, 75}, {305, 195}};
  for (const char* glow : {"0", "0.7"}) {
    const Image blended = card("demo", "-1.4", glow);
    const Image predicted = card("demo", "1.4", glow);
    glm::ivec3 worst{0};
    for (const glm::ivec2& at : {glm::ivec2{244, 140}, {244, 165}, {210, 115}, {268, 115}}) {
      worst = glm::max(worst, glm::abs(blended.at(at.x, at.y) - predicted.at(at.x, at.y)));
    }
    EXPECT_LE(std::max({worst.r, worst.g, worst.b}), 3) << "glow " << glow;
  }
  solve("6_compositing.cpp", "over(layer, picture)", "over(picture, layer)");
  EXPECT_GT(share_changed(card("run", "-1.4", "0"), card("run", "1.4", "0"), discs), 0.3);
}

TEST_F(SpritesLab, AnAnswerThatCannotBeDrawnIsNamed) {
  const std::vector<std::array<const char*, 4>> cases{
      {"1_billboards.cpp", "std::cos(angle)", "NAN", "Stage 03.1: facing_billboard gave NaN"},
      {"2_frames.cpp", "0.0, count - 1.0", "40.0, 40.0",
       "frame_over_life gave frame 40, but the frames are 0 to 31"},
      {"5_order.cpp", "index = owners[index]", "index = 9999", "draw_order gave the index 9999"},
      {"5_order.cpp", "index = owners[index]", "index = 3", "draw_order gave the index 3 twice"}};
  for (const auto& [file, from, to, message] : cases) {
    solve(file, from, to);
    const ProcessResult outcome =
        run_captured(plab_command({"run", "sprites/campfire", "--headless"}, work));
    EXPECT_EQ(outcome.status, 1) << message;
    EXPECT_THAT(outcome.output, HasSubstr(message));
  }
}

TEST_F(SpritesLab, TheShaderFileAndTheBlendStateShow) {
  const std::string answer = solution("sprite.glsl");
  const Image worked = shaded(answer);
  EXPECT_EQ(shaded("\xEF\xBB\xBF" + replace_all(answer, "\n", "\r\n")).bytes, worked.bytes);
  const Box all{{135, 0}, size};
  EXPECT_GT(share_changed(worked, shaded(replace_all(answer, "< alpha_limit", "< 2.0")), all),
            0.02);
  EXPECT_GT(share_changed(worked, shaded(answer, "source=zero"), all), 0.02);
}

TEST_F(SpritesLab, ABrokenShaderIsReportedByItsLine) {
  write_file(work.path() / "own.glsl", "\n\nnonsense here;\n");
  for (const auto& [option, file] : {std::pair{"--png", "a.png"}, {"--video", "a.mp4"}}) {
    const ProcessResult outcome = run_captured(
        plab_command({"demo", "sprites/shader", "--frames", "1", "--size", "160x90", option,
                      work.path() / file, "--set", "shader=" + (work.path() / "own.glsl").string()},
                     work));
    EXPECT_EQ(outcome.status, exit_failed) << option;
    EXPECT_THAT(outcome.output, HasSubstr("own.glsl:3"));
  }
}

TEST_F(SpritesLab, ASavedShaderShowsInTheOpenWindowAndOutlivesItsFile) {
  const fs::path file = work.path() / "own.glsl";
  const auto save = [&](const std::string& color) {
    write_file(file, replace_all(solution("sprite.glsl"), "light * texel(uv)", color));
  };
  save("vec4(0.0, 1.0, 0.0, 1.0)");
  plab_output({"demo", "sprites/shader", "--headless", "--frames", "1"}, work);  // Builds it.
  const Desktop desktop{{640, 360}};
  ChildProcess viewer{plab_command(
      {"demo", "sprites/shader", "--size", "640x360", "--set", "shader=" + file.string()}, work,
      desktop.display())};
  // Which pixels are mostly of this channel.
  const auto pixels_of = [&](int channel) {
    viewer.pump(0.01);
    const Image image = desktop.screenshot();
    std::vector<int> found;
    for (int i = 0; i < 640 * 360; ++i) {
      const glm::ivec3 c = image.at(i % 640, i / 640);
      if (i % 640 > 430 && 2 * c[channel] > c.r + c.g + c.b + 100) found.push_back(i);
    }
    return found;
  };
  ASSERT_TRUE(eventually([&] { return pixels_of(1).size() > 5000; })) << viewer.result().output;
  fs::remove(file);
  for (int frame = 0; frame < 5; ++frame) {
    const std::vector<int> before = pixels_of(1);
    ASSERT_GT(before.size(), 5000U);
    ASSERT_TRUE(eventually([&] { return pixels_of(1) != before; }));
  }
  save("vec4(1.0, 0.0, 0.0, 1.0)");
  EXPECT_TRUE(eventually([&] { return pixels_of(1).empty() && pixels_of(0).size() > 5000; }));
  viewer.stop();
}

TEST(SpriteSheets, EveryFrameHasAPictureInsideAClearBorder) {
  const SpriteSheet sheet = flame_and_smoke_sheet();
  ASSERT_EQ(sheet.columns * sheet.rows, 2 * sheet_frames);
  EXPECT_EQ(flame_sheet().texture->texels.size() + smoke_sheet().texture->texels.size(),
            sheet.texture->texels.size());
  const int side = sheet.texture->width / sheet.columns;
  std::vector<int> solid(2 * sheet_frames);
  for (int y = 0; y < sheet.texture->height; ++y) {
    for (int x = 0; x < sheet.texture->width; ++x) {
      const int alpha = sheet.texture->texels[y * sheet.texture->width + x][3];
      const bool on_border = (x + 1) % side < 2 || (y + 1) % side < 2;
      ASSERT_FALSE(on_border && alpha > 0) << x << ", " << y;
      solid[y / side * sheet.columns + x / side] += alpha > 128 ? 1 : 0;
    }
  }
  EXPECT_THAT(solid, testing::Each(testing::Gt(side * side / 20)));
}

TEST(SpriteSheets, ImpostorViewsGoRoundFromPlusZTowardsPlusX) {
  // A box whose faces are brightest towards +x in red, and towards +z in blue.
  PaintedMesh box{box_mesh({{-1, 0, -1}, {1, 2, 1}}), {}};
  for (const Vec3& p : box.mesh.positions) box.colors.emplace_back(p.x > 0, 0, p.z > 0, 1);
  const ImpostorSheet sheet = bake_impostors({&box, 1}, 4);
  const int side = sheet.texture->height;
  const auto at = [&](int view, double u) {
    return sheet.texture->texels[side / 2 * sheet.texture->width + std::lround((view + u) * side)];
  };
  EXPECT_EQ(at(0, 0.5)[2], 255);
  EXPECT_EQ(at(1, 0.5)[0], 255);
  EXPECT_EQ(at(2, 0.5)[2], 0);
  EXPECT_EQ(at(3, 0.5)[0], 0);
  EXPECT_GT(at(0, 0.7)[0], at(0, 0.3)[0]) << "from +z, +x is on the right";
  EXPECT_EQ(at(0, 0.05)[3], 0);
  EXPECT_THROW(bake_impostors({&box, 1}, 65), InputError);
  box.colors.pop_back();
  EXPECT_THROW(bake_impostors({&box, 1}, 4), InputError);
}

}  // namespace
}  // namespace plab
