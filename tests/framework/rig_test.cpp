#include "geometry/creatures.hpp"
#include "helpers.hpp"

namespace plab {
namespace {

/// A shoulder at (1, 2, 0) and an elbow 1 m along x, which a clip bends by 90° in 2 s. The vertices
/// are at the shoulder, and twice at the hand: once on the elbow alone, and once on both.
Rig bending_arm() {
  Rig rig;
  rig.mesh = {{{1, 2, 0}, {3, 2, 0}, {3, 2, 1}}, {{0, 1, 2}}};
  rig.weights = {{{0, 1}}, {{1, 1}}, {{0, 0.5}, {1, 0.5}}};
  rig.joints = {{"shoulder", -1, glm::dmat4{1}, {1, 2, 0}}, {"elbow", 0, glm::dmat4{1}, {1, 0, 0}}};
  rig.joints[0].bind[3] = {1, 2, 0, 1};
  rig.joints[1].bind[3] = {2, 2, 0, 1};
  const Keys<glm::dquat> bend{{0, 2}, {{1, 0, 0, 0}, glm::angleAxis(pi / 2, Vec3{0, 0, 1})}};
  rig.clips = {{"bend", 3, {{1, {}, bend}}}};
  return rig;
}

Vec3 arm_vertex(const Rig& rig, double time, std::size_t vertex) {
  return posed_vertices(rig, pose_at(rig, rig.clips[0], time))[vertex];
}

TEST(Rig, AJointTurnsEvenlyBetweenKeysHoldsTheLastAndRepeats) {
  const Rig rig = bending_arm();
  for (const auto& [time, degrees] : {std::pair{0.0, 0.0}, {0.5, 22.5}, {2.5, 90}, {3.5, 22.5}}) {
    const double angle = glm::radians(degrees);
    const Vec3 hand{2 + std::cos(angle), 2 + std::sin(angle), 0};
    EXPECT_LT(glm::distance(arm_vertex(rig, time, 1), hand), 1e-12) << time;
  }
  EXPECT_LT(glm::distance(arm_vertex(rig, 2, 2), {2.5, 2.5, 1}), 1e-12);
}

TEST(Rig, SteppedKeysJump) {
  Rig rig = bending_arm();
  rig.clips[0].channels[0].turn.stepped = true;
  EXPECT_LT(glm::distance(arm_vertex(rig, 1.99, 1), {3, 2, 0}), 1e-12);
  EXPECT_LT(glm::distance(arm_vertex(rig, 2, 1), {2, 3, 0}), 1e-12);
}

TEST(Rig, StoodOnTheGroundItMovesAsBefore) {
  const Rig rig = bending_arm();
  const Rig stood = stood_on_ground(rig, 6);
  for (std::size_t v = 0; v < 3; ++v) {
    const Vec3 expected = 3.0 * (arm_vertex(rig, 1, v) - Vec3{2, 2, 0.5});
    EXPECT_LT(glm::distance(arm_vertex(stood, 1, v), expected), 1e-12);
  }
}

TEST(Rig, TurnedItMovesAsBefore) {
  const Rig rig = bending_arm();
  const glm::dquat turn = glm::angleAxis(1.0, Vec3{0.6, 0, 0.8});
  for (std::size_t v = 0; v < 3; ++v) {
    EXPECT_LT(glm::distance(arm_vertex(turned_rig(rig, turn), 1, v), turn * arm_vertex(rig, 1, v)),
              1e-12);
  }
}

TEST(Rig, FindsJointsAndClipsByName) {
  const Rig rig = bending_arm();
  EXPECT_EQ(rig.find_joint("elbow"), 1U);
  EXPECT_EQ(rig.find_joint("knee"), std::nullopt);
  EXPECT_EQ(rig.find_clip("bend"), rig.clips.data());
  EXPECT_EQ(rig.find_clip("run"), nullptr);
  EXPECT_TRUE(rig.hangs_from(1, 0));
  EXPECT_FALSE(rig.hangs_from(0, 1));
}

/// Whether every edge is passed as often one way as the other.
bool has_no_border(const Mesh& mesh) {
  using Place = std::array<double, 3>;
  const auto place = [&](std::uint32_t v) {
    return Place{mesh.positions[v].x, mesh.positions[v].y, mesh.positions[v].z};
  };
  std::map<std::pair<Place, Place>, int> balance;
  for (const auto& face : mesh.faces) {
    for (int i = 0; i < 3; ++i) {
      const Place a = place(face.at(i));
      const Place b = place(face.at((i + 1) % 3));
      if (a != b) balance[std::minmax(a, b)] += a < b ? 1 : -1;
    }
  }
  return std::all_of(balance.begin(), balance.end(), [](auto edge) { return edge.second == 0; });
}

double widest_gap(const std::vector<Vec3>& a, const std::vector<Vec3>& b) {
  double gap = 0;
  for (std::size_t v = 0; v < a.size(); ++v) gap = std::max(gap, glm::distance(a[v], b[v]));
  return gap;
}

TEST(Creatures, AreClosedHaveTheirSizeAndMoveInLoops) {
  for (const auto make : {dancer, monster, dragon}) {
    const Rig rig = make(8000).rig;
    EXPECT_NEAR(static_cast<double>(rig.mesh.faces.size()), 8000, 400);
    EXPECT_TRUE(has_no_border(rig.mesh));
    EXPECT_NEAR(bounds(rig.mesh).low.y, 0, 0.02);
    EXPECT_EQ(rig.colors.size(), rig.mesh.positions.size());
    // This fails too if weights do not sum to 1.
    EXPECT_LT(widest_gap(posed_vertices(rig, pose_at(rig, {}, 0)), rig.mesh.positions), 1e-12);
    for (const Clip& clip : rig.clips) {
      const auto at = [&](double time) { return posed_vertices(rig, pose_at(rig, clip, time)); };
      EXPECT_LT(widest_gap(at(0), at(clip.duration - 1e-6)), 1e-4) << clip.name;
      EXPECT_GT(widest_gap(at(0), at(0.2 * clip.duration)), 0.01) << clip.name;
    }
  }
}

}  // namespace
}  // namespace plab
