/// \file
/// Lab 04: particles whose future has no formula, and must be found step by step. These are the
/// functions that you write. Later labs move their cloth, atoms and smoke with them.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/math.hpp"
#include "core/not_written.hpp"
#include "geometry/mesh.hpp"

#pragma GCC visibility push(default)  // Lets the tests and scenes find your functions.
namespace plab::integration {

struct Particle {
  Vec3 position;  ///< m
  Vec3 velocity;  ///< m/s
};

/// All the particles at one instant. There may be none.
using State = std::vector<Particle>;

/// \name Stage 1: forces
/// @{

/// The weight of `mass` kg, in N, under an acceleration `gravity` in m/s².
Vec3 gravity_force(double mass, Vec3 gravity);

struct Air {
  double linear = 0;     ///< c₁, in N·s/m. It rules slow motion, such as that of dust.
  double quadratic = 0;  ///< c₂, in N·s²/m². It rules fast motion, such as that of a ball.
  Vec3 wind{0};          ///< The air's own velocity, in m/s.
};

/// The air's force on a particle, in N. It opposes the particle's motion through the air.
/// \f[ f = -(c_1 + c_2\lVert w\rVert)\,w, \qquad w = v - v_\mathrm{wind} \f]
Vec3 drag_force(const Air& air, Vec3 velocity);

/// A spring and a damper, side by side between two particles.
struct Spring {
  double stiffness = 1;    ///< k, in N/m
  double rest_length = 0;  ///< l₀, in m
  double damping = 0;      ///< c, in N·s/m
};

/// Force on end `a` of a spring, in N; end `b` feels the opposite.
/// \f[ f_a = k\,(\lVert d\rVert - l_0)\,\frac{d}{\lVert d\rVert}, \qquad d = b - a \f]
/// Ends that coincide have no direction, and feel no force.
Vec3 spring_force(const Spring& spring, Vec3 a, Vec3 b);

/// The energy that the spring stores, in J.
/// \f[ E = \tfrac12 k\,(\lVert d\rVert - l_0)^2 \f]
double spring_energy(const Spring& spring, Vec3 a, Vec3 b);

/// The damper's force on end `a`, in N; end `b` feels the opposite. It resists a change of length,
/// and leaves every other motion alone. Ends that coincide feel no force.
/// \f[ f_a = c\,\big((v_b - v_a)\cdot u\big)\,u, \qquad u = d / \lVert d\rVert \f]
Vec3 damping_force(const Spring& spring, const Particle& a, const Particle& b);

/// @}
/// \name Stage 2: a system of particles
/// @{

struct Inertia {
  double mass = 1;      ///< kg, above 0
  bool pinned = false;  ///< No force changes a pinned particle's velocity, which is usually zero.
};

/// A spring between the particles with the indices `a` and `b`, which differ.
struct Link {
  std::size_t a = 0;
  std::size_t b = 0;
  Spring spring;
};

/// All that stays the same while the State changes.
struct System {
  std::vector<Inertia> inertias;  ///< One for each particle.
  std::vector<Link> links;
  Vec3 gravity{0};  ///< m/s²
  Air air;
};

/// The sum of gravity, drag, springs and dampers on each particle, pinned or not, in N.
std::vector<Vec3> net_forces(const System& system, const State& state);

/// Newton's second law for each particle, in m/s². A pinned particle's is zero.
std::vector<Vec3> accelerations(const System& system, const State& state);

/// The energy of every particle, pinned or not, and of every spring, in J.
/// \f[ E = \sum_i \big(\tfrac12 m_i\lVert v_i\rVert^2 - m_i\,g\cdot x_i\big) + \sum E_{spring} \f]
double total_energy(const System& system, const State& state);

/// @}
/// \name Stage 3: Euler's methods
/// An integrator takes the state `now`, at time `t`, to the state `h` seconds later. All that it
/// knows of the physics is the function `a`.
/// @{

/// Gives each particle's acceleration, in m/s², in any state and at any time. A particle's may
/// depend on all the others. Calls are costly: make no more than the method needs.
using Dynamics = std::function<std::vector<Vec3>(const State& state, double t)>;

/// Any one of the integrators of stages 3 and 4.
using Integrator = std::function<State(const State& now, const Dynamics& a, double t, double h)>;

/// One call of `a`.
/// \f[ x' = x + h\,v, \qquad v' = v + h\,a(x, v, t) \f]
State explicit_euler_step(const State& now, const Dynamics& a, double t, double h);

/// One call of `a`. The position moves with the new velocity.
/// \f[ v' = v + h\,a(x, v, t), \qquad x' = x + h\,v' \f]
State semi_implicit_euler_step(const State& now, const Dynamics& a, double t, double h);

/// @}
/// \name Stage 4: higher orders
/// Write y = (x, v) for a state, and F(y, t) = (v, a(x, v, t)) for its slope.
/// @{

/// Two calls of `a`.
/// \f[ k_1 = F(y, t), \quad k_2 = F(y + \tfrac h2 k_1,\ t + \tfrac h2), \quad y' = y + h\,k_2 \f]
State midpoint_step(const State& now, const Dynamics& a, double t, double h);

/// The classic Runge–Kutta method: four calls of `a`. k₁ and k₂ are those of midpoint_step().
/// \f[ k_3 = F(y + \tfrac h2 k_2,\ t + \tfrac h2), \qquad k_4 = F(y + h\,k_3,\ t + h) \f]
/// \f[ y' = y + \tfrac h6\,(k_1 + 2k_2 + 2k_3 + k_4) \f]
State rk4_step(const State& now, const Dynamics& a, double t, double h);

/// Velocity Verlet: two calls of `a`, with a₀ = a(x, v, t).
/// \f[ x' = x + h\,v + \tfrac12 h^2 a_0, \qquad v' = v + \tfrac h2\,(a_0 + a(x', u, t + h)) \f]
/// The guess u at the new velocity may be v + h·a₀ or v + ½h·a₀. Only the first keeps the order at
/// 2 when forces depend on velocity.
State verlet_step(const State& now, const Dynamics& a, double t, double h);

/// @}
/// \name Stage 5: stability, by experiment
/// @{

/// One particle on a spring of no rest length from the origin: a = −ω²x, with ω² = k/m.
struct Oscillator {
  double mass = 1;       ///< m, in kg
  double stiffness = 1;  ///< k, in N/m
};

/// Releases the oscillator from rest at (1, 0, 0) m at time 0, takes `steps` steps of `h` seconds,
/// and gives its energy then, divided by its energy at the start. Exact steps would give 1.
/// \f[ E = \tfrac12 m\lVert v\rVert^2 + \tfrac12 k\lVert x\rVert^2 \f]
double energy_ratio(const Integrator& step, const Oscillator& oscillator, double h, int steps);

/// A run has blown up if its energy_ratio() is above this, or is not a number at all.
inline constexpr double blow_up_ratio = 1e6;

/// The longest step, in s and to within 0.1% of itself, at which a run of `steps` steps does not
/// blow up. Search from 0 to 10/ω, and assume that all steps longer than one that blows up do so
/// too. If none does, the answer is 10/ω.
double stability_limit(const Integrator& step, const Oscillator& oscillator, int steps);

/// @}
/// \name Stage 6: Jacobians
/// Column j of a Jacobian is how the force changes as its input moves along axis j. With l = ‖d‖
/// and u = d / l, `glm::outerProduct(u, u)` is the matrix uuᵀ, and `Mat3{1}` is the identity I.
/// @{

/// How spring_force() on end `a` changes with the position of end `b`, in N/m.
/// \f[ J = k\,uu^T + k\,\max(0,\ 1 - l_0/l)\,(I - uu^T) \f]
/// This is exact for a stretched spring. A squeezed one would buckle sideways, which an implicit
/// step cannot follow, so its second term is left out (Choi and Ko 2002). Ends that coincide give
/// kI.
Mat3 spring_jacobian(const Spring& spring, Vec3 a, Vec3 b);

/// How damping_force() on end `a` changes with the velocity of end `b`, in N·s/m. Ends that
/// coincide give zero.
Mat3 damping_jacobian(const Spring& spring, Vec3 a, Vec3 b);

/// How drag_force() changes with the particle's velocity, in N·s/m. At w = 0 it is −c₁I.
/// \f[ J = -(c_1 + c_2\lVert w\rVert)\,I - c_2\,ww^T / \lVert w\rVert \f]
Mat3 drag_jacobian(const Air& air, Vec3 velocity);

/// Part of a large matrix: how the force on particle `row` changes with particle `column`.
struct Block {
  std::size_t row = 0;
  std::size_t column = 0;
  Mat3 value{0};
};

/// A symmetric matrix, as a list of its blocks in any order. Blocks in one place add up, and a
/// place with none is zero.
using BlockMatrix = std::vector<Block>;

/// The forces near one state: f + K·Δx + D·Δv.
struct Linearisation {
  std::vector<Vec3> forces;  ///< f, in N
  BlockMatrix by_position;   ///< K, in N/m
  BlockMatrix by_velocity;   ///< D, in N·s/m
};

/// net_forces(), with K from the springs, and D from the dampers and the drag. Pins play no part,
/// and how a damper's force changes with position is left out.
Linearisation linearise(const System& system, const State& state);

/// @}
/// \name Stage 7: implicit Euler
/// @{

/// One step that uses the forces at its own end (Baraff and Witkin 1998). `near` is for `now`, and
/// M holds the masses on its diagonal.
/// \f[ (M - h\,D - h^2 K)\,\Delta v = h\,(f + h\,K\,v), \quad v' = v + \Delta v, \quad
///     x' = x + h\,v' \f]
/// A pinned particle has Δv = 0 in place of its three equations. The matrix is symmetric, positive
/// definite and nearly all zeros: solve it as a sparse one, to a relative error under 1e-8. There
/// may be 20,000 particles.
State implicit_euler_step(const State& now, std::span<const Inertia> inertias,
                          const Linearisation& near, double h);

/// @}
/// \name Stage 8: collisions
/// A particle is a point. In one step it moves along the straight path from `from` to `to`, which
/// may be of any length, or of none.
/// @{

/// Where a path first meets a surface.
struct Hit {
  double share = 0;  ///< Of the way from `from` to `to`: from 0 to 1.
  Vec3 normal;       ///< The surface's unit normal there, facing the particle.
};

/// The face of a solid that fills all the space behind it.
struct Plane {
  Vec3 point;            ///< Any point of the face, in m.
  Vec3 normal{0, 1, 0};  ///< Of unit length, and pointing out of the solid.
};

/// Where the path enters the solid. A path that starts on the face or behind it hits at share 0 if
/// it heads deeper, and otherwise does not hit, so that a particle can always get out. One that
/// ends exactly on the face may hit or not.
std::optional<Hit> hit_plane(const Plane& plane, Vec3 from, Vec3 to);

/// A solid sphere.
struct Ball {
  Vec3 centre;        ///< m
  double radius = 1;  ///< m
};

/// Where the path enters the ball, even if it comes out again. A path that starts on the ball or in
/// it hits at share 0 if its first move is nearer to the centre, and otherwise does not hit. The
/// normal points from the centre to the particle. A path that only touches the ball may hit or not.
std::optional<Hit> hit_ball(const Ball& ball, Vec3 from, Vec3 to);

struct Surface {
  double restitution = 0.5;  ///< e, from 0 to 1
  double friction = 0.2;     ///< μ, Coulomb's coefficient, 0 or more
};

/// The velocity after a bounce. Its part along the unit `normal`, vₙ, becomes −e·vₙ. Its part along
/// the surface loses μ(1 + e)|vₙ| of its speed, but at most all of it. A velocity that does not
/// head into the surface is unchanged.
Vec3 bounce(Vec3 velocity, Vec3 normal, const Surface& surface);

/// Gives the first hit of a path on anything in the scene.
using Obstacles = std::function<std::optional<Hit>(Vec3 from, Vec3 to)>;

/// How far a particle keeps from a surface, in m, lest rounding leave it on the wrong side.
inline constexpr double skin = 1e-6;
inline constexpr int max_bounces = 8;

/// Moves a particle at its velocity for `h` seconds. At a hit it does these, in order:
/// 1. It stops `skin` short, measured along its path, but never behind that path's start.
/// 2. It lifts by `skin` along the hit's normal. If the lift would itself hit something, it goes
///    half the way to that.
/// 3. It bounces, and goes on for the time that was left at the hit. It may hit again.
///
/// After its `max_bounces`th bounce it stays where it is.
Particle glide(Particle particle, double h, const Obstacles& obstacles, const Surface& surface);

/// @}
/// \name Stage 9, an extension: meshes
/// @{

/// How far below zero a barycentric coordinate may be in a hit. Without this slack, rounding lets
/// paths slip between two triangles that share an edge.
inline constexpr double edge_slack = 1e-9;

/// Where the path crosses the triangle with the corners `triangle.a`, `.b` and `.c`, or ends on it,
/// from either side. A path that starts in the triangle's plane does not hit, and nothing hits a
/// triangle of no area.
std::optional<Hit> hit_triangle(const Triangle& triangle, Vec3 from, Vec3 to);

/// The earliest hit on any of the triangles, which come in any order.
std::optional<Hit> hit_triangles(std::span<const Triangle> triangles, Vec3 from, Vec3 to);

/// @}

}  // namespace plab::integration
#pragma GCC visibility pop
