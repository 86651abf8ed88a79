// Lab 12's surfaces against closed forms, and its two ways of drawing them against each other.
#include "11_navier_stokes/scenes/simulation/dam_break.hpp"
#include "12_implicit_surfaces/scenes/scenery/progressive_image.hpp"
#include "12_implicit_surfaces/scenes/simulation/animated_body.hpp"
#include "12_implicit_surfaces/scenes/simulation/polygonising.hpp"
#include "12_implicit_surfaces/scenes/simulation/ray_tracing.hpp"
#include "figures.hpp"
#include "geometry/creatures.hpp"
#include "survey.hpp"

namespace plab::implicit_surfaces {
namespace {

using oriented_surfaces::Survey;

constexpr Vec3 aloft{0.13, 5.07, -0.21};

Vec3 some_direction(Random& random) {
  return glm::normalize(random.uniform(Vec3{-1}, Vec3{1}));
}

/// Two blobs of reach 1 and weight 1, on a line that is along no axis.
BlobSet two_blobs(double distance, double threshold) {
  return {threshold, {{aloft}, {aloft + distance * Vec3{2, 3, 6} / 7.0}}};
}

/// Blobs and ovals of many sizes, within 2 m of `aloft`.
BlobSet jumble(Random& random) {
  BlobSet blob_set;
  for (int n = 0; n < 40; ++n) {
    const Blob blob{aloft + random.uniform(Vec3{-1}, Vec3{1}), random.uniform(0.35, 0.7),
                    random.uniform(0.5, 1.5)};
    if (n % 2 == 0) {
      blob_set.blobs.push_back(blob);
    } else {
      blob_set.ovals.push_back(streaked_oval(blob, some_direction(random), 0.4));
    }
  }
  return blob_set;
}

double field_of(const BlobSet& blob_set, Vec3 x) {
  double g = -blob_set.threshold;
  for (std::size_t i = 0; i < blob_set.size(); ++i) g += blob_set.field(i, x);
  return g;
}

/// The x at which `holds` stops being true.
double last_where(double low, double high, int halvings, const std::function<bool(double)>& holds) {
  for (int n = 0; n < halvings; ++n) {
    const double middle = (low + high) / 2;
    (holds(middle) ? low : high) = middle;
  }
  return low;
}

TEST(LoneBlob, HasTheRadiusOfTheClosedForm) {
  Random random{1};
  double by_rays = 0, by_mesh = 0;
  for (const double threshold : {0.1, 0.4, 0.8, 1.2}) {
    const BlobSet blob_set{threshold, {{aloft, 0.8, 1.5}}};
    const double due = 0.8 * std::sqrt(1 - std::pow(threshold / 1.5, 1.0 / 3));
    EXPECT_NEAR(lone_radius(blob_set.blobs[0], threshold), due, 1e-14);
    const BlobGrid index{blob_set, 0.3};
    for (int n = 0; n < 200; ++n) {
      const Vec3 d = some_direction(random);
      const Hit hit = hit_blobs(index, {aloft - 3.0 * d, d}).value();
      by_rays = std::max(by_rays, std::abs((3 - hit.distance) / due - 1));
      EXPECT_LT(glm::distance(hit.normal, -d), 1e-9);
    }
    for (const Vec3& x : mesh_of(blob_set, due / 16).positions) {
      by_mesh = std::max(by_mesh, std::abs(glm::distance(x, aloft) / due - 1));
    }
  }
  EXPECT_LT(measured("radius by rays, worst share", by_rays), 1e-8);
  EXPECT_LT(measured("radius by vertices, worst share", by_mesh), 0.01);
}

TEST(TwoBlobs, JoinAtTheDistanceOfTheClosedForm) {
  double by_rays = 0, by_mesh = 0;
  for (const double threshold : {0.1, 0.4, 0.8}) {
    const double due = 2 * std::sqrt(1 - std::pow(threshold / 2, 1.0 / 3));
    EXPECT_NEAR(joining_distance({}, threshold), due, 1e-14);
    // Joined, a ray from one centre gets to the other without leaving the body.
    const double traced = last_where(0.5, 2, 40, [&](double distance) {
      const BlobGrid index{two_blobs(distance, threshold), 0.3};
      return hit_blobs(index, {aloft, Vec3{2, 3, 6} / 7.0}).value().distance > distance;
    });
    // And the mesh is one sphere and not two, so that V − F/2 is 2.
    const double meshed = last_where(0.5, 2, 11, [&](double distance) {
      const Mesh mesh = mesh_of(two_blobs(distance, threshold), 1.0 / 24);
      return mesh.positions.size() == mesh.faces.size() / 2 + 2;
    });
    by_rays = std::max(by_rays, std::abs(traced / due - 1));
    by_mesh = std::max(by_mesh, std::abs(meshed / due - 1));
  }
  EXPECT_LT(measured("joining by rays, worst share", by_rays), 1e-8);
  EXPECT_LT(measured("joining by the mesh, worst share", by_mesh), 0.01);
}

/// The volume of a mesh that is checked to be closed, over the true one, less 1.
double volume_error(const Mesh& mesh, int euler, double due) {
  const Survey survey{mesh};
  survey.expect_closed(euler);
  EXPECT_NEAR(enclosed_volume(mesh), survey.volume, 1e-9);
  return survey.volume / due - 1;
}

TEST(BlobMesh, IsClosedAndWithinOnePercentOfTheVolume) {
  const double radius = std::sqrt(1 - std::cbrt(0.3)), ball = 4 * pi / 3 * std::pow(radius, 3);
  const BlobSet one{0.3, {{aloft}}};
  EXPECT_LT(std::abs(measured("a ball, R/16", volume_error(mesh_of(one, 1.0 / 16), 2, ball))),
            0.01);
  EXPECT_LT(std::abs(measured("a ball, R/10", volume_error(mesh_of(one, 1.0 / 10), 2, ball))),
            0.01);

  const BlobSet egg{
      0.3,
      {},
      {oriented_oval(aloft, glm::angleAxis(0.7, Vec3{2, 3, 6} / 7.0), {1.5, 0.8, 0.5}, 1)}};
  EXPECT_LT(
      std::abs(measured("an ellipsoid, R/16", volume_error(mesh_of(egg, 0.5 / 16), 2, 0.6 * ball))),
      0.01);

  // Two blobs make a solid of revolution, which is summed in slices.
  for (const double distance : {0.6, 1.3, 1.5}) {
    const auto g = [](double x, double r) { return std::pow(std::max(1 - x * x - r * r, 0.0), 3); };
    double due = 0;
    for (int n = 0; n < 4000; ++n) {
      const double x = (n + 0.5) / 1000 - 1;
      const double edge =
          last_where(0, 1, 30, [&](double r) { return g(x, r) + g(x - distance, r) > 0.3; });
      due += pi * edge * edge / 1000;
    }
    const double error =
        volume_error(mesh_of(two_blobs(distance, 0.3), 1.0 / 16), distance < 1.4 ? 2 : 4, due);
    EXPECT_LT(std::abs(measured(fmt::format("two blobs {} apart, R/16", distance), error)), 0.01);
  }
}

TEST(BlobMesh, IsClosedRoundTheDamsWaterAndInEveryFrameOfTheMerging) {
  navier_stokes::DamBreak dam{{.cells = 4}};
  dam.advance(1);
  BlobSet blob_set{1.3};
  for (const auto& p : dam.water.particles)
    blob_set.blobs.push_back({p.position, 2 * dam.water.particle_spacing()});
  const Survey survey{mesh_of(blob_set, 0.06)};
  EXPECT_EQ(survey.open + survey.branched + survey.flipped, 0);
  EXPECT_GT(survey.volume, 0);

  const auto probes = all_probes({"implicit_surfaces/merging", "--time", "1.5"});
  for (const double open : probes.at("open_sides")) EXPECT_EQ(open, 0);
  for (const double triangles : probes.at("triangles")) EXPECT_GT(triangles, 1000);
  EXPECT_GT(probes.at("distance").front(), probes.at("joining_distance").front());
  EXPECT_LT(probes.at("distance").back(), probes.at("joining_distance").back());
}

struct DepthGaps {
  double mean = 0, worst = 0;  ///< m, of the rays that meet the surface within 60° of its normal.
  double disputed = 0;         ///< Those that hit one only, or are 2 spacings apart, over all hits.
  double steep_disputed = 0;   ///< How many of those are within 60°. No mean or worst has them.
};

DepthGaps depth_gaps(const BlobSet& blob_set, double spacing) {
  const BlobGrid traced{blob_set, 0.25};
  const MeshIndex meshed{std::make_shared<const Mesh>(mesh_of(blob_set, spacing))};
  DepthGaps gaps;
  double hits = 0, steep = 0;
  const Vec3 eye = aloft + Vec3{5, 1, -1};
  each_node({-80, -80, 0}, {80, 80, 0}, [&](const Node& pixel) {
    const Ray ray{eye, glm::normalize(aloft + Vec3{0, pixel.y, pixel.x} / 40.0 - eye)};
    const std::optional<Hit> hit = hit_blobs(traced, ray);
    const std::optional<Crossing> crossing = meshed.first_crossing(eye, ray.at(10));
    if (!hit && !crossing) return;
    ++hits;
    const double gap = hit && crossing ? std::abs(10 * crossing->share - hit->distance) : INFINITY;
    if (gap > 2 * spacing) ++gaps.disputed;
    if (!hit || glm::dot(hit->normal, ray.direction) > -0.5) return;
    if (gap > 2 * spacing) {
      ++gaps.steep_disputed;
      return;
    }
    ++steep;
    gaps.mean += gap;
    gaps.worst = std::max(gaps.worst, gap);
  });
  EXPECT_GT(steep, 1000);
  return {gaps.mean / steep, gaps.worst, gaps.disputed / hits, gaps.steep_disputed};
}

TEST(TwoRenderings, AgreeInDepth) {
  const DepthGaps pair = depth_gaps(two_blobs(1.3, 0.3), 1.0 / 16);
  EXPECT_LT(measured("two blobs, worst gap (m)", pair.worst), 0.25 / 16);
  EXPECT_LT(measured("two blobs, mean gap (m)", pair.mean), 0.003);
  EXPECT_LT(measured("two blobs, disputed", pair.disputed), 0.01);
  const DepthGaps finer = depth_gaps(two_blobs(1.3, 0.3), 1.0 / 32);
  EXPECT_EQ(pair.steep_disputed + finer.steep_disputed, 0);
  EXPECT_NEAR(measured("order", std::log2(pair.mean / finer.mean)), 2, 0.2);

  Random random{2};
  const DepthGaps many = depth_gaps(jumble(random), 0.03);
  // Here a ray may graze one part, which the mesh lacks or has, on its way to another.
  EXPECT_LT(measured("jumble, steep rays left out", many.steep_disputed), 10);
  EXPECT_LT(measured("jumble, worst gap of the rest (m)", many.worst), 0.03);
  EXPECT_LT(measured("jumble, mean gap (m)", many.mean), 0.003);
  EXPECT_LT(measured("jumble, disputed", many.disputed), 0.01);
}

TEST(BlobRays, MissNoThinFeature) {
  Random random{3};
  // A neck whose radius is a ten-thousandth of the reach.
  const double neck = 1e-4, distance = 2 * std::sqrt(1 - std::cbrt(0.15) - neck * neck);
  const Vec3 axis = Vec3{2, 3, 6} / 7.0, middle = aloft + distance / 2 * axis;
  const BlobGrid pair{two_blobs(distance, 0.3), 0.3};
  // A disc that is 0.1 mm thick, with a ball behind it.
  const glm::dquat turn = glm::angleAxis(0.7, axis);
  const BlobGrid disc{
      {0.3, {{aloft - turn * Vec3{0, 0, 1}}}, {oriented_oval(aloft, turn, {1, 1, 8e-5}, 1)}}, 0.3};
  for (int n = 0; n < 200; ++n) {
    const Vec3 d = glm::normalize(glm::cross(axis, some_direction(random))),
               side = glm::cross(axis, d);
    EXPECT_NEAR(hit_blobs(pair, {middle + 0.6 * neck * side - 2.0 * d, d}).value().distance,
                2 - 0.8 * neck, 1e-5);
    EXPECT_FALSE(hit_blobs(pair, {middle + 1.2 * neck * side - 2.0 * d, d}));
    const Vec3 down = turn * glm::normalize(Vec3{0, 0, -1.5} + some_direction(random));
    const Vec3 point = aloft + turn * random.uniform({-0.35, -0.35, 0}, {0.35, 0.35, 0});
    EXPECT_NEAR(hit_blobs(disc, {point - 2.0 * down, down}).value().distance, 2, 1e-4);
  }
}

TEST(BlobRays, FindTheFirstChangeOfSignInAJumble) {
  Random random{4};
  const BlobSet blob_set = jumble(random);
  const BlobGrid index{blob_set, 0.2};
  int hits = 0;
  for (int n = 0; n < 600; ++n) {
    // One in four runs along an axis of the grid.
    const Ray ray{aloft + random.uniform(Vec3{-1.5}, Vec3{1.5}),
                  n % 4 == 0 ? -Mat3{1}[n % 3] : some_direction(random)};
    const std::optional<Hit> hit = hit_blobs(index, ray);
    const bool inside = field_of(blob_set, ray.origin) > 0;
    for (int k = 0; 0.004 * k < (hit ? hit->distance - 1e-6 : 4); ++k) {
      ASSERT_EQ(field_of(blob_set, ray.at(0.004 * k)) > 0, inside);
    }
    if (!hit) continue;
    ++hits;
    const Vec3 x = ray.at(hit->distance);
    EXPECT_LT(std::abs(field_of(blob_set, x)), 2e-9);
    EXPECT_EQ(glm::dot(hit->normal, ray.direction) > 0, inside);
    EXPECT_TRUE(std::any_of(
        index.bounding_balls().begin(), index.bounding_balls().end(),
        [&](const Ball& ball) { return glm::distance(ball.centre, x) <= ball.radius; }));
  }
  EXPECT_GT(measured("rays that hit", hits), 150);
}

TEST(BlobLight, IsBentAndShadowedAsByASphere) {
  const double radius = std::sqrt(1 - std::cbrt(0.3));
  const BlobGrid index{{0.3, {{aloft}}}, 0.3};
  // The sky shows the direction in which a ray leaves, and there is no light in any that goes back.
  const World world{
      [&](const Ray& ray) { return hit_blobs(index, ray, {.clear = true, .index = 1.33}); },
      [](Vec3 d) { return d.z > 0.85 ? d : Vec3{0}; },
      {0, 1, 0},
      Vec3{1},
      Vec3{0},
      1e-7};
  double worst = 0;
  for (const double sine : {0.05, 0.3, 0.5, 0.7}) {
    const Vec3 seen = radiance(world, {aloft + Vec3{sine * radius, 0, -2}, {0, 0, 1}}, 2, 1);
    const double due = 2 * (std::asin(sine) - std::asin(sine / 1.33));
    worst = std::max(worst, std::abs(std::atan2(-seen.x, seen.z) - due));
  }
  EXPECT_LT(measured("deviation by a drop (rad)", worst), 1e-6);
  for (const double share : {0.9999, 1.0001}) {
    const Vec3 under = aloft + Vec3{0.6 * share * radius, -3, 0.8 * share * radius};
    EXPECT_EQ(matt_light(world, under, {0, 1, 0}, Vec3{1}).x, share < 1 ? 0 : 1);
  }
}

TEST(ProgressiveImage, KeepsToItsBudgetAtAnyThreadCount) {
  for (const int threads : {1, 2}) {
    set_thread_count(threads);
    // A ray costs 10, so the whole picture costs 10,240.
    for (const auto& [budget, block] : {std::pair{10'240, 1}, {10'239, 2}, {700, 4}, {0, 16}}) {
      ProgressiveImage image{{32, 32}, [](Vec2 place) {
                               ray_cost += 9;
                               return glm::dvec4{place, 0, 1};
                             }};
      image.refine(budget);
      EXPECT_EQ(image.at({31, 31}).x, 32.5 - block);
      EXPECT_FALSE(image.can_smooth(budget));
    }
  }
  set_thread_count(0);
}

TEST(WaterCreature, FillsItsMeshAndItsStreamsSlideOverIt) {
  const Rig rig = stood_on_ground(dancer(5000).rig, 2);
  AnimatedBody body{rig, *rig.find_clip("dance"), true};
  body.pose(2.4);
  const auto posed = std::make_shared<const Mesh>(Mesh{body.vertices(), rig.mesh.faces});
  const Mesh skin = mesh_of({AnimatedBody::threshold, body.core()}, 0.015);
  EXPECT_NEAR(
      measured("core over mesh, by volume", enclosed_volume(skin) / enclosed_volume(*posed)), 1,
      0.15);
  Random random{5};
  double gone = 0;
  for (std::size_t face = 0; face < rig.mesh.faces.size(); face += 50) {
    MeshPoint point{face, Vec3{1.0 / 3}};
    for (int n = 0; n < 50; ++n) {
      const Vec3 from = body.position(point);
      ASSERT_TRUE(body.slide(point, 0.02 * some_direction(random)));
      ASSERT_LE(glm::distance(body.position(point), from), 0.02 + 1e-9);
      ASSERT_NEAR(point.weights.x + point.weights.y + point.weights.z, 1, 1e-9);
      gone += point.face != face ? 1 : 0;
    }
  }
  EXPECT_GT(gone, 3000);
}

}  // namespace
}  // namespace plab::implicit_surfaces
