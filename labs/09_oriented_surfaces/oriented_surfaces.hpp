/// \file
/// Lab 09: particles that each carry a normal, and so form surfaces in place of solids (Szeliski
/// and Tonnesen 1992). These are the functions that you write.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "05_boids/boids.hpp"
#include "07_bodies/bodies.hpp"
#include "08_lennard_jones/lennard_jones.hpp"
#include "core/math.hpp"
#include "core/not_written.hpp"

#pragma GCC visibility push(default)  // Lets the tests and scenes find your functions.
namespace plab::oriented_surfaces {

using bodies::Load;
using bodies::Quat;
using lennard_jones::Pair;

/// An oriented particle, or "surface element". Picture a small disc in its own x-y plane.
struct Surfel {
  Vec3 position{0};              ///< x, in m
  Quat orientation{1, 0, 0, 0};  ///< Takes a vector from its own axes to the world's.
  Vec3 velocity{0};              ///< v, in m/s
  Vec3 spin{0};                  ///< ω, in the world's axes, in rad/s
};

/// Given: a surfel's unit normal n, which is its own z axis.
inline Vec3 normal_of(const Surfel& surfel) {
  return surfel.orientation * Vec3{0, 0, 1};
}

/// Given: an orientation whose normal is the unit vector `n`.
inline Quat facing(Vec3 n) {
  return glm::normalize(n.z >= 0 ? Quat{1 + n.z, -n.y, n.x, 0} : Quat{-n.y, 1 - n.z, 0, n.x});
}

/// Given.
inline std::vector<Vec3> positions_of(std::span<const Surfel> surfels) {
  std::vector<Vec3> positions;
  positions.reserve(surfels.size());
  for (const Surfel& surfel : surfels) positions.push_back(surfel.position);
  return positions;
}

/// \name Stage 1: three potentials
/// A `reach` R is above 0, in m.
/// @{

/// All that the energy of two surfels, i and j, depends on.
struct Couple {
  Vec3 r{0};          ///< xⱼ − xᵢ, in m. It may be zero.
  Vec3 n_i{0, 0, 1};  ///< A unit vector.
  Vec3 n_j{0, 0, 1};  ///< A unit vector.
};

/// Given: the same couple, as j sees it.
inline Couple swapped(const Couple& couple) {
  return {-couple.r, couple.n_j, couple.n_i};
}

/// How much a neighbour at r counts. It is 0 from the reach on.
/// \f[ \psi = \big(1 - \lVert r\rVert^2 / R^2\big)^2 \f]
double weight(Vec3 r, double reach);

/// Zero when j lies in the plane of i. In m².
/// \f[ \varphi_P = (n_i\cdot r)^2\,\psi \f]
double coplanarity(const Couple& couple, double reach);

/// Zero when the normals are the same. It has no unit.
/// \f[ \varphi_N = \lVert n_i - n_j\rVert^2\,\psi \f]
double conormality(const Couple& couple, double reach);

/// Zero when both lie on one sphere, with their normals along its radii. In m².
/// \f[ \varphi_C = \big((n_i + n_j)\cdot r\big)^2\,\psi \f]
double cocircularity(const Couple& couple, double reach);

/// How much each potential counts. Each α is 0 or more.
struct Alignment {
  double planar = 0;    ///< α_P, in J/m²
  double normal = 0;    ///< α_N, in J
  double circular = 0;  ///< α_C, in J/m²
  double reach = 2;     ///< R, in m
};

/// The energy of a couple, in J. Co-planarity is taken once as i sees it and once as j does.
/// \f[ U = \alpha_P\,(\varphi_P^{ij} + \varphi_P^{ji}) + \alpha_N\,\varphi_N
///     + \alpha_C\,\varphi_C \f]
double alignment_energy(const Couple& couple, const Alignment& alignment);

/// @}
/// \name Stage 2: forces and torques
/// The load of an energy U is the way downhill. The force on i is −∂U/∂xᵢ. If a surfel is turned by
/// a small angle θ about a unit axis e, then U changes by −θ·(e·τ), where τ is its torque.
/// @{

/// What two surfels do to each other, in the world's axes. Each torque is about its own surfel.
struct CoupleLoad {
  Vec3 force{0};     ///< On i, in N. Surfel j feels the opposite.
  Vec3 torque_i{0};  ///< N·m
  Vec3 torque_j{0};  ///< N·m
};

/// ∇ψ, the gradient of weight() with respect to r, in 1/m.
Vec3 weight_gradient(Vec3 r, double reach);

/// The load of coplanarity(), as if its α were 1.
CoupleLoad coplanarity_load(const Couple& couple, double reach);

/// The load of conormality(), likewise.
CoupleLoad conormality_load(const Couple& couple, double reach);

/// The load of cocircularity(), likewise.
CoupleLoad cocircularity_load(const Couple& couple, double reach);

/// The load of alignment_energy().
CoupleLoad alignment_load(const Couple& couple, const Alignment& alignment);

/// @}
/// \name Stage 3: many surfels
/// `pairs` is a neighbour list from lab 08. It may be empty, and may hold pairs that are too far
/// apart to feel each other. Only listed pairs count. No two surfels coincide.
/// @{

/// What a surface is made of.
struct Substance {
  lennard_jones::CutPotential bond{};  ///< u(r), which keeps the spacing.
  Alignment alignment{};               ///< Its reach may be more or less than the bond's cut-off.
};

/// Each surfel's share of the energy, in J. A pair has the energy u(r) + alignment_energy(), where
/// u is lab 08's cut_energy(), and gives half of it to each of its two surfels.
std::vector<double> energy_shares(const Substance& substance, std::span<const Surfel> surfels,
                                  std::span<const Pair> pairs);

/// The force and torque on each surfel, which are the load of the sum of energy_shares().
std::vector<Load> surface_loads(const Substance& substance, std::span<const Surfel> surfels,
                                std::span<const Pair> pairs);

/// @}
/// \name Stage 4: moving and turning
/// @{

/// The same for every surfel. It resists turning alike about all axes, as a ball does.
struct Inertia {
  double mass = 1;    ///< m > 0, in kg
  double moment = 1;  ///< I > 0, in kg·m²
};

/// One semi-implicit step of `h` seconds. The load changes v and ω. Then the surfel moves at the
/// new v, and is bodies::turned() at the new ω.
/// \f[ v' = v + h\,f/m, \qquad \omega' = \omega + h\,\tau/I \f]
Surfel advanced(Surfel surfel, const Load& load, const Inertia& inertia, double h);

struct Totals {
  Vec3 momentum{0};           ///< P, in kg·m/s
  Vec3 angular_momentum{0};   ///< L, about the world's origin, in kg·m²/s
  double kinetic_energy = 0;  ///< K, in J
};

/// Sums over the surfels, of which there may be none.
/// \f[ P = \sum m\,v, \qquad L = \sum (x\times m\,v + I\,\omega), \qquad
///     K = \sum \big(\tfrac12 m\lVert v\rVert^2 + \tfrac12 I\lVert\omega\rVert^2\big) \f]
Totals totals_of(std::span<const Surfel> surfels, const Inertia& inertia);

/// @}
/// \name Stage 5: viscosity
/// Friction between neighbours. As before, r = xⱼ − xᵢ, and it may be zero.
/// @{

/// How fast j slides past i, in m/s, at the point half-way between them. It is zero if the two move
/// as one rigid body.
/// \f[ s = v_j - v_i - \tfrac12\,(\omega_i + \omega_j)\times r \f]
Vec3 slip(const Surfel& i, const Surfel& j);

struct Viscosity {
  double sliding = 0;  ///< c ≥ 0, in N·s/m
  double rolling = 0;  ///< b ≥ 0, in N·m·s
  double reach = 2;    ///< R, of the weight ψ, in m
};

/// The force f acts on i, and −f on j, both at the half-way point. So each has a torque from it,
/// besides that of the rolling friction t.
/// \f[ f = c\,\psi\,s, \qquad t = b\,\psi\,(\omega_j - \omega_i), \qquad
///     \tau_i = \tfrac12\,r\times f + t, \qquad \tau_j = \tfrac12\,r\times f - t \f]
CoupleLoad viscous_load(const Surfel& i, const Surfel& j, const Viscosity& viscosity);

/// `loads`, which has one for each surfel, with the viscous_load() of each listed pair added.
std::vector<Load> with_viscosity(std::vector<Load> loads, const Viscosity& viscosity,
                                 std::span<const Surfel> surfels, std::span<const Pair> pairs);

/// @}
/// \name Stage 6: triangles
/// A ball of `radius` ρ > 0 rolls over the front of the surface. Wherever it rests on three
/// surfels, they make a face (Bernardini et al. 1999). No test has a tie, such as a fourth
/// surfel that just touches the ball.
/// @{

/// The centre of the ball that touches three points, on the side from which a, b, c run
/// counter-clockwise. There is none if they lie on one line, or if the circle through them has a
/// radius above ρ.
std::optional<Vec3> resting_ball(Vec3 a, Vec3 b, Vec3 c, double radius);

/// The indices of three different surfels.
using Face = std::array<std::size_t, 3>;

/// Each face (a, b, c) that obeys both rules: once, from any of its corners, and in any order.
/// 1. It runs counter-clockwise as seen from the front: ((b − a) × (c − a))·(n_a + n_b + n_c) > 0.
/// 2. It has a resting_ball(), with no other surfel's position inside.
///
/// There may be no surfels, or 20,000, so use lab 05's grid or lab 08's near_pairs().
std::vector<Face> triangulate(std::span<const Surfel> surfels, double radius);

/// An edge is two indices that share a face, in either order.
struct Census {
  int open_edges = 0;      ///< Those with just one face.
  int branched_edges = 0;  ///< Those with three faces or more, which a true surface never has.
  int euler = 0;  ///< χ = V − E + F, where V counts only the surfels that are in a face.
};

/// Counts any list of faces, which may be empty or 40,000 long.
Census census_of(std::span<const Face> faces);

/// @}
/// \name Stage 7: splitting
/// In stages 7 and 8 a list may be empty, or 20,000 long. No test has a distance or an angle that
/// is just at a limit.
/// @{

/// A new surfel on the arc from i to j, whose normals are less than 90° apart. Its velocity and
/// spin are the means of theirs. Any orientation with the normal n will do.
/// \f[ n = \frac{n_i + n_j}{\lVert n_i + n_j\rVert}, \qquad
///     x = \frac{x_i + x_j}{2} + \frac{(n_j - n_i)\cdot(x_j - x_i)}{8}\,n \f]
Surfel between(const Surfel& i, const Surfel& j);

/// The surfel between() each two that are from `shortest` ≥ 0 to `longest` > 0 metres apart, and
/// whose normals are less than 90° apart: once for each such pair, and in any order.
std::vector<Surfel> splits(std::span<const Surfel> surfels, double shortest, double longest);

/// The candidates for which there is room, in their order. Take each in turn, and admit it unless
/// one of `surfels`, or a candidate that was admitted before, is within `clearance` > 0 metres.
/// No test admits more than 2000.
std::vector<Surfel> admitted(std::span<const Surfel> surfels, std::span<const Surfel> candidates,
                             double clearance);

/// @}
/// \name Stage 8: growth
/// A neighbour's *bearing* is its direction from a surfel, in that surfel's own x-y plane. It is an
/// angle from the surfel's own x axis towards its y axis. No neighbour is straight along its z.
/// @{

/// The bearings from `start` up to start + width, in rad.
struct Gap {
  double start = 0;       ///< Give or take any number of whole turns.
  double width = 2 * pi;  ///< Above 0, and at most 2π.
};

/// The widest gap from one neighbour's bearing up to the next; of several, any. `neighbours` are
/// positions in the world. With one neighbour the gap is a whole turn from it, and with none it is
/// `Gap{}`.
Gap widest_gap(const Surfel& surfel, std::span<const Vec3> neighbours);

struct Growth {
  double spacing = 1;      ///< How far a bud is from its parent, in m.
  double sight = 1.4;      ///< Other surfels within this distance are neighbours, in m. Above 0.
  double least_gap = 1.8;  ///< rad
};

/// A bud for each surfel whose widest_gap() is wider than the least, in any order. A bud is a copy
/// of its parent, moved by the spacing along the bearing start + min(width/2, π/3).
std::vector<Surfel> buds(std::span<const Surfel> surfels, const Growth& growth);

/// @}

}  // namespace plab::oriented_surfaces
#pragma GCC visibility pop
