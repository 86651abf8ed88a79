#include "models.hpp"

#include "geometry/models.hpp"
#include "geometry/sdf.hpp"
#include "scenery/parametric_surface.hpp"

namespace plab::weathering {
namespace {

using sdf::capsule;
using sdf::ellipsoid;
using sdf::round_cone;
using sdf::rounded_box;
using sdf::smooth_union;

/// Adds a part, without the faces that are under the floor or behind the plane z = `back`.
void add_part(WeatheredModel& model, Mesh part, BaseMaterial material, double back = -9) {
  std::erase_if(part.faces, [&](const Face& face) {
    const Vec3 most = glm::max(part.positions[face[0]],
                               glm::max(part.positions[face[1]], part.positions[face[2]]));
    return most.y < 0.001 || most.z < back;
  });
  const WeatheredModel kept = welded(part, {}, material);
  sdf::append(model.mesh, kept.mesh);
  model.materials.resize(model.mesh.positions.size(), material);
}

/// A wall. Only its front is weathered; its body and its top stones are props.
WeatheredModel wall(double width, double height, BaseMaterial material) {
  WeatheredModel model;
  add_part(model, rectangle({-width / 2, 0, 0}, {width, 0, 0}, {0, height, 0}), material);
  const auto prop = [&](Vec3 low, Vec3 high) {
    model.props.push_back({std::make_shared<Mesh>(box_mesh({low, high})), rgb(0xb5ac9a)});
  };
  prop({-width / 2, 0, -0.3}, {width / 2, height, -0.015});
  prop({-width / 2 - 0.03, height - 0.005, -0.33}, {width / 2 + 0.03, height + 0.07, 0.015});
  return model;
}

/// A point as (distance from the y axis, height).
Vec2 radius_and_height(Vec3 p) {
  return {std::sqrt(p.x * p.x + p.z * p.z), p.y};
}

/// The distance to a cylinder around the y axis, with rounded edges.
double cylinder(Vec3 p, double radius, double low, double high, double round = 0.012) {
  const Vec2 q =
      Vec2{radius_and_height(p).x - radius, std::abs(p.y - (low + high) / 2) - (high - low) / 2} +
      round;
  return glm::length(glm::max(q, 0.0)) + std::min(std::max(q.x, q.y), 0.0) - round;
}

double horizontal_torus(Vec3 p, double radius, double height, double thickness) {
  return glm::distance(radius_and_height(p), Vec2{radius, height}) - thickness;
}

/// Rotates a point about y into the sector around +x, which is one of `count` equal sectors. A
/// shape that is evaluated there is repeated `count` times.
Vec3 in_sector(Vec3 p, int count) {
  const double angle = std::remainder(std::atan2(p.z, p.x), 2 * pi / count);
  return {radius_and_height(p).x * std::cos(angle), p.y, radius_and_height(p).x * std::sin(angle)};
}

/// The point in a frame whose origin is (x, y) on a wall, and whose y axis points out of the wall.
Vec3 wall_coordinates(Vec3 p, double x, double y) {
  return {p.x - x, p.z, p.y - y};
}

/// The distance to a head in a royal headcloth at the origin, for points with x ≥ 0.
double sphinx_head(Vec3 p) {
  double face = smooth_union(ellipsoid(p, {0, 0, 0.03}, {0.17, 0.22, 0.19}),
                             ellipsoid(p, {0, -0.15, 0.13}, {0.08, 0.06, 0.07}), 0.06);
  face = -smooth_union(-face, ellipsoid(p, {0.075, 0.04, 0.225}, {0.06, 0.035, 0.05}), 0.025);
  face = smooth_union(face, ellipsoid(p, {0.072, 0.037, 0.172}, {0.042, 0.02, 0.026}), 0.006);
  face =
      smooth_union(face, round_cone(p, {0, 0.06, 0.205}, {0.008, -0.04, 0.24}, 0.014, 0.03), 0.02);
  face = smooth_union(
      face, ellipsoid({p.x, std::abs(p.y + 0.11), p.z}, {0, 0.012, 0.195}, {0.055, 0.014, 0.028}),
      0.006);
  face = smooth_union(face, round_cone(p, {0, -0.2, 0.15}, {0, -0.33, 0.18}, 0.03, 0.042), 0.015);
  face = smooth_union(face, ellipsoid(p, {0.18, 0.01, 0.08}, {0.03, 0.055, 0.025}), 0.01);
  const double cap = std::max(ellipsoid(p, {0, 0.07, 0}, {0.22, 0.21, 0.235}),
                              0.11 - p.y + std::min(p.z - 0.05, 0.0));
  const double wing =
      sdf::thick_triangle(p, {{0.1, 0.17, -0.04}, {0.33, -0.2, -0.02}, {0, -0.22, -0.14}}, 0.07);
  const double lappet = rounded_box(p - Vec3{0.17, -0.33, 0.08}, {0.13, 0.36, 0.14}, 0.035);
  const double cloth =
      smooth_union(smooth_union(cap, wing, 0.05), lappet, 0.04) + 0.004 * std::sin(95 * p.y);
  return smooth_union(smooth_union(face, cloth, 0.01),
                      round_cone(p, {0, 0.13, 0.22}, {0, 0.23, 0.22}, 0.018, 0.026), 0.01);
}

}  // namespace

Mesh rectangle(Vec3 corner, Vec3 u, Vec3 v, double step) {
  const auto vertices = [&](Vec3 side) {
    return static_cast<std::size_t>(std::ceil(glm::length(side) / step)) + 1;
  };
  return parametric_mesh({vertices(u), vertices(v), false, VertexGrid::Normal::u_cross_v},
                         [&](Vec2 uv) { return corner + u * uv.x + v * uv.y; });
}

WeatheredModel bell() {
  WeatheredModel model;
  const auto shape = [](Vec3 p) {
    const auto waist = [](double y) { return 0.33 + 0.2 * std::pow(std::max(1.15 - y, 0.0), 2.6); };
    double d = -smooth_union(-0.9 * (radius_and_height(p).x - waist(p.y)), 1.2 - p.y, 0.16);
    d = std::max(smooth_union(d, ellipsoid(p, {0, 1.14, 0}, {0.3, 0.12, 0.3}), 0.04), 0.15 - p.y);
    for (const double y : {0.36, 0.42, 0.78, 1.04})
      d = smooth_union(d, horizontal_torus(p, waist(y), y, 0.017), 0.01);
    d = smooth_union(d, horizontal_torus(p, 0.5, 0.21, 0.045), 0.02);
    const Vec3 q = in_sector(p, 14), r = in_sector(p, 5);
    d = smooth_union(d, ellipsoid(q, {0.335, 0.91, 0}, {0.045, 0.04, 0.04}), 0.012);
    const Vec3 seal{r.y - 0.6, r.x - 0.35, r.z};
    d = smooth_union(d,
                     std::min(horizontal_torus(seal, 0.085, 0.02, 0.017),
                              ellipsoid(seal, {0, 0.02, 0}, {0.045, 0.035, 0.045})),
                     0.01);
    const Vec3 s = in_sector(p, 4);
    d = smooth_union(d, sdf::torus({s.z, s.y - 1.33, s.x - 0.09}, 0.095, 0.03), 0.03);
    return smooth_union(d, round_cone(p, {0, 1.2, 0}, {0, 1.46, 0}, 0.05, 0.04), 0.03);
  };
  Mesh body = sdf::polygonize(shape, {{-0.6, 0.1, -0.6}, {0.6, 1.55, 0.6}}, 0.015);
  std::erase_if(body.faces, [&](const Face& f) { return body.positions[f[0]].y < 0.155; });
  add_part(model, body, BaseMaterial::bronze);
  Mesh foot = sdf::polygonize([](Vec3 p) { return cylinder(p, 0.64, -0.1, 0.18, 0.03); },
                              {{-0.7, -0.02, -0.7}, {0.7, 0.2, 0.7}}, 0.02);
  std::erase_if(foot.faces,
                [&](const Face& f) { return radius_and_height(foot.positions[f[0]]).x < 0.48; });
  add_part(model, foot, BaseMaterial::limestone);
  return model;
}

WeatheredModel hydrant() {
  WeatheredModel model;
  const auto shape = [](Vec3 p) {
    double d = smooth_union(cylinder(p, 0.2, 0.05, 1.1), cylinder(p, 0.33, 0.05, 0.17), 0.06);
    d = smooth_union(
        d, std::min(cylinder(p, 0.3, 1.05, 1.12), horizontal_torus(p, 0.205, 0.5, 0.022)), 0.02);
    d = smooth_union(d, std::max(ellipsoid(p, {0, 1.1, 0}, {0.22, 0.26, 0.22}), 1.1 - p.y), 0.02);
    d = smooth_union(d, cylinder(p, 0.05, 1.3, 1.45), 0.02);
    const Vec3 q = in_sector(p, 8);
    d = std::min({d, cylinder(q - Vec3{0.275, 0, 0}, 0.028, 0.1, 0.22),
                  cylinder(q - Vec3{0.26, 0, 0}, 0.025, 1.01, 1.165)});
    const auto nozzle = [](Vec3 n, double radius) {
      return std::min({cylinder(n, radius, 0, 0.33), cylinder(n, radius + 0.028, 0.3, 0.37),
                       cylinder(n, 0.036, 0.3, 0.43)});
    };
    return smooth_union(d,
                        std::min(nozzle({p.y - 0.84, std::abs(p.x), p.z}, 0.075),
                                 nozzle(wall_coordinates(p, 0, 0.76), 0.11)),
                        0.025);
  };
  Mesh body = sdf::polygonize(shape, {{-0.46, 0, -0.36}, {0.46, 1.5, 0.46}}, 0.012);
  std::erase_if(body.faces, [&](const Face& f) { return body.positions[f[0]].y < 0.06; });
  add_part(model, body, BaseMaterial::enamel);
  add_part(model,
           sdf::polygonize(
               [](Vec3 p) {
                 return rounded_box(p, {1.05, 0.16, 1.05}, 0.015);
               },
               {{-0.55, -0.02, -0.55}, {0.55, 0.1, 0.55}}, 0.02),
           BaseMaterial::limestone);
  return model;
}

WeatheredModel spout_wall() {
  WeatheredModel model = wall(1.7, 1.5, BaseMaterial::plaster);
  const auto trim = [](Vec3 p) {
    const Vec3 mirrored{std::abs(p.x), p.y, p.z};
    const double boss = std::min(ellipsoid(p, {0, 1.05, 0}, {0.13, 0.13, 0.07}),
                                 horizontal_torus(wall_coordinates(p, 0, 1.05), 0.16, 0, 0.028));
    const double ledge = capsule(p, {-0.45, 0.74, -0.01}, {0.45, 0.74, -0.01}, 0.05);
    return std::min(
        boss,
        smooth_union(ledge, round_cone(mirrored, {0.26, 0.72, 0}, {0.26, 0.6, -0.01}, 0.05, 0.025),
                     0.02));
  };
  add_part(model, sdf::polygonize(trim, {{-0.55, 0.5, -0.02}, {0.55, 1.28, 0.14}}, 0.01),
           BaseMaterial::limestone, -0.005);
  const auto spout = [](Vec3 p) {
    const Vec3 q = wall_coordinates(p, 0, spout_lip.y + 0.05);
    return std::max(std::min(cylinder(q, 0.042, -0.1, 0.1), cylinder(q, 0.075, -0.1, 0.02)),
                    -cylinder(q, 0.022, 0.03, 0.2));
  };
  add_part(model, sdf::polygonize(spout, {{-0.1, 1.25, -0.02}, {0.1, 1.45, 0.12}}, 0.007),
           BaseMaterial::iron, -0.005);
  return model;
}

WeatheredModel quay_wall() {
  WeatheredModel model = wall(2, 1.4, BaseMaterial::masonry);
  const auto irons = [](Vec3 p) {
    const Vec3 eye = wall_coordinates(p, 0, 1.08), tie = wall_coordinates(p, -0.62, 1.05),
               strap = wall_coordinates(p, 0.6, 1.15);
    double d = std::min(cylinder(eye, 0.085, -0.1, 0.022),
                        sdf::torus(eye - Vec3{0, 0.035, 0}, 0.04, 0.016));
    d = std::min(d, horizontal_torus(eye - Vec3{0, 0.12 * eye.z, -0.14}, 0.14, 0.034, 0.021));
    d = std::min({d, round_cone(glm::abs(tie), Vec3{0}, {0.14, 0, 0.14}, 0.036, 0.022),
                  cylinder(tie, 0.035, -0.1, 0.06)});
    const Vec3 bolt{std::abs(std::abs(strap.x) - 0.12) - 0.06, strap.y, strap.z};
    return std::min(
        {d, rounded_box(strap, {0.46, 0.04, 0.09}, 0.019), cylinder(bolt, 0.02, -0.1, 0.045)});
  };
  add_part(model, sdf::polygonize(irons, {{-0.85, 0.74, -0.02}, {0.86, 1.26, 0.11}}, 0.007),
           BaseMaterial::iron, -0.005);
  return model;
}

WeatheredModel garden() {
  WeatheredModel model = wall(2.1, 1.15, BaseMaterial::masonry);
  add_part(model, rectangle({-1.05, 0.012, 0.75}, {2.1, 0, 0}, {0, 0, -0.76}),
           BaseMaterial::masonry);
  const auto shape = [](Vec3 p) {
    const Vec3 u = p - Vec3{0.62, 0, 0.3}, b = p - Vec3{-0.27, 0, 0.2};
    double urn = smooth_union(ellipsoid(u, {0, 0.58, 0}, {0.22, 0.22, 0.22}),
                              cylinder(u, 0.06, 0.1, 0.45), 0.07);
    urn = smooth_union(
        urn, std::min(cylinder(u, 0.13, 0.7, 0.86), horizontal_torus(u, 0.15, 0.86, 0.03)), 0.04);
    urn = smooth_union(
        urn, round_cone(in_sector(u, 12), {0.1, 0.42, 0}, {0.19, 0.58, 0}, 0.02, 0.042), 0.01);
    urn = smooth_union(std::max(urn, -ellipsoid(u, {0, 0.9, 0}, {0.11, 0.1, 0.11})),
                       rounded_box(u, {0.34, 0.44, 0.34}, 0.02), 0.05);
    const double legs = rounded_box({std::abs(b.x) - 0.34, b.y, b.z}, {0.13, 0.84, 0.28}, 0.025);
    const double bench =
        smooth_union(legs, rounded_box(b - Vec3{0, 0.45, -0.03}, {1.05, 0.09, 0.44}, 0.025), 0.03);
    return std::min({urn, bench, rounded_box(p - Vec3{-0.97, 0.5, 0.1}, {0.15, 1.24, 0.56}, 0.02)});
  };
  add_part(model, sdf::polygonize(shape, {{-1.06, -0.02, -0.03}, {0.9, 1.14, 0.56}}, 0.017),
           BaseMaterial::limestone, -0.005);
  return model;
}

WeatheredModel sphinx() {
  const auto shape = [](Vec3 p) {
    p.x = std::abs(p.x);
    double d = smooth_union(round_cone(p, {0, 0.24, -0.8}, {0, 0.28, 0.15}, 0.27, 0.31),
                            ellipsoid(p, {0, 0.42, 0.3}, {0.31, 0.42, 0.27}), 0.1);
    d = smooth_union(d, ellipsoid(p, {0.22, 0.18, -0.72}, {0.18, 0.27, 0.32}), 0.04);
    d = smooth_union(d, round_cone(p, {0.22, 0.38, 0.22}, {0.27, 0.12, 0.3}, 0.16, 0.13), 0.05);
    d = smooth_union(d,
                     std::min(round_cone(p, {0.27, 0.09, 0.3}, {0.24, 0.06, 1.05}, 0.13, 0.1),
                              capsule(p, {0.36, 0.04, -0.7}, {0.39, 0.04, -0.28}, 0.075)),
                     0.04);
    d = smooth_union(d,
                     ellipsoid({std::abs(std::abs(p.x - 0.24) - 0.056), p.y, p.z},
                               {0.028, 0.04, 1.12}, {0.034, 0.075, 0.11}),
                     0.012);
    const Vec3 head = p - Vec3{0, 0.98, 0.38};
    return glm::length(head) > 0.8 ? std::min(d, glm::length(head) - 0.6)
                                   : smooth_union(d, sphinx_head(head), 0.02);
  };
  WeatheredModel model;
  add_part(model, sdf::polygonize(shape, {{-0.5, -0.02, -1.12}, {0.5, 1.3, 1.26}}, 0.016),
           BaseMaterial::sandstone);
  return model;
}

WeatheredModel porch() {
  WeatheredModel model;
  add_part(model, rectangle({-1, 0.01, 0.7}, {2, 0, 0}, {0, 0, -1.4}, 0.05), BaseMaterial::plaster);
  add_part(model, rectangle({-1, 0, -0.7}, {2, 0, 0}, {0, 1, 0}, 0.05), BaseMaterial::plaster);
  const auto roof = [](Vec3 p) {
    return std::min(cylinder(p - Vec3{0.35, 0, 0}, 0.36, 0.56, 0.62),
                    cylinder(p - Vec3{0.35, 0, 0}, 0.04, -0.1, 0.6));
  };
  add_part(model, sdf::polygonize(roof, {{-0.05, -0.02, -0.4}, {0.75, 0.65, 0.4}}, 0.015),
           BaseMaterial::plaster);
  return model;
}

}  // namespace plab::weathering
