/// \file
/// Lab 11: particles carried by a fluid. The types come first, and are given. Then come the
/// functions that you write. Each serves two dimensions and three: loop over `grid.axes()` or
/// `grid.sides()`. h is the spacing, e_a is unit(a), and every number that you are given is finite.
#pragma once

#include <array>
#include <cassert>
#include <functional>
#include <span>
#include <vector>

#include "04_integration/integration.hpp"
#include "core/math.hpp"
#include "core/not_written.hpp"
#include "core/parallel.hpp"

#pragma GCC visibility push(default)  // Lets the tests and scenes find your functions.
namespace plab::navier_stokes {

using Index = glm::ivec3;
using integration::Integrator, integration::Particle, integration::State;

/// One step along an axis: 0 is x, 1 is y and 2 is z.
inline Index unit(int axis) {
  return {axis == 0, axis == 1, axis == 2};
}

/// Values at evenly spaced points, its samples. `for (Index i : array.indices())` visits each.
template <class Value>
struct Array {
  Index size{0};
  Vec3 first{0};                ///< Where sample (0, 0, 0) is, in m.
  double spacing = 1;           ///< m
  std::vector<Value> values{};  ///< x runs fastest, and z slowest.

  Vec3 position(Index i) const { return first + spacing * Vec3{i}; }
  bool has(Index i) const {
    return i.x >= 0 && i.y >= 0 && i.z >= 0 && i.x < size.x && i.y < size.y && i.z < size.z;
  }
  std::size_t place(Index i) const {
    assert(has(i) && "this index is outside the array");
    return i.x + size.x * (i.y + size.y * i.z);
  }
  Value& operator[](Index i) { return values[place(i)]; }
  const Value& operator[](Index i) const { return values[place(i)]; }
  /// The value at `i`, or at the nearest sample if `i` is outside.
  const Value& nearest(Index i) const { return (*this)[glm::clamp(i, Index{0}, size - 1)]; }
  std::vector<Index> indices() const {
    std::vector<Index> all;
    all.reserve(values.size());
    for (int z = 0; z < size.z; ++z)
      for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x) all.emplace_back(x, y, z);
    return all;
  }
};

using Field = Array<double>;

/// An array with the samples of `like`, and the values `value_at(i)`. It runs on several threads,
/// so `value_at` must change nothing outside itself.
template <class Value, class Function>
auto filled(const Array<Value>& like, const Function& value_at) {
  Array<decltype(value_at(Index{}))> result{like.size, like.first, like.spacing};
  result.values.resize(like.size.x * like.size.y * like.size.z);
  const int rows = like.size.y * like.size.z, block = 16;
  parallel_for((rows + block - 1) / block, [&](int n) {
    for (int row = n * block; row < std::min(rows, (n + 1) * block); ++row)
      for (Index i{0, row % like.size.y, row / like.size.y}; i.x < like.size.x; ++i.x)
        result[i] = value_at(i);
  });
  return result;
}

/// A box of cubic cells. One that is a single cell thick along z is two-dimensional.
struct Grid {
  Index cells{1};
  double spacing = 1;  ///< m
  Vec3 origin{0};      ///< The box's lowest corner, in m.

  int axes() const { return cells.z == 1 ? 2 : 3; }
  /// The steps to a cell's 4 or 6 neighbours.
  std::span<const Index> sides() const {
    static const Index all[]{-unit(0), unit(0), -unit(1), unit(1), -unit(2), unit(2)};
    return {all, all + 2 * axes()};
  }
  /// `value` at the centre of each cell.
  template <class Value = double>
  Array<Value> centres(Value value = {}) const {
    return {cells, origin + spacing / 2, spacing, std::vector(cells.x * cells.y * cells.z, value)};
  }
  /// Zero on each face across an axis. Face i lies between the cells i − e_a and i.
  Field faces(int a) const {
    return Grid{cells + unit(a), spacing, origin - spacing / 2 * Vec3{unit(a)}}.centres();
  }
};

