// Lab 09's scenes. Their shapes are measured here, from what they export.
#include <numeric>

#include "figures.hpp"
#include "scene/props.hpp"
#include "survey.hpp"

namespace plab::oriented_surfaces {
namespace {

/// The lines of the file that a scene exports from its last frame.
Strings exported(const std::string& scene, const std::string& ending, const Strings& options) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / ("last." + ending);
  Command command{{plab_program, "demo", "oriented_surfaces/" + scene, "--export", file}};
  command.arguments.insert(command.arguments.end(), options.begin(), options.end());
  const ProcessResult outcome = run_captured(command);
  if (outcome.status != 0) throw std::runtime_error{outcome.output_tail};
  return split(read_file(file, 64 << 20), '\n');
}

/// The three numbers after a line's first word.
Vec3 triple_of(const std::string& line) {
  const Strings words = split(line, ' ');
  const auto number = [&](int k) { return parse_number(words.at(k)).value(); };
  return {number(1), number(2), number(3)};
}

/// The particles' offsets from their centre.
std::vector<Vec3> offsets_in(const std::string& scene, const Strings& options) {
  const Strings lines = exported(scene, "xyz", options);
  std::vector<Vec3> points(std::stoul(lines.at(0)));
  Vec3 centre{0};
  for (std::size_t i = 0; i < points.size(); ++i) centre += points[i] = triple_of(lines.at(i + 2));
  for (Vec3& point : points) point -= centre / (1.0 * points.size());
  return points;
}

/// The r.m.s. distance from the best plane: the root of the spread's least eigenvalue.
double thickness_of(const std::vector<Vec3>& offsets) {
  Mat3 spread{0};
  for (const Vec3& d : offsets) spread += glm::outerProduct(d, d) / (1.0 * offsets.size());
  Vec3 axis{1, 1, 1};
  for (int n = 0; n < 50; ++n) axis = glm::normalize(glm::inverse(spread) * axis);
  return std::sqrt(glm::dot(axis, spread * axis));
}

void expect_flatter(const std::string& seed, const std::string& waves, const std::string& time) {
  const auto thickness = [&](const std::string& at) {
    return thickness_of(
        offsets_in("sheet", {"--seed", seed, "--set", "waves=" + waves, "--time", at}));
  };
  EXPECT_GT(measured("times flatter, with waves of " + waves, thickness("0") / thickness(time)),
            20);
}

TEST(SurfelSheet, GetsTwentyTimesFlatter) {
  expect_flatter("1", "1.1", "4");
}

TEST(FullSurfelSheet, DoesSoFromNoiseAloneToo) {
  for (const char* seed : {"1", "2", "3"}) expect_flatter(seed, "0", "6");
}

/// The greatest radius less the least, over the mean.
double radius_range(const Strings& options) {
  std::vector<double> radii;
  for (const Vec3& d : offsets_in("shell", options)) radii.push_back(glm::length(d));
  const auto [least, most] = std::minmax_element(radii.begin(), radii.end());
  return (*most - *least) * radii.size() / std::accumulate(radii.begin(), radii.end(), 0.0);
}

TEST(FullSurfelShell, RoundsToWithinTwoPerCent) {
  EXPECT_GT(measured("range at first", radius_range({"--time", "0"})), 0.25);
  for (const char* seed : {"1", "2", "3"}) {
    EXPECT_LT(measured("range", radius_range({"--seed", seed, "--time", "10"})), 0.02);
  }
}

/// The triangulated surface, which is the largest mesh of a scene that shows no discs.
Mesh skin_in(const std::string& scene, Strings options) {
  options.insert(options.end(), {"--set", "skin=1"});
  std::vector<Mesh> parts;
  Mesh largest;
  double first = 1;  // The file's number for the present part's first vertex.
  bool is_mesh = false;
  for (const std::string& line : exported(scene, "obj", options)) {
    if (line.starts_with("o ")) {
      if (!parts.empty()) first += parts.back().positions.size();
      parts.emplace_back();
      is_mesh = line.starts_with("o mesh");
    } else if (line.starts_with("v ")) {
      parts.back().positions.push_back(triple_of(line));
    } else if (line.starts_with("f ") && is_mesh) {
      const glm::uvec3 face{triple_of(line) - first};
      parts.back().faces.push_back({face.x, face.y, face.z});
    }
  }
  for (const Mesh& part : parts) {
    if (part.faces.size() > largest.faces.size()) largest = part;
  }
  return largest;
}

TEST(SurfelShell, IsTriangulatedAsASphere) {
  Survey{skin_in("shell", {"--time", "2"})}.expect_closed(2);
}

void expect_knot(const std::string& seed) {
  const Mesh skin = skin_in("mesh", {"--seed", seed, "--time", "5"});
  EXPECT_GT(measured("faces", skin.faces.size()), 2500);
  const Survey survey{skin};
  survey.expect_closed(0);
  const double volume = Survey{stood_on_ground(tipped_up(knot_mesh(0.14)), 4.4)}.volume;
  EXPECT_NEAR(measured("volume over the knot's", survey.volume / volume), 1, 0.06);
}

TEST(SurfelMesh, ClosesOverAKnot) {
  expect_knot("1");
}

TEST(FullSurfelMesh, DoesSoFromOtherPoints) {
  for (const char* seed : {"2", "3", "4", "5"}) expect_knot(seed);
}

void expect_cow(const fs::path& file, const std::string& seed) {
  const Survey survey{
      skin_in("mesh", {"--set", "mesh=" + file.string(), "--seed", seed, "--time", "6"})};
  survey.expect_closed(2);
  const double volume = Survey{stood_on_ground(import_mesh(file), 4.4)}.volume;
  EXPECT_NEAR(measured("volume over the cow's", survey.volume / volume), 1, 0.06);
}

TEST(FullSurfelMesh, ClosesOverACow) {
  const fs::path file = outside_file("meshes/spot.obj");
  if (!fs::exists(file)) GTEST_SKIP() << "no outside data";
  for (const char* seed : {"1", "2", "3", "4", "5"}) expect_cow(file, seed);
}

/// With so few surfels the knot is thinner than the pivoting ball, and only the repair closes it.
TEST(SurfelMesh, PatchesWhatBallPivotingLeavesOpen) {
  const Strings options{"--set", "count=300", "--time", "5"};
  const Survey repaired{skin_in("mesh", options)};
  EXPECT_EQ(repaired.open, 0);
  EXPECT_EQ(repaired.branched, 0);
  EXPECT_GT(repaired.volume, 0);

  Strings unrepaired = options;
  unrepaired.insert(unrepaired.end(), {"--set", "repair=false"});
  const Survey survey{skin_in("mesh", unrepaired)};
  EXPECT_GT(survey.open, 0);
  unrepaired.insert(unrepaired.begin(), "oriented_surfaces/mesh");
  const auto probes = last_probes(unrepaired);
  EXPECT_EQ(probes.at("open_edges"), survey.open);
  EXPECT_NEAR(probes.at("branched_edges"), survey.branched, 1e-9);
}

TEST(SurfelMesh, TakesOneTriangleAndRefusesALine) {
  const TemporaryFolder folder;
  const std::string file = folder.path() / "model.obj";
  const Strings options{"--set", "mesh=" + file, "--set", "count=300", "--time", "2"};
  write_file(file, "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
  const Mesh skin = skin_in("mesh", options);
  EXPECT_GT(skin.faces.size(), 300U);
  EXPECT_LT(skin.positions.size(), 450U) << "The rim grew until the limit stopped it.";
  write_file(file, "v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n");
  try {
    skin_in("mesh", options);
    ADD_FAILURE() << "A mesh with no area was taken.";
  } catch (const std::runtime_error& error) {
    EXPECT_TRUE(contains(error.what(), "no area")) << error.what();
  }
}

TEST(FullSurfelCloud, MakesSheetsOnlyWithOrientation) {
  const auto probes = last_probes({"oriented_surfaces/cloud"});
  EXPECT_GT(measured("neighbours, plain", probes.at("neighbours_plain")), 10);
  EXPECT_NEAR(measured("neighbours, oriented", probes.at("neighbours_oriented")), 5.5, 0.5);
}

}  // namespace
}  // namespace plab::oriented_surfaces
