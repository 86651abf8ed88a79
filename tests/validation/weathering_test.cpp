// Lab 13's transport against closed forms, with the scenes' own rays and surfels.
#include "13_weathering/scenes/files/rule_parser.hpp"
#include "13_weathering/scenes/scenery/models.hpp"
#include "13_weathering/scenes/simulation/ray_casting.hpp"
#include "13_weathering/scenes/simulation/surfel_setup.hpp"
#include "figures.hpp"

namespace plab::weathering {
namespace {

RuleSet rules_of(const std::string& typed) {
  RuleSet rules;
  add_rules(rules, Parameters{{{"rules", typed, "--set"}}}.list("rules", ""));
  return rules;
}

/// A mesh on which γ-tons fall.
struct Exposure {
  explicit Exposure(const Mesh& mesh, int surfels, std::uint64_t seed = 1)
      : world{make_ray_caster(mesh, 0)},
        skin{make_skin(mesh, surfels, Random{seed})},
        random{seed, 1} {
    for (Surfel& surfel : skin.surfels) surfel.reflectance = {0.1, 0.1, 0.005};
  }

  /// Together they carry 1 of humidity.
  void rain(int tons, const std::function<Ray()>& source, Chances chances = {}) {
    const RuleSet rules = rules_of("ton.humidity -> humidity at 0.1");
    for (int i = 0; i < tons; ++i)
      deliver({1.0 / tons}, trace(world, skin, source(), chances, random), rules.on_hit,
              skin.surfels);
  }

  double wet(const std::function<bool(Vec3)>& where) const {
    double sum = 0;
    for (const Surfel& surfel : skin.surfels)
      sum += where(surfel.point.position) ? surfel.amounts[humidity] : 0;
    return sum;
  }