/// A velocity, in m/s, on a staggered grid (Harlow and Welch 1965): `flow[a]` is its component
/// along axis a, on grid.faces(a). `Flow{grid}` is at rest. In two dimensions `flow[2]` is empty.
struct Flow {
  Grid grid{};
  std::array<Field, 3> parts{grid.faces(0), grid.faces(1),
                             grid.axes() == 3 ? grid.faces(2) : Field{}};
  Field& operator[](int a) { return parts.at(a); }
  const Field& operator[](int a) const { return parts.at(a); }
};

/// Air is whatever is too light or too far off to push back: its pressure is 0.
enum class Kind : int { fluid, solid, air };

struct Cell {
  Kind kind = Kind::fluid;
  Vec3 velocity{0};  ///< Of a solid, in m/s.
};

/// What is in each cell. `Domain{grid}` is full of fluid.
struct Domain {
  Grid grid{};
  Array<Cell> cells = grid.centres<Cell>();
  /// Any cell. All those beyond the grid are solid and still.
  Cell at(Index i) const { return cells.has(i) ? cells[i] : Cell{Kind::solid}; }
  bool is(Kind kind, Index i) const { return at(i).kind == kind; }
  /// Whether neither of the two cells of face `i` across axis `a` is solid.
  bool is_open(int a, Index i) const {
    return !is(Kind::solid, i - unit(a)) && !is(Kind::solid, i);
  }
};

/// Numbers the fluid cells from 0, for the rows of the pressure system: `const Rows rows{domain};`
struct Rows {
  explicit Rows(const Domain& domain) : of{domain.grid.centres(-1)} {
    for (const Index& i : of.indices()) {
      if (!domain.is(Kind::fluid, i)) continue;
      of[i] = static_cast<int>(cells.size());
      cells.push_back(i);
    }
  }
  Array<int> of;             ///< Each cell's row, or −1.
  std::vector<Index> cells;  ///< Each row's cell.
};

/// \name Stage 1: the staggered grid
/// @{

/// The samples round a point: along each axis it lies `share` of the way from `low` to `high`.
struct Stencil {
  Index low, high;
  Vec3 share;
};

/// g is (point − first) / h, kept from 0 to size − 1 along each axis. Then low = ⌊g⌋, share = g −
/// low, and high = low + 1, but at most size − 1. A point may be any distance outside.
Stencil stencil_at(const Field& field, Vec3 point);

/// The field at any point: linear along each axis between the 8 corners of its stencil.
double sample(const Field& field, Vec3 point);

/// Each component, sampled from its own faces. In two dimensions z is 0.
Vec3 velocity_at(const Flow& flow, Vec3 point);

/// What leaves each cell, per volume, in 1/s, on grid.centres().
/// \f[ (\nabla\cdot u)_i = \sum_a \big(u_a[i + e_a] - u_a[i]\big) / h \f]
Field divergence(const Flow& flow);

/// @}
/// \name Stage 2, the first step: update the velocity
/// @{

/// Where the fluid at `point` was `dt` seconds ago, by the midpoint rule. `dt` may be negative.
/// \f[ x - \Delta t\;u\big(x - \tfrac12 \Delta t\,u(x)\big) \f]
Vec3 departure(const Flow& flow, Vec3 point, double dt);

/// Any field, carried along for `dt`: each sample takes the old field's value at its departure.
Field advected(const Field& field, const Flow& flow, double dt);

/// One explicit step of viscosity ν, in m²/s. A neighbour n outside the field counts as q_i.
/// \f[ q_i' = q_i + \frac{\nu\,\Delta t}{h^2} \sum_n (q_n - q_i) \f]
Field diffused(const Field& field, double viscosity, double dt);

/// The longest `dt` at which no weight in that sum is negative, in s: h² / (2 ν axes). ν > 0.
double diffusion_limit(const Grid& grid, double viscosity);

/// Each face gains `dt` times its own component of the acceleration, in m/s², at its position.
/// `acceleration` may be called from several threads.
Flow accelerated(Flow flow, const std::function<Vec3(Vec3)>& acceleration, double dt);

/// @}
/// \name Stage 3, the second step: obstacles
/// @{

