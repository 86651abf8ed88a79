// Lab 13's scenes, on a user's files and rules.
#include "13_weathering/scenes/files/model_file.hpp"
#include "core/random.hpp"
#include "figures.hpp"

namespace plab::weathering {
namespace {

ProcessResult weathering_demo(const Strings& options) {
  Command command{{plab_program, "demo"}};
  command.arguments.insert(command.arguments.end(), options.begin(), options.end());
  return run_captured(command);
}

struct Flaws {
  std::string name;
  double scale = 1;
  double flipped = 0;  ///< The share of the faces.
  bool quads = false, degenerate = false, lost_material = false;
};

/// A closed and lopsided gourd, as an OBJ file.
std::string gourd_obj(const Flaws& flaws) {
  constexpr int rings = 20, around = 24;
  std::string text = flaws.lost_material ? "mtllib gone.mtl\nusemtl bronze\n" : "";
  for (int n = 0; n < (rings + 1) * around; ++n) {
    const int ring = n / around;
    const double up = pi * ring / rings, angle = 2 * pi * (n % around) / around;
    const double radius = ring % rings == 0 ? 0 : std::sin(up) * (0.7 + 0.2 * std::cos(4 * up));
    const Vec3 p = flaws.scale * Vec3{radius * std::cos(angle) + 0.1 * up + 3, -std::cos(up),
                                      radius * std::sin(angle)};
    text += fmt::format("v {} {} {}\n", p.x, p.y, p.z);
  }
  Random random{1};
  const auto face = [&](std::vector<int> corners) {
    if (random.uniform() < flaws.flipped) std::reverse(corners.begin(), corners.end());
    text += "f";
    for (const int corner : corners) text += fmt::format(" {}", corner + 1);
    text += "\n";
  };
  for (int a = 0; a < rings * around; ++a) {
    const int b = a - a % around + (a + 1) % around;
    if (flaws.quads) {
      face({a, a + around, b + around, b});
    } else {
      face({a, a + around, b + around});
      face({a, b + around, b});
    }
    if (!flaws.degenerate) continue;
    face({a, a, b});
    face({0, 1, a});  // The first ring is all one point.
    face({a, a + around, b + around});
  }
  return text;
}

double patina_on(const fs::path& mesh) {
  return last_probes({"weathering/patina", "--set", "mesh=" + mesh.string(), "--set",
                      "surfels=4000", "--time", "0.5"})
      .at("patina");
}

TEST(FullWeatheringFiles, AgeAlikeWhateverTheirFlaws) {
  const TemporaryFolder folder;
  const auto patina_with = [&](const Flaws& flaws) {
    write_file(folder.path() / "gourd.obj", gourd_obj(flaws));
    return patina_on(folder.path() / "gourd.obj");
  };
  const double clean = patina_with({});
  EXPECT_GT(clean, 0.01);
  for (const Flaws& flaws :
       std::vector<Flaws>{{"a millionth of the size", 1e-6},
                          {"a million times the size", 1e6},
                          {"half flipped", 1, 0.5},
                          {"all flipped", 1, 1},
                          {.name = "quads", .quads = true},
                          {.name = "degenerate faces", .degenerate = true},
                          {.name = "no material file", .lost_material = true}}) {
    EXPECT_NEAR(measured("patina over the clean file's, " + flaws.name, patina_with(flaws) / clean),
                1, 0.05);
  }
}

/// The share of green vertices among those of an exported model that face up, and that face down.
Vec2 green_shares(const fs::path& obj) {
  Mesh mesh;
  std::vector<bool> green;
  for (const std::string& line : split(read_file(obj, 64 << 20), '\n')) {
    const Strings words = split(line, ' ');
    const auto number = [&](int k) { return parse_number(words.at(k)).value(); };
    const auto index = [&](int k) { return static_cast<std::uint32_t>(number(k) - 1); };
    if (words[0] == "f") mesh.faces.push_back({index(1), index(2), index(3)});
    if (words[0] != "v") continue;
    mesh.positions.emplace_back(number(1), number(2), number(3));
    green.push_back(number(5) > number(4));
  }
  const std::vector<Vec3> normals = vertex_normals(mesh);
  Vec2 greens{0}, all{0};
  for (std::size_t i = 0; i < normals.size(); ++i) {
    if (std::abs(normals[i].y) < 0.85) continue;
    all[normals[i].y > 0 ? 0 : 1] += 1;
    greens[normals[i].y > 0 ? 0 : 1] += green[i] ? 1 : 0;
  }
  return greens / all;
}

TEST(FullWeatheringFiles, ThePublishedMeshesGoGreenOnTopAndBake) {
  if (!fs::exists(outside_file("meshes/spot.obj")))
    GTEST_SKIP() << "PLAB_OUTSIDE_DATA has no meshes";
  const TemporaryFolder folder;
  const fs::path obj = folder.path() / "aged.obj", png = folder.path() / "baked.png";
  for (const std::string name : {"demosthenes.obj", "spot.obj"}) {
    const std::string mesh = "mesh=" + outside_file("meshes/" + name).string();
    ASSERT_EQ(weathering_demo(
                  {"weathering/patina", "--set", mesh, "--set", "surfels=8000", "--export", obj})
                  .status,
              0);
    const Vec2 shares = green_shares(obj);
    EXPECT_GT(measured(name + ", green where it faces up", shares.x), 0.8);
    EXPECT_LT(measured(name + ", green where it faces down", shares.y), 0.3);
    const ProcessResult baking =
        weathering_demo({"weathering/patina", "--set", mesh, "--set", "surfels=1000", "--frames",
                         "0", "--export", png});
    EXPECT_EQ(baking.status, name == "spot.obj" ? 0 : 2) << baking.output;
    EXPECT_EQ(fs::exists(png), name == "spot.obj");
  }
}

TEST(WeatheringFiles, UvsStayWithTheirPlacesThroughMendingAndCutting) {
  const Mesh square{{{0, 0, 0}, {2, 0, 0}, {2, 1, 0}, {0, 1, 0}}, {{0, 1, 2}, {0, 3, 2}}};
  WeatheredModel model = welded(square, square, BaseMaterial::bronze);
  orient_faces_outwards(model);
  model = refined(model, 500);
  const std::shared_ptr<const Mesh> chart = uv_chart(model);
  EXPECT_GT(model.mesh.positions.size(), 400U);
  EXPECT_NEAR(total_area(model.mesh), 2, 1e-12);
  for (std::size_t f = 0; f < model.mesh.faces.size(); ++f) {
    const Triangle place = model.mesh.triangle(f), uv = chart->triangle(f);
    ASSERT_TRUE(place.a == uv.a && place.b == uv.b && place.c == uv.c);
    ASSERT_GT(area_vector(model.mesh, f).z, 0);
  }
}

TEST(WeatheringFiles, TheGroundUnderAStatueFacesUpAndIsCutFinely) {
  for (const Face ground : {Face{0, 1, 2}, Face{0, 2, 1}}) {
    Mesh mesh{{{-3, -2, -3}, {-3, -2, 3}, {3, -2, 0}}, {ground}};
    const Mesh knot = knot_mesh();
    mesh.positions.insert(mesh.positions.end(), knot.positions.begin(), knot.positions.end());
    for (const auto& [a, b, c] : knot.faces) mesh.faces.push_back({a + 3, b + 3, c + 3});
    WeatheredModel model = welded(mesh, {}, BaseMaterial::bronze);
    orient_faces_outwards(model);
    EXPECT_GT(area_vector(model.mesh, 0).y, 0);
    // The knot alone has all the vertices that are asked for.
    const Mesh fine = refined(model, model.mesh.positions.size()).mesh;
    EXPECT_LT(area_vector(fine, 0).y, area_vector(model.mesh, 0).y / 10);
  }
}

TEST(WeatheringRules, AreBlamedByFileAndLine) {
  const TemporaryFolder folder;
  const fs::path preset = folder.path() / "mine.toml";
  write_file(preset,
             "scene = 'weathering/rust'\n[parameters]\nrules = [\n'dirt -> away at 1',\n'metal -> "
             "rst at 1',\n]");
  const ProcessResult outcome = weathering_demo({preset, "--headless"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_TRUE(contains(outcome.output, "mine.toml:5:") && contains(outcome.output, "'rust'"))
      << outcome.output;
}

TEST(FullWeatheringScenes, TheSphinxWearsAwayAlikeOnAnyThreads) {
  const auto lost = [](const Strings& more) {
    Strings options{"weathering/erosion", "--time", "1", "--set", "surfels=8000"};
    options.insert(options.end(), more.begin(), more.end());
    return last_probes(options).at("volume_lost");
  };
  const double volume = measured("m³ lost in seven years", lost({"--threads", "1"}));
  EXPECT_GT(volume, 0.005);
  EXPECT_EQ(lost({"--threads", "3"}), volume);
  EXPECT_EQ(lost({"--set", "rain=0", "--set", "wind=0"}), 0);
}

TEST(FullWeatheringScenes, RustHoldsTheWaterThatWouldRunOn) {
  const auto on = last_probes({"weathering/rust"});
  const auto off = last_probes({"weathering/rust", "--set", "feedback=false"});
  const auto gain = [&](const std::string& probe) {
    return measured(probe + ", with feedback over without", on.at(probe) / off.at(probe));
  };
  EXPECT_GT(gain("rust_on_top"), 1.2);
  EXPECT_LT(gain("rust_at_foot"), 0.5);
  EXPECT_LT(gain("mean_hits"), 0.6);
}

TEST(WeatheringFiles, ABakeWithNoUvsIsRefusedBeforeTheRun) {
  const TemporaryFolder folder;
  const fs::path obj = folder.path() / "gourd.obj", csv = folder.path() / "probes.csv";
  write_file(obj, gourd_obj({}));
  const ProcessResult outcome =
      weathering_demo({"weathering/patina", "--set", "mesh=" + obj.string(), "--set",
                       "surfels=1000", "--csv", csv, "--export", folder.path() / "baked.png"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_TRUE(contains(outcome.output, "has UVs")) << outcome.output;
  EXPECT_EQ(split(trim(read_file(csv)), '\n').size(), 2U) << "a heading, and frame 0";
}

TEST(FullWeatheringFiles, ACoarseBlockErodesAsAFineOneDoes) {
  const TemporaryFolder folder;
  const auto lost = [&](const Mesh& mesh) {
    std::string text;
    for (const Vec3& p : mesh.positions) text += fmt::format("v {} {} {}\n", p.x, p.y, p.z);
    for (const auto& [a, b, c] : mesh.faces)
      text += fmt::format("f {} {} {}\n", a + 1, b + 1, c + 1);
    const fs::path obj = folder.path() / "block.obj";
    write_file(obj, text);
    return last_probes({"weathering/erosion", "--set", "mesh=" + obj.string(), "--set",
                        "surfels=8000", "--time", "1"})
        .at("volume_lost");
  };
  const WeatheredModel block =
      welded(box_mesh({{0, 0, 0}, {1.5, 0.7, 0.9}}), {}, BaseMaterial::sandstone);
  const double fine = measured("m³ lost by a fine block", lost(refined(block, 30'000).mesh));
  EXPECT_GT(fine, 0.002);
  EXPECT_NEAR(measured("by one of 12 triangles, over that", lost(block.mesh) / fine), 1, 0.1);
}

}  // namespace
}  // namespace plab::weathering
