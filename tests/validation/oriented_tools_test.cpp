// Lab 09's knife, torch and pull, by the mouse and by themselves.
#include "09_oriented_surfaces/scenes/tools.hpp"
#include "figures.hpp"
#include "survey.hpp"

namespace plab::oriented_surfaces {
namespace {

/// Works the scene as the viewer does: a drag() before each step for as long as a button is down.
class SurfelTools : public testing::Test {
 protected:
  static constexpr int rim = 54;  // Open edges.

  void wait(int frames) {
    for (int n = 0; n < frames; ++n) scene.step(time += frame_seconds);
  }

  void drag(std::uint32_t id, Vec3 to, int frames) {
    const Vec3 from = place_of(id);
    for (int n = 1; n <= frames; ++n) {
      scene.drag(id, glm::mix(from, to, 1.0 * n / frames));
      wait(1);
    }
  }

  Vec3 place_of(std::uint32_t id) const {
    for (const Tracked& particle : scene.tracked()) {
      if (particle.id == id) return particle.position;
    }
    throw std::runtime_error{"the particle is gone"};
  }

  double probe(const std::string& name) const {
    for (const Probe& each : scene.probes()) {
      if (each.name == name) return each.value;
    }
    throw std::runtime_error{"no such probe"};
  }

  Survey survey() const {
    DrawList list;
    scene.draw(list);
    return Survey{*list.surfaces.front().mesh};
  }

  plab::Setup setup{{{"skin", "1"}}, 1};
  ToolsScene scene{setup};
  double time = 0;
};

TEST_F(SurfelTools, TheKnifeOpensASlitAndTheTorchClosesIt) {
  const double area = probe("area");
  EXPECT_EQ(survey().open, rim);
  const Vec3 start = place_of(ToolsScene::knife);
  drag(ToolsScene::knife, {1.2, 1.4, 0.8}, 30);
  wait(30);
  EXPECT_GT(measured("open edges after the cut", survey().open), rim + 20);
  EXPECT_LT(probe("area"), 0.9 * area);
  drag(ToolsScene::torch, start, 5);
  drag(ToolsScene::torch, {1.3, 1.3, 0.8}, 110);
  wait(10);
  EXPECT_EQ(survey().open, rim);
  EXPECT_EQ(survey().branched, 0);
  EXPECT_NEAR(probe("area"), area, 0.01 * area);
}

TEST_F(SurfelTools, APullAddsSurfelsAndDoesNotTear) {
  const double area = probe("area"), count = probe("surfels");
  const std::uint32_t middle = ToolsScene::first_surfel + static_cast<std::uint32_t>(count) / 2;
  drag(middle, {0, 2.4, 1.4}, 220);
  EXPECT_NEAR(place_of(middle).z, 1.4, 0.01);
  wait(30);
  EXPECT_GT(measured("area, over that at first", probe("area") / area), 1.15);
  EXPECT_GT(measured("surfels, likewise", probe("surfels") / count), 1.1);
  EXPECT_EQ(survey().open, rim);
  EXPECT_EQ(survey().branched, 0);
}

TEST_F(SurfelTools, TheRimStaysAndATouchEndsTheShow) {
  const double count = probe("surfels"), area = probe("area");
  DrawList list;
  EXPECT_TRUE(scene.inspect(ToolsScene::knife, list).draggable);
  EXPECT_FALSE(scene.inspect(ToolsScene::first_surfel, list).draggable);
  drag(ToolsScene::first_surfel, {0, 2.4, 2}, 70);
  EXPECT_EQ(probe("surfels"), count);
  EXPECT_NEAR(probe("area"), area, 0.1);
}

using FullSurfelTools = SurfelTools;

TEST_F(FullSurfelTools, TheShowCutsWeldsAndStretchesByItself) {
  const double area = probe("area");
  wait(210);
  EXPECT_EQ(probe("pieces"), 2);
  wait(210);
  EXPECT_EQ(probe("pieces"), 1);
  EXPECT_EQ(survey().open, rim);
  wait(350);
  EXPECT_GT(measured("area, over that at first", probe("area") / area), 1.4);
  EXPECT_EQ(survey().open, rim);
  EXPECT_EQ(survey().branched, 0);
  EXPECT_EQ(probe("euler"), 1);
}

}  // namespace
}  // namespace plab::oriented_surfaces