/// A rigid shape. Its own point y is at position + orientation · y in the world.
struct Obstacle {
  Field distance;       ///< To its surface, at its own points, in m. Negative inside.
  Vec3 position{0};     ///< m
  Mat3 orientation{1};  ///< A rotation.
  Vec3 velocity{0};     ///< Of its own origin, in m/s.
  Vec3 spin{0};         ///< ω, in the world's axes, in rad/s.
};

/// The obstacle's `distance`, sampled for a point of the world. Beyond its samples it grows no
/// more, so they must reach further from the surface than any clearance that is asked for.
double distance_to(const Obstacle& obstacle, Vec3 point);

/// Each cell whose centre x has a distance below 0 becomes solid, and moves at velocity + ω × (x −
/// position). Other cells are unchanged.
Domain with_obstacle(Domain domain, const Obstacle& obstacle);

enum class Wall : int { no_slip, free_slip };

/// An open face is unchanged. A face with one solid cell takes that solid's component of velocity.
/// A face between two solids is a ghost. Let s be the mean of their components, and m the mean of
/// the open faces among its neighbours in the same field. It becomes 2s − m for `no_slip`, m for
/// `free_slip`, and s if no neighbour is open. So the fluid sticks only to solid cells that are in
/// the grid, and slips along its edge. A wall with fluid on both sides must be two cells thick.
Flow constrained(Flow flow, const Domain& domain, Wall wall);

/// @}
/// \name Stage 4, the third step: the pressure system
/// A p = b has a row for each fluid cell, numbered by Rows. `density` is ρ in kg/m³, and `dt` > 0.
/// @{

struct Entry {
  int row = 0, column = 0;
  double value = 0;
};

struct Matrix {
  int size = 0;                  ///< How many rows it has, and columns. It may be 0.
  std::vector<Entry> entries{};  ///< In any order. Those in one place add up.
};

/// A_rr counts the cell's neighbours that are not solid, and A_rn is −1 for each fluid one n.
Matrix pressure_matrix(const Domain& domain);

/// Lists of rows. They, and the rows in each, come in any order.
using Pockets = std::vector<std::vector<int>>;

/// Each body of fluid cells, joined by faces, of which none shares a face with air. One body may
/// have 250,000 cells.
Pockets sealed_pockets(const Domain& domain);

/// Gives p for a b, each with a number for each row.
using Solver = std::function<std::vector<double>(std::vector<double> b)>;

/// The pressure on grid.centres(), in Pa: p in fluid, and 0 elsewhere. Call `solve` once.
/// \f[ b_r = -\frac{\rho\,h^2}{\Delta t}\,(\nabla\cdot u)_r \f]
Field pressure_of(const Flow& flow, const Domain& domain, const Solver& solve, double density,
                  double dt);

/// Changes the open faces, and no others. `pressure` is 0 in air.
/// \f[ u_a'[i] = u_a[i] - \frac{\Delta t}{\rho\,h}\,\big(p_i - p_{i - e_a}\big) \f]
Flow projected(Flow flow, const Domain& domain, const Field& pressure, double density, double dt);

/// @}
/// \name Stage 5, the third step: solving it
/// The matrix and the pockets are those of stage 4. A pocket makes A
/// singular. So a solver first takes from b, in each pocket, its mean there. Of all the p that then
/// solve A p = b, it gives the one whose mean in each pocket is 0. A solver may be copied, is
/// called many times, and outlives the arguments that it was made from.
/// @{

/// Factorises A once, so that each call is quick, and exact but for rounding. The largest test is
/// of 200 calls on 160 × 160 cells, which is too slow if each call factorises.
Solver factorised(const Matrix& matrix, const Pockets& pockets);

/// For an A that changes at each step: conjugate gradients, or any method that is quick to start.
/// ‖A p − b‖ ≤ 100 · `tolerance` · ‖b‖, so `tolerance` itself, 1e-12 or more, will do for Eigen.
/// The largest test is of 40 × 40 × 40 cells, which is too slow to factorise.
Solver iterated(const Matrix& matrix, const Pockets& pockets, double tolerance);

