/// \file
/// Lab 12: a skin for particles. Each spreads a field round itself, and the surface is where their
/// sum meets a threshold (Blinn 1982). These are the functions that you write.
///
/// Lengths are in m, and a field has no unit. A `threshold` T is above 0. The scenes call every
/// function from several threads at once, so keep nothing between calls.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <glm/gtc/quaternion.hpp>
#include <optional>
#include <span>
#include <vector>

#include "core/math.hpp"
#include "core/not_written.hpp"
#include "geometry/mesh.hpp"

#pragma GCC visibility push(default)  // Lets the tests and scenes find your functions.
namespace plab::implicit_surfaces {

/// \name Stage 1: a field for each particle
/// @{

struct Blob {
  Vec3 centre{0};     ///< c
  double reach = 1;   ///< R > 0. From this distance on, its field is 0.
  double weight = 1;  ///< w > 0, its field at the centre.
};

/// The field of one blob at `x`. It is 0 where ‖x − c‖ ≥ R, and nearer than that it is
/// \f[ g = w\,\big(1 - \lVert x - c\rVert^2 / R^2\big)^3 \f]
double blob_field(const Blob& blob, Vec3 x);

/// G is positive inside the body, zero on its surface and negative outside. There may be no blobs.
/// \f[ G = \sum_i g_i(x) - T \f]
double total_field(std::span<const Blob> blobs, double threshold, Vec3 x);

/// The radius of the surface of a blob that is alone. If w ≤ T it has none, and the answer is 0.
double lone_radius(const Blob& blob, double threshold);

/// The distance between the centres of two copies of a blob at which their surfaces just touch.
/// G is then zero half way between them. Here T < w.
double joining_distance(const Blob& blob, double threshold);

/// @}
/// \name Stage 2: gradients and normals
/// @{

/// ∇g, the gradient of blob_field() with respect to `x`, in 1/m. Use its closed form.
Vec3 blob_gradient(const Blob& blob, Vec3 x);

/// ∇G, in 1/m. There may be no blobs.
Vec3 total_gradient(std::span<const Blob> blobs, Vec3 x);

/// The unit normal that points out of the body, at a place where ∇G is `gradient`, which may be as
/// short as 10⁻¹⁰⁰. A gradient of zero has no direction, and gives (0, 1, 0).
Vec3 outward_normal(Vec3 gradient);

/// Newton's move towards the surface, from a place where G is `value` and ∇G is `gradient`.
/// \f[ m = -G\,\nabla G / \lVert\nabla G\rVert^2 \f]
/// A move that is longer than `longest` > 0 is shortened to that. A gradient of zero gives no move.
Vec3 newton_move(double value, Vec3 gradient, double longest);

/// @}
/// \name Stage 3: rays and spheres
/// @{

struct Ray {
  Vec3 origin{0};            ///< o
  Vec3 direction{0, 0, -1};  ///< d, a unit vector.