  World world;
  Skin skin;
  Random random;
};

TEST(Weathering, TransportConservesEverySubstance) {
  Exposure site{knot_mesh(), 3000};
  std::string swaps;
  for (const std::string& name : substance_names()) {
    swaps += fmt::format(
        "ton.{0} -> {0} at 0.2 without heat; {0} -> ton.{0} at 0.3 with ton.humidity;", name);
  }
  const auto any_load = [&] {
    Amounts amounts{};
    for (double& amount : amounts) amount = site.random.uniform();
    return amounts;
  };
  std::array<long double, substance_count> given{}, found{};
  const auto count = [](auto& totals, const Amounts& amounts) {
    for (std::size_t s = 0; s < substance_count; ++s) totals[s] += amounts[s];
  };
  for (Surfel& surfel : site.skin.surfels) count(given, surfel.amounts = any_load());
  const RuleSet rules = rules_of(swaps + "metal -> rust at 0.1 with humidity");
  site.world.wander = 0.3;
  double hits = 0;
  for (int i = 0; i < 20'000; ++i) {
    const Amounts load = any_load();
    const auto path = trace(site.world, site.skin, from_sky(Vec3{0}, 1.1, {}, site.random),
                            {0.2, 0.3, 0.5}, site.random);
    count(given, load);
    count(found, deliver(load, path, rules.on_hit, site.skin.surfels));
    hits += path.size();
  }
  EXPECT_GT(measured("hits", hits), 30'000);
  double worst = 0;
  for (const Surfel& surfel : site.skin.surfels)
    count(found, aged(surfel, rules.over_time, {}, 2).amounts);
  EXPECT_GT(found[rust], 1.05 * given[rust]);
  // One turns into the other, so it is their sum that is kept.
  given[metal] = given[rust] += given[metal];
  found[metal] = found[rust] += found[metal];
  for (std::size_t s = 0; s < substance_count; ++s)
    worst = std::max<double>(worst, std::abs(found[s] / given[s] - 1));
  EXPECT_LT(measured("the worst substance's relative imbalance", worst), 1e-14);
}

TEST(Weathering, AWallGetsHalfOfWhatOpenGroundGets) {
  const auto caught = [](Vec3 u, Vec3 v) {
    Exposure site{rectangle(-(u + v) / 2.0, u, v, 1), 200};
    site.rain(400'000, [&] { return from_sky(Vec3{0}, 0.75, {}, site.random); });
    return site.wet([](Vec3) { return true; });
  };
  const double ground = caught({0, 0, 1}, {1, 0, 0});
  EXPECT_NEAR(measured("ground over 1/(2πR²)", ground * 2 * pi * 0.75 * 0.75), 1, 0.01);
  EXPECT_NEAR(measured("wall over ground", caught({0.6, 0, 0.8}, {0, 1, 0}) / ground), 0.5, 0.01);
}

TEST(Weathering, APointSourceFollowsTheInverseSquareCosineLaw) {
  double worst = 0;
  for (const double height : {0.4, 0.8}) {
    Exposure site{rectangle({-1.1, 0, -1.1}, {0, 0, 2.2}, {2.2, 0, 0}, 3), 20'000};
    site.rain(300'000, [&] { return from_point({0, height, 0}, {}, site.random); });
    for (int ring = 0; ring < 4; ++ring) {
      double due = 0;
      for (int k = 0; k < 100; ++k) {
        const double rho = 0.25 * (ring + (k + 0.5) / 100), r = std::hypot(rho, height);
        due += height / r / (2 * pi * r * r) * 2 * pi * rho * 0.0025;
      }
      const double got =
          site.wet([&](Vec3 p) { return static_cast<int>(glm::length(p) / 0.25) == ring; });
      worst = std::max(worst, std::abs(got / due - 1));
    }
  }
  EXPECT_LT(measured("the worst ring's relative error", worst), 0.03);
}

TEST(Weathering, GroundUnderARoofStaysDryInVerticalRain) {
  Mesh mesh = rectangle({-1, 0, -1}, {0, 0, 2}, {2, 0, 0}, 2);
  sdf::append(mesh, rectangle({-0.5, 1, -0.5}, {0, 0, 1}, {1, -0.3, 0}, 2));
  Exposure site{mesh, 20'000};
  site.rain(20'000,
            [&] {
              return from_sky(Vec3{0}, 1.5, {{0, -1, 0}, 0}, site.random);
            },
            {0, 0, 1});
  const auto strip = [&](double from, double to) {
    return site.wet([&](Vec3 p) {
      return p.y < 0.1 && std::abs(p.z) < 0.47 && p.x > from && p.x < to;
    }) / (to - from);
  };
  EXPECT_EQ(measured("under the roof", strip(-0.47, 0.47)), 0);
  // With no run-off this would be 0.7, since a part of the strip is sheltered.
  EXPECT_GT(measured("under its low edge, over open ground", strip(0.47, 0.57) / strip(-0.9, -0.6)),
            1.5);
}

TEST(Weathering, DoesNotDependOnTessellation) {
  Mesh plain = box_mesh({{-0.4, 0, -0.3}, {0.4, 0.5, 0.3}});
  for (Vec3& p : plain.positions) p = {p.x * (1 - p.y), p.y, p.z * (1 - p.y)};
  Mesh cut = plain;
  Random random{5};
  // Uneven slivers, nearly all on one side.
  for (int n = 0; n < 3000; ++n) {
    const std::size_t f =
        n % 2 == 0 ? n % 3 : static_cast<std::size_t>(random.uniform(0, cut.faces.size()));
    const auto [a, b, c] = cut.faces[f];
    const auto middle = static_cast<std::uint32_t>(cut.positions.size());
    if (glm::length(area_vector(cut, f)) < 1e-5) continue;
    cut.positions.push_back((cut.positions[a] + cut.positions[b] + cut.positions[c]) / 3.0);
    cut.faces[f] = {a, b, middle};
    cut.faces.insert(cut.faces.end(), {{b, c, middle}, {c, a, middle}});
  }
  measured("triangles", cut.faces.size());
  // Each γ-ton has the same luck on both meshes, so its noise cannot hide a difference.
  const RuleSet rules = rules_of("ton.humidity -> humidity at 0.1");
  const Cone cone{glm::normalize(Vec3{0.3, -1, 0.2}), 0.6};
  const auto octants = [&](const Mesh& mesh) {
    Exposure site{mesh, 40'000};
    site.world.wander = 0.3;
    site.world.stride = 0.03;
    for (std::uint64_t i = 0; i < 30'000; ++i) {
      Random luck{2, i};
      const Ray ray = from_sky({0, 0.2, 0}, 0.55, cone, luck);
      deliver({1}, trace(site.world, site.skin, ray, {0, 0, 1}, luck), rules.on_hit,
              site.skin.surfels);
    }
    std::array<Vec2, 8> water_and_surfels{};
    for (const Surfel& surfel : site.skin.surfels) {
      const Vec3 p = surfel.point.position;
      if (p.y < 0.03) continue;
      water_and_surfels.at((p.x > 0 ? 1 : 0) + (p.z > 0 ? 2 : 0) + (p.y > 0.3 ? 4 : 0)) +=
          Vec2{surfel.amounts[humidity], 1};
    }
    return water_and_surfels;
  };
  const auto first = octants(plain), second = octants(cut);
  Vec2 worst{0};
  for (std::size_t i = 0; i < 8; ++i) worst = glm::max(worst, glm::abs(second[i] / first[i] - 1.0));
  EXPECT_LT(measured("the worst octant's change in water", worst.x), 0.02);
  EXPECT_LT(measured("the worst octant's change in surfels", worst.y), 0.025);
}

TEST(WeatheringRules, AreReadAsPeopleTypeThem) {
  const RuleSet rules = rules_of(
      "Metal->ton.rust at 2e-1 with humidity, dirt and ton.heat without light; moss → away at 3");
  ASSERT_EQ(rules.on_hit.size(), 1U);
  const Rule& rule = rules.on_hit[0];
  EXPECT_TRUE(rule.from.substance == metal && rule.to->substance == rust && rule.to->on_ton);
  Contact contact{{0, 0, 5}, {2, 3, 0, 1}};
  EXPECT_NEAR(pace(rule, contact), 0.2 * 2 * 3 * 5 * std::exp(-1), 1e-14);
  EXPECT_FALSE(rules.over_time.at(0).to);
}

TEST(WeatheringRules, ABadOneIsRefusedWithItsCause) {
  std::string many;
  for (std::size_t i = 0; i <= max_rules; ++i) many += "dirt -> away at 1;";
  for (const auto& [text, cause] :
       std::map<std::string, std::string>{{"metal rust 2", "FROM -> TO"},
                                          {"metl -> rust at 1", "'metal'"},
                                          {"metal -> rust at 0,5", "decimal point"},
                                          {"metal -> rust at -1", "from 0"},
                                          {"metal -> rust at nan", "from 0"},
                                          {"away -> rust at 1", "no substance"},
                                          {"metal -> rust at 1 humidity", "'with' or"},
                                          {"metal -> rust at 1 with", "needs a substance"},
                                          {"metal -> rust at 1 with and", "'and'"},
                                          {many, "at most 40"}}) {
    try {
      rules_of(text);
      ADD_FAILURE() << text << " was read";
    } catch (const InputError& error) {
      EXPECT_TRUE(contains(error.what(), cause)) << error.what();
    }
  }
}

TEST(WeatheringCoats, AreReadOrRefusedWithTheCause) {
  const auto coats_of = [](const std::string& typed) {
    return parse_coats(Parameters{{{"coats", typed, "--set"}}}.list("coats", ""));
  };
  const Coat coat = coats_of("Moss full 2 reflects 0.1, 0.2, 0.3").at(0);
  EXPECT_TRUE(coat.substance == moss && coat.full == 2 && coat.reflectance.straight == 0.1 &&
              coat.reflectance.parabolic == 0.2 && coat.reflectance.flow == 0.3);
  std::string many;
  for (std::size_t i = 0; i <= substance_count; ++i) many += "dirt full 1 reflects 0 0 0;";
  for (const auto& [text, cause] :
       std::map<std::string, std::string>{{"rust full 1 reflects 0 0", "is written as"},
                                          {"rst full 1 reflects 0 0 0", "'rust'"},
                                          {"ton.rust full 1 reflects 0 0 0", "on the surface"},
                                          {"rust full 0 reflects 0 0 0", "above 0"},
                                          {"rust full 1 reflects 0 1.5 0", "not '1.5'"},
                                          {"rust full 1 reflects 0 0 nan", "from 0 to 1"},
                                          {many, "at most 11"}}) {
    try {
      coats_of(text);
      ADD_FAILURE() << text << " was read";
    } catch (const InputError& error) {
      EXPECT_TRUE(contains(error.what(), cause)) << error.what();
    }
  }
}

}  // namespace
}  // namespace plab::weathering
