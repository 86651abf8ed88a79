/// \file
/// Lab 06: cloth, as particles and springs (Provot 1995) and then as a measured material (Kawabata
/// 1980). These are the functions that you write. Lab 04 supplies the forces and the integrators.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "04_integration/integration.hpp"
#include "core/random.hpp"

#pragma GCC visibility push(default)  // Lets the tests and scenes find your functions.
namespace plab::cloth {

using integration::Inertia;
using integration::Link;
using integration::Particle;
using integration::Spring;
using integration::State;
using integration::System;

/// \name Stage 1: a grid of springs
/// Each list of links may be in any order, and a link may name its ends either way round. No pair
/// is linked twice. A rest length is the distance in the flat sheet, and a damping is the spring's
/// stiffness times Weave::damping_time.
/// @{

/// A rectangle of particles (i, j). The weft threads run along i, and the warp threads along j.
struct Grid {
  std::size_t columns = 2;  ///< Particles along the weft: 2 or more.
  std::size_t rows = 2;     ///< Particles along the warp: 2 or more.
  double width = 1;         ///< From the first column to the last, in m.
  double length = 1;        ///< From the first row to the last, in m.

  /// Given: where particle (i, j) is in a State.
  std::size_t index(std::size_t i, std::size_t j) const { return j * columns + i; }
};

/// The stiffness of each spring of a kind, in N/m.
struct Weave {
  double weft = 1;
  double warp = 1;
  double shear = 1;
  double weft_flexion = 1;
  double warp_flexion = 1;
  double damping_time = 0;  ///< s
};

/// Springs against stretching: weft from (i, j) to (i + 1, j), and warp from (i, j) to (i, j + 1).
std::vector<Link> structural_links(const Grid& grid, const Weave& weave);

/// Springs against shearing: both diagonals of every cell.
std::vector<Link> shear_links(const Grid& grid, const Weave& weave);

/// Springs against bending: weft from (i, j) to (i + 2, j), and warp from (i, j) to (i, j + 2).
std::vector<Link> flexion_links(const Grid& grid, const Weave& weave);

/// Shares the mass of a sheet of `density` kg/m² equally among its particles, and pins those whose
/// indices are in `pins`, which may be empty.
std::vector<Inertia> sheet_inertias(const Grid& grid, double density,
                                    std::span<const std::size_t> pins);

/// @}
/// \name Stage 2: wind
/// @{

struct Wind {
  Vec3 velocity{0};        ///< m/s
  double density = 1.2;    ///< ρ, in kg/m³
  double coefficient = 1;  ///< C
};

/// The air's force on a whole triangle, in N. It has the area A and the unit normal n, on either
/// side, and v is the mean of its corners' velocities. One of no area feels no force.
/// \f[ f = \tfrac12 \rho\,C A\,\lVert w\rVert\,(w\cdot n)\,n, \qquad w = v_\mathrm{wind} - v \f]
Vec3 wind_force(const Wind& wind, const Particle& a, const Particle& b, const Particle& c);

/// The indices of a triangle's three particles.
using Face = std::array<std::uint32_t, 3>;

/// The air's force on each particle, in N: a third of that on each face of which it is a corner.
std::vector<Vec3> wind_forces(const Wind& wind, std::span<const Face> faces, const State& state);

/// @}
/// \name Stage 3: the limit on elongation
/// A `limit` is a strain of 0 or more: at 0.1, a link may be 1.1 times its rest length.
/// @{

/// The numbers 0 to `count` − 1, each once, with every order equally likely. `count` may be 0. The
/// time grows in proportion to it.
std::vector<std::size_t> random_order(std::size_t count, Random& random);

/// If the link is too long, moves its ends along it until it is just short enough. With w = 1/m, or
/// 0 for a pin, end a makes the share wₐ / (wₐ + w_b) of the move, and end b the rest. Nothing else
/// changes, velocities included. Between two pins, nothing moves.
void shorten(const Link& link, double limit, std::span<const Inertia> inertias, State& state);

/// Makes `passes` ≥ 0 passes, each of which calls shorten() on every link, in a random order. Each
/// correction sees those before it. The passes of one call may share one order.
State limit_elongation(State state, std::span<const Inertia> inertias, std::span<const Link> links,
                       double limit, int passes, Random& random);

/// A step of `h` seconds led to `stepped`, and corrections then moved its particles to where they
/// are in `corrected`. Gives those places, with the velocities that would have led there.
/// \f[ v = v_\mathrm{stepped} + (x_\mathrm{corrected} - x_\mathrm{stepped}) / h \f]
State with_corrected_velocities(const State& stepped, State corrected, double h);

/// @}
/// \name Stage 4: real stiffness
/// @{

/// The stiffness, in N/m, of a spring that stands for a strip of cloth `width` m wide and `length`
/// m long. A tester stretched that cloth by the strain `extension` with `tension` newtons on each
/// metre of its width. Take the cloth to be linear.
double strip_stiffness(double tension, double extension, double width, double length);

/// A step, in s, at which semi-implicit Euler is sure to be stable if nothing is damped. Sᵢ is the
/// sum of the stiffnesses of particle i's links. If no free particle has any, it is infinite.
/// \f[ h = 2/\omega, \qquad \omega^2 = \max_{i\ \mathrm{not\ pinned}} 2 S_i / m_i \f]
double safe_explicit_step(const System& system);

/// Advances by `seconds` in `steps` ≥ 1 equal steps of lab 04's implicit Euler, linearised afresh
/// for each. `extra` is a further force on each particle, in N, such as the wind's. It stays as it
/// is throughout.
State advance_implicitly(const System& system, State state, std::span<const Vec3> extra,
                         double seconds, int steps);

/// @}
/// \name Stage 5: Kawabata's curves
/// A strain is a stretch, an angle of shear or a curvature. Its stress is a force or a moment on
/// each metre of width.
/// @{

/// Two or more points (strain, stress), joined by straight lines. The first is (0, 0), and the
/// strains rise. The last line goes on without end. Negative strains mirror it: C(−q) = −C(q).
using Curve = std::vector<Vec2>;

/// The stress C(q) at the strain q.
double curve_stress(const Curve& curve, double strain);

/// dC/dq. At a corner, the slope on either side will do.
double curve_slope(const Curve& curve, double strain);

/// A curve from a tester's figures. It ends at (`extension`, `tension`), and has `pieces` ≥ 1 lines
/// of equal width, whose ends are on
/// \f[ T(\varepsilon) = T_m\,\frac{e^{a\,\varepsilon/\varepsilon_m} - 1}{e^a - 1} \f]
/// Its `linearity` LT, from 0.05 to 1, is the area under T over that under the straight line. Find
/// a, which is between 0 and 50, to within 1e-4. At LT = 1, T is that straight line.
/// \f[ LT = 2\,\Big(\frac1a - \frac1{e^a - 1}\Big) \f]
Curve stretch_curve(double extension, double tension, double linearity, int pieces);

/// @}
/// \name Stage 6: hysteresis
/// @{

/// The tension in a spring and a damper side by side, in N. It is positive when they are stretched.
/// \f[ F = k\,x + c\,\dot x \f]
double kelvin_voigt_force(double stiffness, double damping, double elongation, double rate);

/// Friction between yarns (Dahl 1968).
struct Dahl {
  double most = 0;   ///< M ≥ 0, the stress when the yarns slide.
  double reach = 1;  ///< L > 0, the strain over which it builds up.
};

/// The friction after the strain changes by Δ, whose sign is s. At Δ = 0 it stays as it is.
/// \f[ F' = sM + (F - sM)\,e^{-|\Delta| / L} \f]
double dahl_step(const Dahl& dahl, double friction, double change);

/// How a fabric answers one kind of strain. Its three parts are side by side.
struct Law {
  Curve curve{{0, 0}, {1, 1}};
  double damping = 0;  ///< c, the stress for each unit of strain a second.
  Dahl dahl{};
};

/// What a piece of fabric remembers.
struct Memory {
  double strain = 0;
  double friction = 0;
};

/// Takes `memory` to the new `strain`, and gives the stress there, with the new friction.
/// \f[ \sigma = C(q) + c\,\dot q + F' \f]
double respond(const Law& law, Memory& memory, double strain, double rate);

/// The work ∮ F dx round the points (x, F), joined by straight lines, the last to the first. A loop
/// that loses energy goes clockwise, and is positive. Fewer than three points give 0.
double loop_area(std::span<const Vec2> points);

/// @}
/// \name Stage 7: strains and their forces
/// A gauge reads one strain q from two, three or four particles. Where it has no direction, because
/// a length or a cross product below is zero, its gradients are all zero and its strain is finite.
/// Cells may be as small as 0.1 mm, so compare with zero itself, and not with a small number.
/// @{

struct Reading {
  double strain = 0;
  /// ∇q with respect to each particle, in the order given. Those left over are zero.
  std::array<Vec3, 4> gradients{};
};

/// A thread from a to b, with u its unit direction.
/// \f[ q = \lVert b - a\rVert / l_0 - 1, \qquad \nabla_b\,q = u / l_0 = -\nabla_a\,q \f]
Reading read_stretch(Vec3 a, Vec3 b, double rest_length);

/// By how many radians the corner at a is less than square. The unit vectors u and v point from a
/// to b and to c, and rounding can take u·v past 1. ∇_c is like ∇_b, with b and c exchanged, and
/// the three add up to zero. \f[ q = \arcsin(u\cdot v), \qquad
///     \nabla_b\,q = \frac{v - (u\cdot v)\,u}{\lVert b - a\rVert\,\lVert u\times v\rVert} \f]
Reading read_shear(Vec3 a, Vec3 b, Vec3 c);

/// The curvature θ / `span`, in 1/m, of a hinge from a to b with wings out to c and d (Bridson and
/// others 2003). θ is 0 when it is flat, and positive when the wings rise towards their normals.
/// \f[ e = b - a, \qquad n_c = e\times(c - a), \qquad n_d = (d - a)\times e \f]
/// \f[ \theta = \mathrm{atan2}\big((n_d\times n_c)\cdot e / \lVert e\rVert,\ n_c\cdot n_d\big),
///     \qquad \nabla_c\,\theta = \lVert e\rVert\,n_c / \lVert n_c\rVert^2 \f]
/// \f[ \nabla_b\,\theta = -s_c \nabla_c\,\theta - s_d \nabla_d\,\theta, \qquad
///     s_c = (c - a)\cdot e / \lVert e\rVert^2 \f]
/// ∇_d and s_d are alike, and the four gradients add up to zero.
Reading read_bend(Vec3 a, Vec3 b, Vec3 c, Vec3 d, double span);

/// How fast the strain changes. `ends` has the indices of the gauge's two to four particles.
/// \f[ \dot q = \sum_k \nabla_k\,q\cdot v_k \f]
double strain_rate(const Reading& reading, std::span<const std::size_t> ends, const State& state);

/// Adds to `forces` those of a gauge that stands for `area` m² of cloth under the stress σ.
/// \f[ f_k = -A\,\sigma\,\nabla_k\,q \f]
void add_gauge_forces(const Reading& reading, std::span<const std::size_t> ends, double area,
                      double stress, std::vector<Vec3>& forces);

/// @}
/// \name Stage 8: contact
/// @{

/// How a point stands to a solid. Scenes ask the framework for that of a mesh.
struct Clearance {
  Vec3 normal{0, 1, 0};  ///< The unit direction out of the solid, at its nearest point.
  double distance = 0;   ///< From its surface, in m. Negative inside.
};

/// At the ball's very centre, any unit normal will do.
Clearance ball_clearance(const integration::Ball& ball, Vec3 point);

struct Touch {
  double thickness = 0;  ///< The distance that a particle keeps, in m.
  double friction = 0;   ///< Coulomb's μ
};

/// A particle has just made a step of `h` seconds. If it is now nearer than the thickness:
/// 1. It moves out along the normal, to that distance.
/// 2. Its velocity becomes that of lab 04's bounce(), with no restitution.
/// 3. It moves by `h` times the change in its velocity along the surface. That takes back the slide
///    which friction would have prevented, so that cloth does not creep down a slope.
Particle resolve_contact(Particle particle, const Clearance& clearance, const Touch& touch,
                         double h);

/// @}
/// \name Stage 9, an extension: tethers
/// @{

/// A cord from a pin to a free particle (Kim, Chentanez and Müller 2012).
struct Tether {
  std::size_t pin = 0;
  std::size_t particle = 0;
  double rest_length = 0;  ///< Their distance in the flat sheet, in m.
};

/// Ties each free particle to the `most` ≥ 1 pins that are nearest to it in `flat`, or to all if
/// there are fewer. Of pins that are equally near, any will do. The list may be in any order.
std::vector<Tether> tie_tethers(const State& flat, std::span<const Inertia> inertias,
                                std::size_t most);

/// For each tether in turn that is longer than (1 + `limit`) times its rest length, moves its
/// particle straight towards the pin, to that length. Velocities stay as they are.
State pull_tethers(State state, std::span<const Tether> tethers, double limit);

/// @}
/// \name Stage 10, an extension: self-collision
/// @{

/// The indices of two particles, the smaller first.
using Pair = std::array<std::size_t, 2>;

/// Each pair that is within `reach` > 0 in `state`, but farther apart than `exempt` in `flat`: once
/// each, in any order. Use lab 05's grid, since there may be 100,000 particles.
std::vector<Pair> close_pairs(const State& state, const State& flat, double reach, double exempt);

/// For each pair in turn that is nearer than the thickness, with n the direction from a to b:
/// 1. It moves apart along n, to that distance.
/// 2. Its relative velocity v_b − vₐ becomes that of lab 04's bounce(), with no restitution.
///
/// The ends share both changes as in shorten(), which keeps their momentum. Two pins, and two
/// particles that coincide, are left alone.
State keep_apart(State state, std::span<const Inertia> inertias, std::span<const Pair> pairs,
                 const Touch& touch);

/// @}

}  // namespace plab::cloth
#pragma GCC visibility pop
