/// \file
/// Lab 07: point masses that hold together, first as a jelly and then as a rigid body. These are
/// the functions that you write. Later labs turn their oriented particles with stage 6.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "04_integration/integration.hpp"
#include "core/math.hpp"
#include "core/not_written.hpp"

// After core/math.hpp, which sets GLM up.
#include <glm/gtc/quaternion.hpp>

#pragma GCC visibility push(default)  // Lets the tests and scenes find your functions.
namespace plab::bodies {

using integration::Link;
using integration::Particle;
using integration::State;

/// \name Stage 1: filling a shape
/// @{

/// Three whole numbers, which count along x, y and z. `Vec3{index}` converts them.
using Index = glm::ivec3;

/// A block of cubes. Cell i reaches from origin + a·i to origin + a·(i + (1, 1, 1)).
struct Grid {
  Vec3 origin{0};      ///< m
  double spacing = 1;  ///< a, the side of a cell, in m
  Index size{1};       ///< How many cells there are along each axis: 1 or more.
};

/// The cell that holds a point. For a point outside the grid, it is the nearest cell. On a face
/// between two cells, either will do.
Index cell_of(const Grid& grid, Vec3 point);

/// Whether a point is inside some shape.
using Inside = std::function<bool(Vec3 point)>;

/// Each cell whose centre is `inside`, or that is the cell_of() a point of `surface`: once, and in
/// any order. The points keep parts that are thinner than a cell. There may be none.
std::vector<Index> solid_cells(const Grid& grid, const Inside& inside,
                               std::span<const Vec3> surface);

/// Where corner 0 to 7 is in a cell. Its bits of value 1, 2 and 4 are its x, y and z.
inline Index corner_offset(int corner) {
  return {corner & 1, (corner >> 1) & 1, (corner >> 2) & 1};
}

struct Cell {
  Index index{0};
  std::array<std::size_t, 8> corners{};  ///< The node at index + corner_offset(c), for each c.
};

/// A body at rest. In a State of it, particle i is node i.
struct Lattice {
  Grid grid;
  std::vector<Vec3> nodes;     ///< m
  std::vector<double> masses;  ///< Of each node, in kg.
  std::vector<Cell> cells;
};

/// Puts a node at every corner of `cells`, which all differ. Cells that meet share their nodes.
/// Each cell gives an eighth of its mass to each of its corners; `density` is in kg/m³. Nodes and
/// cells may come in any order. There may be 50,000 cells, or none.
Lattice make_lattice(const Grid& grid, std::span<const Index> cells, double density);

/// @}
/// \name Stage 2: springs
/// @{

struct Jelly {
  double young = 1e5;       ///< E, Young's modulus, in Pa
  double damping_time = 0;  ///< τ, in s. A spring of stiffness k has the damping τk.
};

/// The springs that make a lattice a solid of this jelly, at rest as it is. With k = 0.4·E·a, each
/// cell gives k/4 to each of its 12 edges, and k/2 to each of the 12 diagonals of its faces. Two
/// nodes have at most one link, with the sum of what their cells give. Any order will do. There may
/// be 50,000 cells, or none.
std::vector<Link> lattice_links(const Lattice& lattice, const Jelly& jelly);

/// How far the links are from their rest lengths, which are above 0. With no links it is 0.
/// \f[ \sqrt{\frac1n \sum \Big(\frac{l - l_0}{l_0}\Big)^2} \f]
double rms_strain(std::span<const Link> links, const State& state);

/// @}
/// \name Stage 3: carrying a mesh
/// @{

/// A point that moves with a cell: a weighted sum of its corners.
struct Anchor {
  std::array<std::size_t, 8> nodes{};  ///< The cell's corners, in their order.
  std::array<double, 8> weights{};
};

/// Ties a point to the cell whose centre is nearest; of several, any. The lattice has a cell. If
/// the point is u spacings from that cell's corner 0, a corner's weight is a product of three
/// factors, one for each axis: u where its corner_offset() is 1, and 1 − u where it is 0. The same
/// holds for a point outside the cell, where some weights are negative.
Anchor anchor_at(const Lattice& lattice, Vec3 point);

/// The position and the velocity of an anchored point, when the nodes are in this state.
Particle carried(const Anchor& anchor, const State& state);

/// What one impulse at an anchor does to the velocity of each of its 8 nodes, in m/s. The weights
/// share out the impulse, which is just enough to add `change` to the carried() velocity. `masses`
/// are those of all the lattice's nodes.
/// \f[ \Delta v_c = \frac{w_c}{m_c}\,j, \qquad j = \mathrm{change} \Big/ \sum_c \frac{w_c^2}{m_c}
/// \f]
std::array<Vec3, 8> corner_kicks(const Anchor& anchor, std::span<const double> masses, Vec3 change);

/// @}
/// \name Stage 4: volume
/// Three edges of a cell meet at each corner. Call them e₁, e₂ and e₃. Each runs from its end of
/// offset 0 to its end of offset 1, so at rest they are (a, 0, 0), (0, a, 0) and (0, 0, a) at every
/// corner.
/// @{

/// The signed volume at a corner, as a share of that at rest: 1 at rest, 0 when flat, and negative
/// when inside out.
/// \f[ J = e_1\cdot(e_2\times e_3)\,/\,a^3 \f]
double volume_ratio(const Cell& cell, int corner, double spacing, const State& state);

/// J̄, the same at the cell's centre. Each of ē₁, ē₂ and ē₃ is the mean of four parallel edges.
double centre_ratio(const Cell& cell, double spacing, const State& state);

/// The energy of a change of volume, in J. `bulk` is κ, in Pa. The centre stands for half of a
/// cell, and each corner for a sixteenth.
/// \f[ U = \sum_\mathrm{cells} \tfrac12\,\kappa\,a^3
///     \Big(\tfrac12 (\bar J - 1)^2 + \tfrac1{16}\sum_\mathrm{corners} (J - 1)^2\Big) \f]
double volume_energy(const Lattice& lattice, double bulk, const State& state);

/// Minus the gradient of volume_energy(), for each node, in N. Cells may be flat or inside out.
std::vector<Vec3> volume_forces(const Lattice& lattice, double bulk, const State& state);

/// @}
/// \name Stage 5: mass and inertia
/// There is a mass above 0 for each point or particle, and at least one of them.
/// @{

/// \f[ c = \sum m_i\,x_i \Big/ \sum m_i \f]
Vec3 centre_of_mass(std::span<const Vec3> points, std::span<const double> masses);

/// The inertia tensor about the centre of mass, in kg·m². `Mat3{1}` is the identity, **1**.
/// \f[ I = \sum m_i\,\big((r_i\cdot r_i)\,\mathbf 1 - r_i\,r_i^T\big), \qquad r_i = x_i - c \f]
Mat3 inertia_tensor(std::span<const Vec3> points, std::span<const double> masses);

/// A rotation, as a quaternion of length 1. `Quat{w, x, y, z}` has w first. `q * v` turns a vector,
/// `p * q` is q and then p, and `glm::mat3_cast(q)` is the matrix R. q and −q are the same
/// rotation.
using Quat = glm::dquat;

/// A body has its own axes, which turn with it, and start at its centre of mass. All but `inertia`
/// is in the world's axes.
struct RigidBody {
  double mass = 1;               ///< M, in kg
  Mat3 inertia{1};               ///< I₀, in the body's axes, in kg·m²
  Vec3 position{0};              ///< c, of the centre of mass, in m
  Quat orientation{1, 0, 0, 0};  ///< Takes a vector from the body's axes to the world's.
  Vec3 velocity{0};              ///< v, of the centre of mass, in m/s
  Vec3 angular_momentum{0};      ///< L, about the centre of mass, in kg·m²/s
};

/// The rigid body that the particles make if they freeze as they are. It keeps their mass, momentum
/// and angular momentum, and its axes are for now the world's.
/// \f[ M\,v = \sum m_i\,v_i, \qquad L = \sum r_i\times m_i\,v_i \f]
RigidBody frozen(const State& state, std::span<const double> masses);

/// @}
/// \name Stage 6: rotation
/// An angular velocity ω is in the world's axes, in rad/s. Seen from its tip, the turn is
/// counter-clockwise. Every Quat that you return has length 1, even after a million steps. From
/// here on an inertia tensor has an inverse, but need not be diagonal. A step `h` may be
/// negative, unless a function says otherwise.
/// @{

/// The orientation after `h` seconds at a steady ω, which may be zero. It is exact for any angle.
/// Rounding may have left `orientation` a little off length 1, so rescale the result.
/// \f[ q' = \big(\cos\tfrac\theta2,\ \sin\tfrac\theta2\ \omega / \lVert\omega\rVert\big)\,q,
///     \qquad \theta = h\,\lVert\omega\rVert \f]
Quat turned(Quat orientation, Vec3 omega, double h);

/// The slowest steady ω that turns `from` into `to` in `h` > 0 seconds. They may be the same.
Vec3 spin_between(Quat from, Quat to, double h);

/// The inertia tensor in the world's axes, from that in the body's.
/// \f[ I = R\,I_0\,R^T \f]
Mat3 world_inertia(Quat orientation, const Mat3& inertia);

/// The ω at which a body with the `inertia` I₀ has the angular momentum L.
/// \f[ L = I\,\omega \f]
Vec3 angular_velocity(Quat orientation, const Mat3& inertia, Vec3 angular_momentum);

/// The orientation after a short step with no torque, in which L stays the same and ω does not. Use
/// the midpoint method, or any other of order 2 or more.
/// \f[ q_{1/2} = \mathrm{turned}(q,\ \omega(q),\ h/2), \qquad
///     q' = \mathrm{turned}(q,\ \omega(q_{1/2}),\ h) \f]
Quat spun(Quat orientation, const Mat3& inertia, Vec3 angular_momentum, double h);

/// @}
/// \name Stage 7: force and torque
/// @{

/// The position and velocity, in the world, of the point that is at `local` in the body's axes.
/// \f[ x = c + r, \qquad u = v + \omega\times r, \qquad r = R\ \mathrm{local} \f]
Particle body_point(const RigidBody& body, Vec3 local);

/// A force, and where it acts. Both are in the world's axes.
struct Pull {
  Vec3 point;  ///< m
  Vec3 force;  ///< N
};

struct Load {
  Vec3 force{0};   ///< N
  Vec3 torque{0};  ///< About the centre of mass, in N·m.
};

/// The sum of the pulls, which may be none, and of the body's weight under `gravity` in m/s².
/// \f[ F = M\,g + \sum f_i, \qquad \tau = \sum (x_i - c)\times f_i \f]
Load net_load(const RigidBody& body, std::span<const Pull> pulls, Vec3 gravity);

/// The body just after an `impulse`, in N·s, at a `point` of the world. It has not moved yet.
/// \f[ v' = v + j / M, \qquad L' = L + (x - c)\times j \f]
RigidBody struck(RigidBody body, Vec3 point, Vec3 impulse);

/// One semi-implicit step. The load changes v and L. Then the body moves at the new v, and is
/// spun() with the new L.
RigidBody rigid_step(RigidBody body, const Load& load, double h);

/// The energy of a body's motion, in J.
/// \f[ E = \tfrac12 M\lVert v\rVert^2 + \tfrac12\,\omega\cdot L \f]
double kinetic_energy(const RigidBody& body);

/// @}
/// \name Stage 8: contacts
/// @{

/// The matrix K, in 1/kg, by which an impulse j at the body's point `local` adds K·j to that
/// point's velocity. Both j and the velocity are in the world's axes.
/// \f[ K\,j = j / M + \big(I^{-1}(r\times j)\big)\times r \f]
Mat3 response(const RigidBody& body, Vec3 local);

/// The part of an impulse that a surface can give. Its part jₙ along the unit `normal` is raised to
/// 0 if it is below. Its part along the surface is then shortened to μjₙ if it is longer.
Vec3 within_cone(Vec3 impulse, Vec3 normal, double friction);

/// A point of a body that is on or near a fixed surface.
struct Contact {
  Vec3 local;              ///< In the body's axes, in m.
  Vec3 normal{0, 1, 0};    ///< In the world's, of length 1, and pointing out of the surface.
  double friction = 0;     ///< μ, 0 or more
  double least_speed = 0;  ///< s, in m/s. Above 0 for a bounce, and below 0 to close a gap.
};

/// An impulse for each contact, in their order, in N·s. There may be no contacts. Once the body is
/// struck() by all of them, each contact's impulse j and velocity u obey these laws:
/// 1. j is within_cone(), and u·n ≥ s.
/// 2. If u·n > s, then j is zero.
/// 3. If the point slides, the part of j along the surface is μjₙ long, and opposes the sliding.
///
/// Start from zero, and improve each impulse in turn, `passes` times over; the handout shows how.
/// The first half of law 1 holds after any pass, and the rest ever more nearly. The tests allow
/// 2000 passes to come within 1e-5 m/s. Where several answers obey the laws, any will do.
std::vector<Vec3> contact_impulses(RigidBody body, std::span<const Contact> contacts, int passes);

/// @}

}  // namespace plab::bodies
#pragma GCC visibility pop