  /// The point at the distance t along it.
  Vec3 at(double t) const { return origin + t * direction; }
};

/// The part of a line that is inside a sphere, as two values of t with `enter` < `leave`.
struct Chord {
  double enter = 0, leave = 0;
};

/// Where the ray's whole line is inside a sphere of `radius` > 0, so either t may be negative.
/// There is nothing if it misses. One that only touches, to within rounding, may count or not.
std::optional<Chord> chord_through(const Ray& ray, Vec3 centre, double radius);

/// What a surface does to light. Stage 5 uses it. A Vec3 of light is linear red, green and blue.
struct Finish {
  Vec3 color{1};       ///< C. Only for an opaque finish.
  double mirror = 0;   ///< m, from 0, matt, to 1, polished metal. Only for an opaque finish.
  bool clear = false;  ///< Whether it is like glass, or else opaque.
  double index = 1.5;  ///< Of refraction, above 0, where the air's is 1. Only for a clear finish.
  Vec3 absorption{0};  ///< σ, in 1/m. Only for a clear finish.
};

struct Ball {
  Vec3 centre{0};
  double radius = 1;  ///< Above 0.
  Finish finish{};
};

/// Where a ray meets a surface.
struct Hit {
  double distance = 0;   ///< t
  Vec3 normal{0, 1, 0};  ///< A unit vector that points out of the body, even if the ray is inside.
  Finish finish{};
};

/// The hit with the least t > 0 on the sphere of any ball, from outside it or from within, with
/// that ball's finish. Balls may overlap, and there may be none.
std::optional<Hit> first_ball(std::span<const Ball> balls, const Ray& ray);

/// @}
/// \name Stage 4: reflection and refraction
/// `d` is the unit direction in which a ray travels. `n` is the unit normal on the side that the
/// ray comes from, so cos θᵢ = −d·n is at least 0. `ratio` is η > 0: the index of refraction on
/// that side, divided by the one beyond.
/// @{

/// The unit direction in which a mirror sends the ray on.
Vec3 reflected(Vec3 d, Vec3 n);

/// The unit direction in which the ray goes on beyond the surface. It stays in the plane of d and
/// n, and sin θₜ = η sin θᵢ. There is nothing if that is above 1, as all the light is reflected.
std::optional<Vec3> refracted(Vec3 d, Vec3 n, double ratio);

/// The share F of unpolarised light that is reflected, by Fresnel's equations. It is 1 where
/// refracted() gives nothing.
/// \f[ F = \frac{r_s^2 + r_p^2}2, \qquad
///     r_s = \frac{\eta\cos\theta_i - \cos\theta_t}{\eta\cos\theta_i + \cos\theta_t}, \qquad
///     r_p = \frac{\cos\theta_i - \eta\cos\theta_t}{\cos\theta_i + \eta\cos\theta_t} \f]
double reflectance(Vec3 d, Vec3 n, double ratio);

/// @}
/// \name Stage 5: following the light
/// @{

/// All that a ray can see. It knows nothing of shapes, so it serves for balls and for blobs.
struct World {
  std::function<std::optional<Hit>(const Ray&)> first_hit;  ///< The nearest, if there is any.
  std::function<Vec3(Vec3)> sky;  ///< The light that is seen far off, along a unit direction.
  Vec3 to_sun{0, 1, 0};           ///< l, a unit vector.
  Vec3 sunlight{1};               ///< S
  Vec3 ambient{0};                ///< A, the light that reaches even a shadow.
  /// ε. A ray that leaves a surface starts this far off it along the normal, on the side into which
  /// that ray goes. Otherwise rounding would let it hit the place that it starts from.
  double lift = 1e-5;
  double faintest = 0;  ///< A ray that counts for less than this is not worth following.
};

/// The light that leaves a `point` of a matt surface, on the side of its unit normal `n`. V is 0 if
/// a ray from the point towards the sun hits anything, even glass, and otherwise 1. Colours are
/// multiplied channel by channel, as `*` does.
/// \f[ L_\mathrm{matt} = C\,\big(A + V\,\max(n\cdot l,\ 0)\,S\big) \f]
Vec3 matt_light(const World& world, Vec3 point, Vec3 n, Vec3 color);

/// The light L that is seen along a ray (Whitted 1980), which counts for a `share` of its pixel.
/// 1. If `depth` is 0, or the share is less than `world.faintest`, or the ray hits nothing, L is
///    the sky in the ray's direction.
/// 2. The ray is *inside* if it runs with the hit's normal, so that their dot product is above 0.
///    Let n be the normal on the ray's side.
/// 3. For an opaque finish, L = (1 − m)·L_matt + m·C·L_reflected.
/// 4. For a clear one, L = F·L_reflected + (1 − F)·L_refracted. The other side of the surface from
///    the body is always air. If the ray is inside, L is then multiplied by exp(−σt), channel by
///    channel, where t is the hit's distance.
///
/// L_reflected and L_refracted are the radiance() of new rays, with a depth of one less. The share
/// of each is this ray's times its own factor above: m, F or 1 − F. Colours play no part in it.
Vec3 radiance(const World& world, const Ray& ray, int depth, double share);

/// @}
/// \name Stage 6: rays and blobs
/// @{

/// One blob's field along a line. With u = (t − m)/h, it is H·(1 − u²)³ where |u| < 1, or else 0.
struct Pulse {
  double middle = 0;  ///< m, a value of t.
  double half = 1;    ///< h > 0, half of its length.
  double height = 1;  ///< H > 0
};

/// The pulse that equals blob_field() at `ray.at(t)` for every t, negative ones too. There is
/// nothing if the line stays out of reach. One that only touches may count or not.
std::optional<Pulse> pulse_along(const Blob& blob, const Ray& ray);

struct Reading {
  double value = 0;  ///< G(t), the sum of the pulses less the threshold.
  double slope = 0;  ///< G′(t), in 1/m.
};

/// G and G′ at `t`. There may be no pulses.
Reading reading_at(std::span<const Pulse> pulses, double threshold, double t);

/// How far t can grow before G could be zero, if all that is known is a reading, whose value is not
/// zero, and that |G″| is at most `bend` K > 0. It is the positive root s of
/// \f[ |G| + v\,s - \tfrac12 K s^2 = 0, \qquad v = G'\,\mathrm{sign}(G) \f]
double safe_step(const Reading& reading, double bend);

/// A value of G that is no further than this from zero counts as zero.
inline constexpr double near_zero = 1e-9;

/// The first zero of G from t = `from` to `to`, which are finite and in that order. The ray may
/// start inside the body or outside it. At the answer |G| ≤ near_zero, and no earlier zero is
/// passed over, however thin the body or the gap. Where |G| falls to near_zero and G keeps its
/// sign, that may count or not. There may be no pulses, and they come in any order.
///
/// The second derivative of one pulse is never further from 0 than 6H/h².
std::optional<double> first_zero(std::span<const Pulse> pulses, double threshold, double from,
                                 double to);

/// @}
/// \name Stage 7: triangles
/// A Mesh has a vector of `positions`, and one of `faces`, each an array of three indices into it.
/// `mesh.triangle(face)` gives a face's corners, as `a`, `b` and `c`.
/// @{

/// The three whole numbers that name a node of a lattice.
using Node = glm::ivec3;

/// Given: calls `visit(node)` for each node from `low` to `high`, and for those two as well.
template <class Visit>
void each_node(const Node& low, const Node& high, const Visit& visit) {
  for (int z = low.z; z <= high.z; ++z) {
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) visit(Node{x, y, z});
    }
  }
}

