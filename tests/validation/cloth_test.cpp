// Lab 06's measured fabric, against closed forms, Peirce's strip, and the figures that it is built
// from.
#include "06_cloth/scenes/files/curve_file.hpp"
#include "06_cloth/scenes/simulation/fabric_tester.hpp"
#include "figures.hpp"
#include "scene/scene.hpp"

namespace plab::cloth {
namespace {

/// ∮ F dx over the second turn, from the probes alone.
double area_of_a_turn(const std::string& scene, double frequency, const Strings& settings) {
  const TemporaryFolder folder;
  const fs::path csv = folder.path() / "loop.csv";
  const std::size_t frames = std::lround(1 / (frequency * frame_seconds));
  Command command{{plab_program, "demo", scene, "--csv", csv, "--frames",
                   std::to_string(2 * frames), "--set", fmt::format("frequency={}", frequency)}};
  for (const std::string& setting : settings) command.arguments.push_back("--set=" + setting);
  EXPECT_EQ(run_captured(command).status, 0);
  const Table table = Table::load(csv);
  EXPECT_EQ(table.columns(), (Strings{"frame", "time", "elongation", "force"}));
  double area = 0;
  for (std::size_t row = frames; row < 2 * frames; ++row) {
    area += (table.number(row, 3) + table.number(row + 1, 3)) / 2 *
            (table.number(row + 1, 2) - table.number(row, 2));
  }
  return area;
}

TEST(ClothHysteresis, ADampersLoopHasTheAreaPiCOmegaASquared) {
  for (const double frequency : {0.1, 1.0}) {
    const double area = area_of_a_turn("cloth/hysteresis", frequency,
                                       {"stiffness=300", "damping=4", "amplitude=0.02"});
    const double due = pi * 4 * 2 * pi * frequency * 0.02 * 0.02;
    EXPECT_NEAR(measured("error of a damper's loop", area / due - 1), 0, 0.01);
  }
}

TEST(ClothHysteresis, FrictionsLoopIsTheSameAtAnyRate) {
  for (const double frequency : {0.05, 0.5}) {
    const double area = area_of_a_turn(
        "cloth/friction", frequency, {"damping=0", "friction=2", "reach=0.005", "amplitude=0.05"});
    // A steady loop has the area 4M·(A − L·tanh(A/L)).
    const double due = 8 * (0.05 - 0.005 * std::tanh(10));
    EXPECT_NEAR(measured("error of friction's loop", area / due - 1), 0, 0.01);
  }
}

FabricTester tester_after_a_loop(StrainMode mode, const Fabric& fabric, Direction direction,
                                 std::size_t points, double period = 4) {
  FabricTester tester{mode, fabric, direction, points};
  for (int n = 0; n < 1000 && tester.loop().empty(); ++n)
    tester.advance(period / FabricTester::steps_per_loop, true);
  return tester;
}

TEST(ClothTester, FindsThatDampersOpenEachLoopInProportionToTheRate) {
  Fabric fabric = fabric_of({"no friction", 150, {8, 8}, 1, {0.05, 0.05}, 1});
  constexpr double damping_time = 0.002;
  set_damping_time(fabric, damping_time);
  for (const StrainMode mode : {StrainMode::stretch, StrainMode::shear, StrainMode::bending}) {
    for (const double period : {1.0, 100.0}) {
      const FabricTester tester = tester_after_a_loop(mode, fabric, along_warp, 5, period);
      const double rate = (mode == StrainMode::stretch ? 2 : 4) * tester.amplitude() / period;
      const double height = loop_height(tester.loop(), tester.amplitude() / 2);
      EXPECT_NEAR(measured("a damped loop's height over 2c·rate",
                           height / (2 * tester.law().damping * rate)),
                  1, 0.01);
    }
  }
}

/// The greatest relative error of any figure, in both directions and at two resolutions.
double worst_error(const KawabataValues& values) {
  double worst = 0;
  const Fabric fabric = fabric_of(values);
  for (const std::size_t points : {5, 9}) {
    const FabricTester shear = tester_after_a_loop(StrainMode::shear, fabric, along_warp, points);
    for (const Direction d : {along_warp, along_weft}) {
      const TestReport got =
          report_of(tester_after_a_loop(StrainMode::stretch, fabric, d, points), shear,
                    tester_after_a_loop(StrainMode::bending, fabric, d, points));
      const double wt = values.lt * values.load * values.emt.at(d) / 200;
      for (const auto& [value, due] : {std::pair{got.stretch.emt, values.emt.at(d)},
                                       {got.stretch.lt, values.lt},
                                       {got.stretch.wt, wt},
                                       {got.stretch.rt, values.rt},
                                       {got.g, values.g},
                                       {got.hg, values.hg},
                                       {got.b, values.b.at(d)},
                                       {got.hb, values.hb}}) {
        const double error = std::abs(due == 0 ? value : value / due - 1);
        EXPECT_LT(error, 0.05) << values.name << ": " << value << " for " << due;
        worst = std::max(worst, error);
      }
    }
  }
  return worst;
}

TEST(ClothTester, GivesBackAFabricWithFriction) {
  EXPECT_LT(measured("worst figure of the jersey", worst_error(published_fabrics()[0])), 0.05);
}

/// A row of the table of published figures. Any two of EMT, WT and the load give the third.
KawabataValues values_in(const Table& table, std::size_t row) {
  const auto cell = [&](const char* name, double otherwise = 0) {
    const Strings& names = table.columns();
    const std::size_t column = std::find(names.begin(), names.end(), name) - names.begin();
    EXPECT_LT(column, names.size()) << name;
    return table.text(row, column).empty() ? otherwise : table.number(row, column);
  };
  KawabataValues values{table.text(row, 0), cell("weight_g_m2")};
  values.lt = cell("LT", values.lt);
  const double wt = cell("WT_gf_cm_per_cm2");
  const double emt = 200 * wt / (values.lt * values.load);
  values.emt = {cell("EMT_warp_pct", emt), cell("EMT_weft_pct", emt)};
  if (wt > 0) values.load = 200 * wt / (values.lt * values.emt[0]);
  values.rt = cell("RT_pct", 100);
  values.g = cell("G_gf_per_cm_deg");
  values.hg = cell("2HG_gf_per_cm");
  values.b = {cell("B_warp_gf_cm2_per_cm"), cell("B_weft_gf_cm2_per_cm")};
  values.hb = cell("2HB_gf_cm_per_cm");
  return values;
}

TEST(FullClothTester, GivesBackEveryPublishedFabric) {
  const fs::path file = outside_file("fabrics_kes.csv");
  if (!fs::exists(file)) GTEST_SKIP() << "PLAB_OUTSIDE_DATA has no fabrics_kes.csv";
  const Table table = Table::load(file);
  ASSERT_EQ(table.size(), 11U);
  double worst = 0;
  for (std::size_t row = 0; row < table.size(); ++row) {
    worst = std::max(worst, worst_error(values_in(table, row)));
  }
  EXPECT_LT(measured("worst figure of eleven fabrics", worst), 0.05);
}

TEST(FullClothTester, GivesBackTheMeasuredKnit) {
  const fs::path file = outside_file("knit_cotton_stockinette_stretch.csv");
  if (!fs::exists(file)) GTEST_SKIP() << "PLAB_OUTSIDE_DATA has no knit";
  const Table table = Table::load(file);
  for (const auto& [letter, direction] : {std::pair{"X", "weft"}, {"Y", "warp"}}) {
    for (const char* points : {"points=5", "points=9"}) {
      auto probes = last_probes({"cloth/tester", "--time", "5", "--set", "curves=" + file.string(),
                                 "--set", fmt::format("direction={}", direction), "--set", points});
      // Follow the raw points until they reach the tester's load, and then its strain.
      const double load = 200 * probes["WT"] * gf_per_cm / (probes["LT"] * probes["EMT"]);
      double extension = 0;
      double work = 0;
      Vec2 last{0};
      for (std::size_t row = 0; row < table.size(); ++row) {
        if (table.text(row, 0) != letter) continue;
        const Vec2 point{table.number(row, 2), table.number(row, 4)};
        if (extension == 0 && point.y >= load) extension = 100 * point.x;
        const double end = probes["EMT"] / 100;
        work += (last.y + point.y) / 2 * (std::min(point.x, end) - std::min(last.x, end));
        last = point;
      }
      EXPECT_NEAR(measured("knit's EMT over the raw", probes["EMT"] / extension), 1, 0.05);
      EXPECT_NEAR(measured("knit's WT over the raw", probes["WT"] * gf_per_cm / work), 1, 0.05);
    }
  }
}

TEST(ClothStrip, OverhangingByTwoBendingLengthsHasItsChordAt41AndAHalfDegrees) {
  for (const char* pieces : {"pieces=16", "pieces=48"}) {
    auto probes = last_probes({"cloth/overhang", "--time", "6", "--set", pieces, "--set",
                               "friction=false", "--set", "fabric_2=lycra"});
    ASSERT_EQ(probes.size(), 6U);
    for (const char* name : {"angle_1", "angle_2", "angle_3", "angle_4"}) {
      EXPECT_NEAR(measured(fmt::format("{}, {}", name, pieces), probes[name]), 41.5, 0.5);
    }
  }
}

}  // namespace
}  // namespace plab::cloth
