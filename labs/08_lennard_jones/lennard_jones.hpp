/// \file
/// Lab 08: atoms that attract from afar and repel from near, and so freeze, melt and break. These
/// are the functions that you write. Lab 09 builds its surfaces on stages 1 to 3.
///
/// Any consistent units will do. The scenes use *reduced* ones, in which an atom's mass, the depth
/// ε, the distance σ at which the energy is zero, and Boltzmann's constant are all 1.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "02_emitters/emitters.hpp"
#include "04_integration/integration.hpp"
#include "05_boids/boids.hpp"
#include "core/math.hpp"
#include "core/not_written.hpp"
#include "core/random.hpp"

#pragma GCC visibility push(default)  // Lets the tests and scenes find your functions.
namespace plab::lennard_jones {

using integration::Particle;
using integration::Plane;
using integration::State;

/// \name Stage 1: the potential
/// A distance r is above 0.
/// @{

/// The defaults make the usual "12-6" potential, 4(r⁻¹² − r⁻⁶).
struct Potential {
  double depth = 1;                        ///< ε > 0, the energy that it takes to part two atoms.
  double rest_length = 1.122462048309373;  ///< r₀ > 0, where they rest. This one is 2^(1/6).
  int repulsion = 12;                      ///< n, above m
  int attraction = 6;                      ///< m, above 0
};

/// Given: xⁿ for a whole n ≥ 0. It is several times quicker than std::pow.
inline double power(double x, int n) {
  double result = 1;
  for (; n > 0; n /= 2, x *= x) {
    if (n % 2 == 1) result *= x;
  }
  return result;
}

/// The energy of two atoms that are r apart. It is least at r₀, where it is −ε.
/// \f[ \varphi(r) = \frac{\varepsilon}{n - m}\,\big(m\,(r_0/r)^n - n\,(r_0/r)^m\big) \f]
double pair_energy(const Potential& potential, double r);

/// The derivative φ′(r). It is negative where the atoms repel, and positive where they attract.
double pair_slope(const Potential& potential, double r);

/// The force on the atom at `a`; the one at `b` feels the opposite. Atoms that coincide have no
/// direction, and feel no force.
/// \f[ f_a = \varphi'(\lVert d\rVert)\,\frac{d}{\lVert d\rVert}, \qquad d = b - a \f]
Vec3 pair_force(const Potential& potential, Vec3 a, Vec3 b);

/// The distance at which the atoms attract most strongly, where φ″ is zero. A bond that is pulled
/// beyond it gives way.
double breaking_length(const Potential& potential);

/// @}
/// \name Stage 2: cut-offs and boxes
/// @{

/// What is added to φ(r) inside the cut-off radius r_c. From r_c on, the energy is always zero.
enum class Scheme : int {
  truncated,      ///< Nothing. The energy and the force both jump at r_c.
  shifted,        ///< −φ(r_c). Only the force jumps.
  force_shifted,  ///< −φ(r_c) − (r − r_c)·φ′(r_c). Neither jumps.
};

/// The energy u(r) = φ(r) + offset + tilt·r for r < radius, and 0 from there on.
struct CutPotential {
  Potential potential{};
  double radius = INFINITY;  ///< r_c
  double offset = 0;
  double tilt = 0;
};

/// The potential, cut off at a finite `radius` by a scheme.
CutPotential cut_off(const Potential& potential, double radius, Scheme scheme);

/// u(r), for r > 0.
double cut_energy(const CutPotential& cut, double r);

/// u′(r), for r > 0. It is 0 from the radius on.
double cut_slope(const CutPotential& cut, double r);

/// The energy that truncation leaves out, for N = `count` atoms spread evenly through a `volume` V
/// in three dimensions. The potential's m is above 3.
/// \f[ \frac N2\,\frac NV \int_{r_c}^\infty \varphi(r)\,4\pi r^2\,dr \f]
double tail_energy(const Potential& potential, double radius, std::size_t count, double volume);

/// Space that repeats itself. Along an axis whose size is L > 0, an atom at x has *images* at
/// x ± L, x ± 2L and so on. Along one whose size is 0 nothing repeats, so `Box{}` is open space.
struct Box {
  Vec3 size{0};
};

/// The shortest of the images of a separation `d`, which may be many boxes long. Along an axis that
/// repeats it is from −L/2 to L/2. Of two equally short, either will do.
Vec3 nearest_image(const Box& box, Vec3 d);

/// The image of a point that is from 0 to L along each axis that repeats. On a face, either end
/// will do.
Vec3 wrapped(const Box& box, Vec3 point);

/// @}
/// \name Stage 3: neighbour lists
/// From here on, an atom may be anywhere, in the box or far outside it.
/// @{

/// The indices of two atoms, with a < b.
struct Pair {
  std::size_t a = 0;
  std::size_t b = 0;
};

/// Each pair whose nearest_image() is shorter than `radius`: once, and in any order. One that is
/// that far apart to within rounding may be there or not. The radius is finite and above 0, and may
/// be more than half the box. Atoms may coincide. There may be none, or 100,000, so search a
/// boids::Grid.
std::vector<Pair> near_pairs(std::span<const Vec3> positions, const Box& box, double radius);

/// A list that was made with a radius `skin` ≥ 0 longer than the cut-off serves for a while. It is
/// stale once any atom is more than skin/2 from where it was `listed_at`, in a straight line with
/// no images, or if the number of atoms has changed.
bool is_stale(std::span<const Vec3> listed_at, std::span<const Vec3> positions, double skin);

/// @}
/// \name Stage 4: the sum of forces
/// @{

struct PairSums {
  std::vector<Vec3> forces{};  ///< On each atom.
  double energy = 0;           ///< U = Σ u(r)
  double virial = 0;           ///< W = −Σ r·u′(r)
};

/// Sums over the `pairs`, each at the distance r of its nearest_image(). The force is that of
/// pair_force(), with u for φ. Pairs beyond the cut-off add nothing, and nor do atoms that
/// coincide. The cut-off is at most half of each size of the box that repeats.
PairSums pair_sums(const CutPotential& cut, const Box& box, std::span<const Vec3> positions,
                   std::span<const Pair> pairs);

/// The collision force of a soft wall on an atom that is a depth δ behind its face: kδ along the
/// wall's normal, where k is the `stiffness`. In front of the face it is zero.
Vec3 wall_force(const Plane& wall, double stiffness, Vec3 position);

/// All that stays the same while the atoms move.
struct World {
  CutPotential cut{};
  Box box{};
  double mass = 1;     ///< m > 0, of every atom.
  Vec3 gravity{0};     ///< g, an acceleration.
  double damping = 0;  ///< c. An atom feels the force −c·v, as from lab 04's linear drag.
  std::vector<Plane> walls{};
  double wall_stiffness = 100;  ///< k
  double skin = 0.3;            ///< Of the neighbour list.
};

/// For each atom, the sum of its `pair_forces`, the force of every wall, its weight and damping.
std::vector<Vec3> total_forces(const World& world, const State& state,
                               std::span<const Vec3> pair_forces);

/// @}
/// \name Stage 5: molecular dynamics
/// Here the world's cut-off is finite. Positions are never wrapped.
/// @{

/// Given.
inline std::vector<Vec3> positions_of(const State& state) {
  std::vector<Vec3> positions;
  positions.reserve(state.size());
  for (const Particle& atom : state) positions.push_back(atom.position);
  return positions;
}

/// Atoms, and what is worth keeping from one step to the next. Start with `Sample{state}`.
struct Sample {
  State state{};
  std::vector<Vec3> listed_at{};  ///< The positions from which `pairs` was made.
  std::vector<Pair> pairs{};      ///< The near_pairs() then, within the cut-off plus the skin.
  PairSums sums{};
  std::vector<Vec3> forces{};  ///< The total_forces().
};

/// The sample with its `sums` and `forces` worked out for its `state`. Its `pairs` and `listed_at`
/// are made anew first if the list is_stale(), and otherwise stay as they are.
Sample refreshed(const World& world, Sample sample);

/// One step of velocity Verlet, as a kick, a drift and a kick. It takes f from `sample.forces`, and
/// f′ from the sample refreshed() at x′ and w. So it works out the forces only once.
/// \f[ w = v + \tfrac h2\,f/m, \qquad x' = x + h\,w, \qquad v' = w + \tfrac h2\,f'/m \f]
Sample stepped(const World& world, Sample sample, double h);

/// What steps keep when there is no damping. U is `sample.sums.energy`, and δ is as in
/// wall_force(), or 0 in front of the wall.
/// \f[ E = U + \sum_i \Big(\tfrac12 m\lVert v_i\rVert^2 - m\,g\cdot x_i
///     + \sum_\mathrm{walls} \tfrac12 k\,\delta^2\Big) \f]
double total_energy(const World& world, const Sample& sample);

/// @}
/// \name Stage 6: temperature
/// Atoms move in D = 2 or 3 `dimensions`. In two, every velocity's z is zero, and stays so. Take
/// all your chance from `random`.
/// @{

/// The temperature of N atoms, whose mean velocity v̄ is no part of it. It is 0 if N < 2.
/// \f[ T = \frac{m}{D\,(N - 1)} \sum_i \lVert v_i - \bar v\rVert^2 \f]
double temperature(const State& state, double mass, int dimensions);

/// Surroundings that jostle the atoms, and slow them too.
struct Bath {
  double temperature = 1;  ///< T ≥ 0
  double rate = 1;         ///< γ ≥ 0. An atom forgets its velocity in a time of about 1/γ.
  int dimensions = 3;
};

/// The atoms after a time `h` ≥ 0 in a bath, in which they do not move. Each component of each
/// velocity gets its own Gaussian ξ, of mean 0 and deviation 1. This is exact for any h.
/// \f[ v' = s\,v + \sqrt{(1 - s^2)\,T/m}\ \xi, \qquad s = e^{-\gamma h} \f]
State bathed(State state, double mass, const Bath& bath, double h, Random& random);

/// The atoms in their places, with fresh velocities at the temperature `target` ≥ 0. Draw each
/// component from one Gaussian, take away the mean velocity, and scale what is left so that
/// temperature() is exactly the target. If N < 2 they are at rest.
State thermalised(State state, double mass, double target, int dimensions, Random& random);

/// @}
/// \name Stage 7: cooling to a minimum
/// @{

/// A temperature that falls from `hot` at time 0 to `cold` at the time `duration`, by the same
/// factor in equal times. Before that it is `hot`, and afterwards `cold`. All three are above 0.
double cooling_schedule(double hot, double cold, double duration, double time);

struct Quench {
  double mass = 1;          ///< m
  double rate = 1;          ///< γ ≥ 0, of the damping.
  double top_speed = 0.25;  ///< Above 0.
};

/// One step of length `h` downhill, under one force for each atom. There may be no atoms. In order:
/// 1. If the atoms as a whole are climbing, which is when Σ f·v < 0, they all stop.
/// 2. Each velocity becomes e^(−γh)·(v + h·f/m).
/// 3. If the fastest atom is above the top speed, one factor slows them all so that it is at it.
/// 4. Each atom moves for the time h at its new velocity.
State quenched(State state, std::span<const Vec3> forces, const Quench& quench, double h);

/// @}
/// \name Stage 8: measuring order
/// Each pair is seen through its nearest_image(). No two atoms coincide.
/// @{

/// Shells round an atom. Shell k reaches from k·width up to (k + 1)·width.
struct Shells {
  double width = 0.1;      ///< Above 0.
  std::size_t count = 30;  ///< 1 or more.
  int dimensions = 3;      ///< In 2 a shell is a ring, and its "volume" is its area.
};

/// g(r) for each shell: the mean number of other atoms in an atom's shell, divided by the number
/// that its exact volume would hold at this `density` > 0. With no atoms, every g is 0. There may
/// be 100,000. The last shell ends within half of each size of the box that repeats.
std::vector<double> radial_distribution(std::span<const Vec3> positions, const Box& box,
                                        const Shells& shells, double density);

/// ψ₆ of each atom: a mean over the `bonds` that it is at either end of, or zero if it has none.
/// θ is the angle of a bond from the x axis towards y. Its z plays no part, and it is not along z.
/// \f[ \psi_6 = \big\langle(\cos 6\theta,\ \sin 6\theta)\big\rangle \f]
std::vector<Vec2> hexagonal_order(std::span<const Vec3> positions, const Box& box,
                                  std::span<const Pair> bonds);

struct Order {
  double local = 0;   ///< The mean of the lengths of ψ₆. Near 1 in any grains, however turned.
  double global = 0;  ///< The length of the mean of ψ₆. Near 1 only in a single crystal.
};

/// Both are 0 for no atoms.
Order mean_order(std::span<const Vec2> psi);

/// @}

}  // namespace plab::lennard_jones
#pragma GCC visibility pop