/// Values at the nodes of a cubic lattice, from (0, 0, 0) to `count` − (1, 1, 1).
struct Lattice {
  Vec3 origin{0};                ///< The position of node (0, 0, 0).
  double spacing = 1;            ///< Above 0.
  Node count{2};                 ///< Each is 2 or more.
  std::vector<double> values{};  ///< One for each node, at its index().

  std::size_t index(const Node& node) const {
    return node.x + count.x * (node.y + count.y * static_cast<std::size_t>(node.z));
  }
  Vec3 position(const Node& node) const { return origin + spacing * Vec3{node}; }
};

/// The lattice, with the field of every blob added to the value of each node. A blob may be partly
/// or wholly off the lattice. There may be a million nodes and 50,000 small blobs, so visit only
/// the nodes that are near each.
Lattice with_blobs(Lattice lattice, std::span<const Blob> blobs);

/// Given: six tetrahedra that fill a cube, as steps from its lowest node. Cubes that are all cut
/// like this agree on the faces that they share. The corners a, b, c and d of each are in positive
/// order, which means that ((b − a) × (c − a))·(d − a) > 0.
inline const std::array<std::array<Node, 4>, 6> tetrahedra{{
    {{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {1, 1, 1}}},
    {{{0, 0, 0}, {1, 1, 0}, {0, 1, 0}, {1, 1, 1}}},
    {{{0, 0, 0}, {0, 1, 0}, {0, 1, 1}, {1, 1, 1}}},
    {{{0, 0, 0}, {0, 1, 1}, {0, 0, 1}, {1, 1, 1}}},
    {{{0, 0, 0}, {0, 0, 1}, {1, 0, 1}, {1, 1, 1}}},
    {{{0, 0, 0}, {1, 0, 1}, {1, 0, 0}, {1, 1, 1}}},
}};

/// The surface between the nodes that are inside, whose values are above 0, and the rest, by
/// marching tetrahedra (Doi and Koide 1991). Each cube is cut into the given `tetrahedra`.
/// - An edge of a tetrahedron with just one end inside has one vertex, which all the faces there
///   share. It is where the value would be 0 if it changed linearly along the edge. The mesh has no
///   other vertices.
/// - A tetrahedron with three such edges gives one face. One with four gives two, on either
///   diagonal. Faces go counter-clockwise as seen from outside.
/// - A value may be exactly 0. Vertices then coincide, and faces have no area: keep them all.
///
/// Vertices and faces may come in any order, and there may be 200,000. If no node on the lattice's
/// border is inside, the mesh is *watertight*: each side of a face is met once the other way round.
Mesh polygonised(const Lattice& lattice);

/// The volume inside a watertight mesh, in m³. It is negative if the mesh is inside out.
/// \f[ V = \tfrac16 \sum_\mathrm{faces} a\cdot(b\times c) \f]
double enclosed_volume(const Mesh& mesh);

/// @}
/// \name Stage 8, an extension: ellipsoids
/// @{

/// A blob whose reach is an ellipsoid. With q = M·(x − c), its field is w·(1 − ‖q‖²)³ where
/// ‖q‖ < 1, or else 0.
struct Oval {
  Vec3 centre{0};     ///< c
  Mat3 to_ball{1};    ///< M, in 1/m. It can be inverted, and need not be symmetric.
  double weight = 1;  ///< w > 0
};

/// The oval of an oriented particle, such as those of labs 09 and 10. The unit quaternion takes a
/// vector from the particle's own axes to the world's. `reaches` are along its own x, y and z, and
/// are above 0. Any M that gives the right field will do.
Oval oriented_oval(Vec3 centre, const glm::dquat& orientation, Vec3 reaches, double weight);

/// A blob that is drawn out along its `velocity`, with the same centre, weight and volume. Its
/// reach is kR along the velocity and R/√k across it, where k = 1 + ‖v‖τ/R, and τ ≥ 0 is `seconds`.
/// At rest it is round. Any M that gives the right field will do.
Oval streaked_oval(const Blob& blob, Vec3 velocity, double seconds);

/// The field at `x`.
double oval_field(const Oval& oval, Vec3 x);

/// The gradient of oval_field() with respect to `x`, in 1/m. Use its closed form.
Vec3 oval_gradient(const Oval& oval, Vec3 x);

/// As pulse_along(): the pulse that equals oval_field() at `ray.at(t)` for every t, or nothing.
std::optional<Pulse> oval_pulse(const Oval& oval, const Ray& ray);

/// The smallest box along the world's axes that holds all of its reach, as its corners `low` and
/// `high`.
Bounds oval_bounds(const Oval& oval);

/// @}

}  // namespace plab::implicit_surfaces
#pragma GCC visibility pop
