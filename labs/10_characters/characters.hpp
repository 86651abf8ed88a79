/// \file
/// Lab 10: hair, clothes and flesh for animated characters, from particles that have a shape and an
/// orientation (Müller and Chentanez 2011). These are the functions that you write.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "05_boids/boids.hpp"
#include "07_bodies/bodies.hpp"
#include "core/math.hpp"
#include "core/not_written.hpp"
#include "geometry/mesh.hpp"

#pragma GCC visibility push(default)  // Lets the tests and scenes find your functions.
namespace plab::characters {

// Every Quat that you are given or return has length 1. A step `h` is above 0, in s.
using bodies::Quat;
using bodies::spin_between;
using bodies::turned;

/// \name Stage 1: the nearest rotation
/// Entries may be as small as 10⁻²⁰ or as large as 10²⁰, or all zero.
/// @{

using Vec4 = glm::dvec4;
using Mat4 = glm::dmat4;  ///< Indexed `m[column][row]`, as a Mat3 is.

/// The symmetric N for which qᵀNq = trace(RᵀA), where q = (x, y, z, w) is the quaternion of R, with
/// w **last**. Below, aₖ is column k of A, and eₖ that of the identity.
/// \f[ N = \begin{pmatrix} A + A^T - t\,\mathbf 1 & z \\ z^T & t \end{pmatrix}, \qquad
///     t = \mathrm{trace}\,A, \qquad z = \sum_k e_k\times a_k \f]
Mat4 horn_matrix(const Mat3& a);

/// A unit eigenvector of a symmetric matrix, for its highest eigenvalue: 1 is higher than −5. Of
/// several, any will do. It is right to 10⁻⁶, even if the next eigenvalue is lower by only 10⁻⁵ of
/// the largest entry.
Vec4 top_eigenvector(const Mat4& symmetric);

/// The rotation R of the polar decomposition A = R·S: the one with the greatest trace(RᵀA). It is
/// never a mirror, though A may be singular or have a negative determinant. Of several that are
/// equally good, any will do.
Quat nearest_rotation(const Mat3& a);

/// @}
/// \name Stage 2: matching a shape
/// @{

struct Pose {
  Vec3 position{0};              ///< m
  Quat orientation{1, 0, 0, 0};  ///< Takes a vector from the particle's axes to the world's.
};

/// A solid ellipsoid.
struct Particle {
  Vec3 position{0};              ///< x, in m
  Quat orientation{1, 0, 0, 0};  ///< q, whose matrix is Rᵢ
  Pose rest{};                   ///< x̄ and q̄, whose matrix is R̄ᵢ
  Vec3 radii{1};                 ///< a, b and c, along its own axes, in m. Up to stage 3, maybe 0.
  double mass = 1;               ///< m > 0, in kg
  Vec3 velocity{0};              ///< v, in m/s
  Vec3 spin{0};                  ///< ω, in the world's axes, in rad/s
  bool driven = false;           ///< Whether a skeleton moves it, so that nothing else can.
};

/// What a particle's own volume adds to a moment matrix, in kg·m².
/// \f[ A_i = \frac m5\,R_i\ \mathrm{diag}(a^2, b^2, c^2)\ \bar R_i^T \f]
Mat3 own_moment(const Particle& particle);

struct Moments {
  Vec3 rest_centre{0};  ///< c̄, the centre of mass at rest, in m
  Vec3 centre{0};       ///< c, the centre of mass now, in m
  Mat3 matrix{0};       ///< A, in kg·m²
};

/// The moments of the particles whose indices are in `members`: one or more, driven or not.
/// \f[ A = \sum_i \big(A_i + m_i\,(x_i - c)\,(\bar x_i - \bar c)^T\big) \f]
Moments moments_of(std::span<const Particle> particles, std::span<const std::size_t> members);

/// A rigid motion: it turns by R about `rest_centre`, and then takes that point to `centre`.
struct Match {
  Vec3 rest_centre{0}, centre{0};  ///< c̄ and c, in m
  Quat turn{1, 0, 0, 0};           ///< R
};

/// The rigid motion that brings the members' rest shape nearest to their present one. It has the
/// centres of moments_of(), and the nearest_rotation() to its matrix.
Match best_match(std::span<const Particle> particles, std::span<const std::size_t> members);

/// Where a match takes a pose.
/// \f[ g = R\,(\bar x - \bar c) + c, \qquad q_g = R\,\bar q \f]
Pose goal_of(const Pose& rest, const Match& match);

/// @}
/// \name Stage 3: a step
/// @{

/// One particle's constraint: the particle itself, which comes first, and its neighbours.
struct Group {
  std::vector<std::size_t> members;
  double stiffness = 1;  ///< s, from 0 to 1
};

/// Two different particles, by their indices.
struct Edge {
  std::size_t a = 0, b = 0;
};

struct Body {
  std::vector<Particle> particles{};
  std::vector<Group> groups{};
  std::vector<Edge> threads{};  ///< Edges that must not stretch, however soft the groups are.
};

/// Finds the group's best_match(), and moves each member the share s of the way to its goal. The
/// first member also takes its goal's orientation, in full. Driven members stay as they are.
void match_group(std::span<Particle> particles, const Group& group);

/// If two particles are further apart than at rest, draws them straight together to that distance.
/// Each moves in proportion to 1/m, which counts as 0 if it is driven. Both may be driven.
void keep_length(Particle& a, Particle& b);

/// The particle after `h` seconds on its own. A driven one feels no `gravity`, in m/s², but coasts.
/// \f[ v' = v + h\,g, \qquad x' = x + h\,v', \qquad q' = \mathrm{turned}(q, \omega, h) \f]
Particle predicted(Particle particle, Vec3 gravity, double h);

/// `after`, with the velocity and the slowest spin that would take `before` to it in `h` seconds.
Particle with_velocities(const Particle& before, Particle after, double h);

/// One step. Predicts every particle, matches each group in order, keeps each thread's length in
/// order, and gives every particle the velocities of the move that it has made in all.
void advance(Body& body, Vec3 gravity, double h);

/// @}
/// \name Stage 4: skinning
/// @{

struct Weight {
  std::size_t particle = 0;
  double weight = 0;
};

/// Ties a vertex to the k ≥ 1 particles that are nearest to it **at rest**, in any order; of two
/// equally near, either. D is the distance of the next nearest. If there is none, take all the
/// particles, of which there is at least one, and let D be twice the greatest distance. The weights
/// sum to 1. If the formula gives them all 0, or D is 0, they are equal.
/// \f[ w_i \propto (1 - d_i / D)^2 \f]
std::vector<Weight> skin_weights(std::span<const Particle> particles, Vec3 vertex, std::size_t k);

/// Where a point of the rest shape is now, if it is fixed to one particle.
/// \f[ x_i + R_i\,\bar R_i^T\,(\bar p - \bar x_i) \f]
Vec3 carried_by(const Particle& particle, Vec3 rest_point);

/// The weighted sum of the places to which the particles have carried a point.
Vec3 skinned(std::span<const Particle> particles, std::span<const Weight> weights, Vec3 rest_point);

/// @}
/// \name Stage 5: contacts
/// Normals and directions have length 1. Below, r runs from a particle's centre to the `point`.
/// @{

/// Given: I, the mean of an ellipsoid's three moments of inertia, in kg·m². We use it for any axis.
inline double inertia_of(const Particle& particle) {
  return 2.0 / 15 * particle.mass * glm::dot(particle.radii, particle.radii);
}

/// The point of the ellipsoid that is farthest along a direction n, in the world.
/// \f[ x + \frac{E\,n}{\sqrt{n\cdot E\,n}}, \qquad E = R_i\ \mathrm{diag}(a^2, b^2, c^2)\ R_i^T \f]
Vec3 farthest_point(const Particle& particle, Vec3 direction);

struct Contact {
  Vec3 point;            ///< m
  Vec3 normal{0, 1, 0};  ///< The way in which the first of the two things must move.
  double depth = 0;      ///< How far, in m. It is above 0.
};

/// The contact at the particle's deepest point, if that is behind the plane through `on_plane`.
std::optional<Contact> plane_contact(const Particle& particle, Vec3 on_plane, Vec3 normal);

/// Takes the normal n along (E_a + E_b)⁻¹(x_a − x_b), or (0, 1, 0) if the centres coincide. If b's
/// farthest point along n is beyond a's farthest along −n, the depth is by how much, measured along
/// n. The contact's point is midway between those two.
std::optional<Contact> pair_contact(const Particle& a, const Particle& b);

/// The speed that a point gains along n from a unit impulse along n, in 1/kg. 0 if it is driven.
/// \f[ w = 1/m + \lVert r\times n\rVert^2 / I \f]
double mobility(const Particle& particle, Vec3 point, Vec3 direction);

/// The particle as if an `impulse` j, in N·s, had come at the start of the step that it has just
/// made. So it also moves by h·Δv, and is turned() by Δω for `h`. A driven one does not change.
/// \f[ \Delta v = j / m, \qquad \Delta\omega = r\times j \,/\, I \f]
Particle kicked(Particle particle, Vec3 point, Vec3 impulse, double h);

/// Kicks `a` once with j, and `b` with −j. One of them may be driven. The velocity of a's point
/// less that of b's, v + ω × r for each, has the part u·t along the surface, with t of length 1.
/// u may be 0. W is the sum of the two mobilities, and μ ≥ 0 is `friction`.
/// \f[ j = j_n\,n - \min\big(u / W(t),\ \mu\,j_n\big)\,t, \qquad
///     j_n = \mathrm{depth} \,/\, (h\,W(n)) \f]
void collide(Particle& a, Particle& b, const Contact& contact, double friction, double h);

/// @}
/// \name Stage 6: two-way skinning
/// @{

/// Where a skeleton wants a particle. `map` takes a point (x, y, z, 1) from rest to where the
/// skeleton has it. It is a blend of joints, so its upper 3×3 may stretch and shear: the rest
/// orientation is turned by the nearest_rotation() to that.
Pose animated(const Pose& rest, const Mat4& map);

/// The particle, driven or not, moved and turned a `share` from 0 to 1 of the short way to
/// `target`. Its velocity and spin gain what would make that move and that turn in `h` seconds.
Particle pulled(Particle particle, const Pose& target, double share, double h);

/// How much of a vertex is simulated. t is the sum of its weights on particles that are not driven.
/// \f[ \beta = 3t^2 - 2t^3 \f]
double simulated_share(std::span<const Particle> particles, std::span<const Weight> weights);

/// A vertex that the skeleton alone would put at `posed`, and the particles alone at skinned().
/// \f[ (1 - \beta)\ \mathrm{posed} + \beta\ \mathrm{skinned} \f]
Vec3 two_way_skinned(std::span<const Particle> particles, std::span<const Weight> weights,
                     Vec3 rest_point, Vec3 posed);

/// @}
/// \name Stage 7: keeping momentum
/// There are one or more particles, and none is driven. Each has a target, which is where an
/// animation wants it, and a share sᵢ above 0 and at most 1, which is how strong its muscle is.
/// @{

struct Momenta {
  Vec3 centre{0};   ///< c, of mass, in m
  Vec3 linear{0};   ///< Σ m·v, in kg·m/s
  Vec3 angular{0};  ///< Σ (x − c) × m·v + I·ω, with the I of inertia_of(), in kg·m²/s
};

Momenta momenta_of(std::span<const Particle> particles);

/// The rigid motion that brings the targets nearest to the particles. It is the best_match() that
/// all the particles would have, if their targets were their rest poses and their masses were sᵢmᵢ.
Match fit_pose(std::span<const Particle> particles, std::span<const Pose> targets,
               std::span<const double> shares);

/// Moves the targets by fit_pose(), and has each particle pulled() by its share towards its own.
/// That changes neither the centre of mass nor the linear momentum. Returns the fit.
Match flex(std::span<Particle> particles, std::span<const Pose> targets,
           std::span<const double> shares, double h);

/// @}
/// \name Stage 8, an extension: layers
/// A surface particle is flat. Its own z axis is its cloth's outward normal n, and c is half its
/// thickness. Each has a layer, and higher layers belong further out.
/// @{

/// Given: e, the radius of the sphere that envelops a particle, in m.
inline double envelope(const Particle& particle) {
  return std::max({particle.radii.x, particle.radii.y, particle.radii.z});
}

struct Cover {
  std::size_t inner = 0, outer = 0;  ///< The outer one's layer is the higher.
};

/// Once each, the pairs of different layers whose centres are less than eᵢ + eₒ + `margin` apart.
/// The layer of `outer` never falls along the list. There may be 20,000 particles, or none.
std::vector<Cover> covering_pairs(std::span<const Particle> particles, std::span<const int> layers,
                                  double margin);

/// How far `outer` must move along the normal of `inner`, in m. It may have passed right through.
/// The second term is the overlap of their envelopes. With d = xₒ − xᵢ:
/// \f[ \max\big(0,\ \min(c_i + c_o - n_i\cdot d,\ \ e_i + e_o - \lVert d\rVert)\big) \f]
double sunk_depth(const Particle& inner, const Particle& outer);

/// Takes the pairs in order. If the outer particle has sunk and is not driven, moves it by that
/// depth along the inner's normal. If its velocity along that normal is then below the inner's, it
/// is raised to it. Nothing else changes.
void lift_layers(std::span<Particle> particles, std::span<const Cover> pairs);

/// @}
/// \name Stage 9, an extension: slicing a mesh
/// @{

/// The unit direction, of either sign, in which one or more points vary most; of several, any. It
/// is the top eigenvector of their covariance.
/// \f[ C = \frac1n \sum (p - \bar p)\,(p - \bar p)^T \f]
Vec3 main_axis(std::span<const Vec3> points);

/// Points joined in turn. If it is closed the last joins the first, which is not listed again.
struct Curve {
  std::vector<Vec3> points{};
  bool closed = false;
};

/// Where the plane axis·p = level cuts a mesh. A corner on the plane counts as above it. Each
/// triangle with corners on both sides gives a segment, which is dropped if its ends coincide.
/// Segments that share an end are joined into curves, in any order and direction; where more than
/// two meet, in any way. The mesh may be open, and its faces may be wound either way. Triangles
/// that meet may each have their own copy of a corner, with just the same coordinates.
std::vector<Curve> cut(const Mesh& mesh, Vec3 axis, double level);

/// n points along a curve of length L > 0, where n is L / `spacing`, rounded, and at least 1. Point
/// i is (i + ½)·L/n from the curve's first. The result is closed if the curve is.
Curve spaced_along(const Curve& curve, double spacing);

/// @}
/// \name Stage 10, an extension: a mesh of particles
/// @{

struct Net {
  std::vector<Vec3> nodes{};
  std::vector<Edge> edges{};
};

/// Goes through the cuts, their curves and their points, in order. A point that is less than `gap`
/// from an earlier node is skipped, and the nearest node stands for it. Any other is the next node.
/// Edges join the nodes of points that follow each other on a curve. They also join each node of a
/// cut to the nearest node of the cut before, and to that of the cut after, if it is within
/// `reach`. A cut's nodes are those of all its points, skipped or not. No edge joins a node to
/// itself, or is there twice; their order is free. Cuts may be empty. Of two nodes equally near,
/// either will do.
Net weave(std::span<const std::vector<Curve>> cuts, double gap, double reach);

/// A particle at rest at the mean of one or more points. Its axes are eigenvectors of their
/// covariance, from the highest eigenvalue λ along x to the lowest along z. Each radius is √(3λ),
/// or `least` if that is more. The points may all lie in a plane, on a line, or at one place.
Particle fit_ellipsoid(std::span<const Vec3> points, double least);

/// @}

}  // namespace plab::characters
#pragma GCC visibility pop