/// @}
/// \name Stage 6, the fourth step: move the particles
/// `step` is any of lab 04's integrators. Call it once, for all the particles. There may be none.
/// @{

/// Points that go with the flow, dx/dt = u(x), `dt` later. An integrator solves dv/dt = a for any
/// v. So give it each point as a particle's *velocity*, and the flow there as its acceleration.
std::vector<Vec3> carried(std::span<const Vec3> points, const Flow& flow, const Integrator& step,
                          double dt);

/// Particles with inertia, `dt` later. They take about `lag` = τ > 0 seconds to follow the flow.
/// \f[ a = g + \big(u(x) - v\big) / \tau \f]
State blown(const State& particles, const Flow& flow, double lag, Vec3 gravity,
            const Integrator& step, double dt);

/// A point whose distance_to(), φ, is under `clearance` moves by (clearance − φ) n, once. n is the
/// unit vector along the gradient of φ, by central differences along the world's axes, half of the
/// distance's spacing to each side. If that gradient is zero, or φ ≥ clearance, the point stays.
Vec3 pushed_out(const Obstacle& obstacle, Vec3 point, double clearance);

/// @}
/// \name Stage 7, an extension: less blur
/// @{

struct Range {
  double low = 0, high = 0;
};

/// The least and greatest values at the 8 corners of the point's stencil, whatever their weights.
Range range_near(const Field& field, Vec3 point);

/// MacCormack's method (Selle et al. 2008). f is the field q advected by `dt`, and b is f
/// advected by −`dt`. A sample becomes f + (q − b)/2, kept within q's range_near() its departure.
Field maccormack(const Field& field, const Flow& flow, double dt);

/// @}
/// \name Stage 8, an extension: fire and smoke
/// @{

/// The acceleration of gas at `temperature`, among gas at `ambient` > 0, both in K.
/// \f[ a = -g\,(T - T_0) / T_0 \f]
Vec3 buoyancy(double temperature, double ambient, Vec3 gravity);

/// The exact solution of dT/dt = −(T − T₀)/τ after `dt`, where τ = `cooling_time` > 0, in s.
Field cooled(const Field& temperature, double ambient, double cooling_time, double dt);

/// ω = ∇ × u on grid.centres(), in 1/s, by central differences of velocity_at(), h to each side.
Array<Vec3> vorticity(const Flow& flow);

/// The acceleration ε h N × ω at each sample, where ε is `strength`, in 1/s (Fedkiw, Stam and
/// Jensen 2001). N is the unit vector along the gradient of ‖ω‖, by central differences of the
/// nearest() samples on each side. Where that gradient is under 1e-9 / (m·s), it is zero.
Array<Vec3> confinement(const Array<Vec3>& vorticity, double strength);

/// @}
/// \name Stage 9, an extension: water
/// A particle's weight w on a sample is the factor by which sample() there would multiply it.
/// @{

/// Cells that are not solid become fluid if they hold a particle, and else air. A cell holds its
/// lower faces, and not its upper ones. Particles outside the grid are in no cell.
Domain with_water(Domain domain, const State& particles);

/// Σ w over the particles, at each of the samples of `like`, whose values play no part.
Field crowding(const Field& like, const State& particles);

/// Each face gets Σ w v_a / Σ w over the particles, or 0 where Σ w is 0.
Flow flow_of(const Grid& grid, const State& particles);

/// A face with a fluid cell is wet. Any other face becomes the mean of the wet faces among its
/// neighbours in the same field, or is unchanged if there is none. Wet faces are unchanged.
Flow extended(Flow flow, const Domain& domain);

/// Gives particles the grid's new velocity, where `flip` = α is from 0, PIC, to 1, FLIP (Zhu and
/// Bridson 2005). Positions are unchanged.
/// \f[ v' = u_\mathrm{after}(x) + \alpha\,\big(v - u_\mathrm{before}(x)\big) \f]
State gathered(State particles, const Flow& before, const Flow& after, double flip);

/// @}

}  // namespace plab::navier_stokes
#pragma GCC visibility pop
