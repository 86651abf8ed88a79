/// \file
/// Lab 05: particles that look at each other and choose where to go (Reynolds 1987). These are the
/// functions that you write. Later labs find their neighbours with stage 1.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "02_emitters/emitters.hpp"
#include "04_integration/integration.hpp"
#include "core/math.hpp"
#include "core/not_written.hpp"
#include "core/random.hpp"

#pragma GCC visibility push(default)  // Lets the tests and scenes find your functions.
namespace plab::boids {

/// \name Stage 1: a grid
/// Space is cut into cubes, called cells. There is no end of them, so they share a table of
/// buckets (Teschner et al. 2003), and memory grows only with the number of points.
/// Coordinates are finite, of either sign, and less than 10¹⁵ cells from the origin.
/// @{

/// The three whole numbers that name a cell: `.x`, `.y` and `.z`. Compare cells with ==.
using Cell = glm::vec<3, std::int64_t>;

/// Given: the bucket of a cell, from 0 to `buckets` − 1. Two cells may share one, even neighbours.
inline std::size_t bucket_of(const Cell& cell, std::size_t buckets) {
  std::uint64_t hash = static_cast<std::uint64_t>(cell.x) * 0x9e3779b97f4a7c15U +
                       static_cast<std::uint64_t>(cell.y) * 0xbf58476d1ce4e5b9U +
                       static_cast<std::uint64_t>(cell.z) * 0x94d049bb133111ebU;
  hash = (hash ^ (hash >> 32U)) * 0xd6e8feb86659fd93U;
  return (hash >> 32U) * buckets >> 32U;
}

/// One point, as the grid keeps it.
struct Entry {
  Cell cell;
  Vec3 position;          ///< m
  std::size_t index = 0;  ///< In the list that the grid was built from.
};

/// Bucket b holds the entries from `starts[b]` up to but not including `starts[b + 1]`, in any
/// order. So there are `starts.size() − 1` buckets, and the last start is the number of entries.
struct Grid {
  double cell_size = 1;  ///< m
  std::vector<std::size_t> starts{0, 0};
  std::vector<Entry> entries{};
};

/// The cell that holds a point. `cell_size` is s > 0, in m.
/// \f[ (\lfloor x/s \rfloor,\ \lfloor y/s \rfloor,\ \lfloor z/s \rfloor) \f]
Cell cell_of(Vec3 point, double cell_size);

/// A grid with one entry for each of n points, in the bucket of its cell. It has from n to 4n + 1
/// buckets, and at least one. There may be no points, and points may coincide.
Grid build_grid(std::span<const Vec3> points, double cell_size);

/// Empties `found`, and fills it with the index of each point within `radius` ≥ 0 of `centre`:
/// once each, in any order. A point exactly that far away counts, as does one at the centre. Pass
/// the same `found` again and again, and no call but the first few allocates memory.
///
/// Returns the number of candidates, which are the points whose distance it measured. It looks only
/// in the buckets of cells that are at most ⌈radius / cell_size⌉ from the centre's along each axis.
/// So the time grows as the cube of that: keep the radius near the cell size. It keeps nothing
/// between calls, since later labs search one grid from several threads at once.
std::size_t find_near(const Grid& grid, Vec3 centre, double radius,
                      std::vector<std::size_t>& found);

/// @}
/// \name Stage 2: perception
/// @{

struct Boid {
  Vec3 position;          ///< x, in m
  Vec3 heading{1, 0, 0};  ///< h, a unit vector
  double speed = 1;       ///< s ≥ 0, in m/s
};

/// Given: v = s·h, in m/s.
inline Vec3 velocity_of(const Boid& boid) {
  return boid.speed * boid.heading;
}

struct Senses {
  double radius = 1;              ///< How far it sees, in m.
  double field_of_view = 2 * pi;  ///< The whole angle, in rad: half lies each side of the heading.
  std::size_t most = SIZE_MAX;    ///< How many neighbours it can attend to.
};

/// The angle between two vectors of any length, from 0 to π and to within 10⁻⁷ rad, even if they
/// are parallel. It is 0 if either is zero.
double angle_between(Vec3 a, Vec3 b);

/// Whether `point` is at most `radius` away, and at most half the field of view from the heading.
/// A boid sees its own position. A field of 2π has no blind spot at all.
bool sees(const Boid& boid, const Senses& senses, Vec3 point);

/// The indices of the other boids that `flock[i]` sees, nearest first, and no more than `most` of
/// them. Of two equally near, the lower index comes first. `grid` was built from the flock's
/// positions, with any cell size: search it, and not the whole flock.
std::vector<std::size_t> neighbours(std::span<const Boid> flock, std::size_t i,
                                    const Senses& senses, const Grid& grid);

/// @}
/// \name Stage 3: three rules
/// Each rule looks at the n boids that `self` has `seen`, and gives zero if there are none.
/// @{

/// Away from each, and most from the nearest, in 1/m. One at `self`'s own position adds nothing.
/// \f[ \sum_j \frac{x - x_j}{\lVert x - x_j\rVert^2} \f]
Vec3 separation(const Boid& self, std::span<const Boid> seen);

/// The change that would match their mean velocity, in m/s.
/// \f[ \frac1n \sum_j v_j - v \f]
Vec3 alignment(const Boid& self, std::span<const Boid> seen);

/// The way to their centre, in m.
/// \f[ \frac1n \sum_j x_j - x \f]
Vec3 cohesion(const Boid& self, std::span<const Boid> seen);

/// Adds up accelerations in order, each of which spends its own length from `budget` ≥ 0, in m/s².
/// The first that does not fit is shortened to what is left, and the rest get nothing. Any request
/// may be zero.
Vec3 prioritise(std::span<const Vec3> requests, double budget);

/// @}
/// \name Stage 4: motion
/// @{

/// The unit vector `heading`, turned the shortest way towards `wanted` by `max_angle` ≥ 0 rad, or
/// less if that gets it there. `wanted` has any length. If it is zero there is no turn, and if it
/// is straight behind, a turn to any side will do.
Vec3 turn_towards(Vec3 heading, Vec3 wanted, double max_angle);

/// The unit vector `heading`, turned by chance. Draw a vector g at right angles to it, whose two
/// components are independent Gaussians with mean 0 and this `deviation` ≥ 0, in rad. Turn that way
/// by the angle ‖g‖. Take all your chance from `random`.
/// \f[ h' = h\cos\lVert g\rVert + \frac{g}{\lVert g\rVert}\sin\lVert g\rVert \f]
Vec3 wander(Vec3 heading, double deviation, Random& random);

struct Limits {
  double min_speed = 1;  ///< m/s
  double max_speed = 1;  ///< m/s. If it equals min_speed, the speed is constant.
  double turn_rate = 1;  ///< ω, the fastest that it can steer, in rad/s
  double whim = 0;       ///< σ, how much it wanders, in rad/√s
};

/// The boid `dt` ≥ 0 seconds later. It wants the velocity w = v + a·dt, and does these in order:
/// 1. Its speed becomes ‖w‖, kept within the limits.
/// 2. It turns towards w, by at most ω·dt.
/// 3. It wanders, with the deviation σ·√dt.
/// 4. It moves for `dt` at its new velocity.
Boid advance(const Boid& boid, Vec3 acceleration, const Limits& limits, double dt, Random& random);

/// @}
/// \name Stage 5: a flock
/// @{

/// What turns each rule into an acceleration.
struct Weights {
  double separation = 1;  ///< m²/s²
  double alignment = 1;   ///< 1/s
  double cohesion = 1;    ///< 1/s²
};

struct Species {
  Senses senses;  ///< Its radius is above 0.
  Weights weights;
  Limits limits;
  double budget = 10;  ///< The most acceleration that it can spend, in m/s².
};

/// What the world asks of one boid, in m/s².
struct Errand {
  Vec3 urgent{0};  ///< Such as to miss a rock.
  Vec3 casual{0};  ///< Such as to go home.
};

/// The flock `dt` seconds later, in the same order. It may be empty, and has one errand for each
/// boid. All decide from the flock as it is now, before any moves. Each applies the three rules to
/// its neighbours(), and advances with what prioritise() makes of these, in order: its urgent
/// errand; separation, alignment and cohesion, each times its weight; its casual errand.
/// There may be 20,000 boids, so build one grid for the whole step.
std::vector<Boid> step_flock(std::span<const Boid> flock, const Species& species,
                             std::span<const Errand> errands, double dt, Random& random);

/// How far the n boids head one way, from 0 to 1. It is 0 for no boids.
/// \f[ p = \frac1n \Big\lVert \sum_i h_i \Big\rVert \f]
double polarisation(std::span<const Boid> flock);

/// How far they circle their centre c, the mean of their positions, from 0 to 1. A boid at c adds
/// nothing to the sum, and no boids give 0.
/// \f[ m = \frac1n \Big\lVert \sum_i \frac{x_i - c}{\lVert x_i - c\rVert} \times h_i \Big\rVert \f]
double rotation(std::span<const Boid> flock);

/// @}
/// \name Stage 6: looking ahead
/// The results have no unit, and a length from 0 to 1 that says how urgent they are.
/// @{

using integration::Ball;
using integration::Hit;
using integration::Obstacles;

/// The earliest integration::hit_ball() of a path on any of the balls, each of which is first made
/// `margin` ≥ 0 metres larger in radius. They come in any order, and there may be none.
std::optional<Hit> first_hit(std::span<const Ball> balls, double margin, Vec3 from, Vec3 to);

/// Asks `obstacles` about the path that the boid would fly in the next `horizon` seconds, and gives
/// zero if it is clear. For a hit with the normal n, it steers along the part of n that lies across
/// the heading. Head on, where ‖t‖ < 10⁻⁹, any unit vector across the heading stands for t / ‖t‖.
/// \f[ (1 - \mathrm{share})\,\frac{t}{\lVert t\rVert}, \qquad t = n - (n\cdot h)\,h \f]
Vec3 avoid(const Boid& boid, const Obstacles& obstacles, double horizon);

/// The time, from 0 to `horizon` seconds, at which two boids that keep their velocities are
/// nearest. It is 0 if they have the same velocity.
double closest_approach(const Boid& a, const Boid& b, double horizon);

/// Away from where the threat will pass. Let d go from the threat to `self`, both as they will be
/// at their closest_approach(). The result is zero if ‖d‖ is `range` > 0 metres or more. If
/// ‖d‖ < 10⁻⁹ m, it is any unit vector across the threat's heading.
/// \f[ \Big(1 - \frac{\lVert d\rVert}{\mathrm{range}}\Big)\,\frac{d}{\lVert d\rVert} \f]
Vec3 flee(const Boid& self, const Boid& threat, double horizon, double range);

/// @}
/// \name Stage 7: banking and flapping
/// A model's beak points along its own x, its back along y, and its right wing along z. The columns
/// of a frame say where those three point in the world: forward, up and right = forward × up.
/// @{

/// The frame that faces along the unit `heading` with its wings level and its back to the sky.
/// Within 10⁻⁹ rad of straight up or down, any frame that faces along the heading will do.
Mat3 level_frame(Vec3 heading);

/// The roll, in rad from −π to π, that points the back along the part of the lift that lies across
/// the heading. The lift must give the `acceleration` a, and carry the weight too: `gravity` is its
/// size g ≥ 0, in m/s². A positive roll lowers the right wing. With u and r from level_frame():
/// \f[ \beta = \operatorname{atan2}(l\cdot r,\ l\cdot u), \qquad l = a + (0, g, 0) \f]
double bank_angle(Vec3 heading, Vec3 acceleration, double gravity);

/// level_frame(), rolled round the heading by `bank` rad.
Mat3 orientation(Vec3 heading, double bank);

/// Where a `point` of a model goes as its wings rise by `angle` rad. Each wing turns round its own
/// hinge, the line along x at y = 0 and z = ±`hinge`, where `hinge` ≥ 0. The body between the
/// hinges, where |z| ≤ `hinge`, stays as it is.
Vec3 flap(Vec3 point, double hinge, double angle);

/// @}
/// \name Stage 8, an extension: zones
/// The model of Couzin, Krause, James, Ruxton and Franks (2002). Each zone is a shell round the one
/// before, and includes its inner edge but not its outer one. Lengths are in m.
/// @{

struct Zones {
  double repulsion = 1;              ///< The radius of the first zone, above 0.
  double orientation = 0;            ///< The width of the second.
  double attraction = 14;            ///< The width of the third.
  double field_of_view = 1.5 * pi;   ///< As in Senses. The first zone has no blind spot.
  double turn_rate = 40 * pi / 180;  ///< rad/s
  double noise = 0.05;               ///< The deviation of wander() in each step, in rad.
};

/// The unit vector along which `flock[i]` wants to go. Let uⱼ be the unit vector towards boid j,
/// and leave out every boid at i's own position, and so i itself.
/// - If any is in the first zone, it is along −Σ uⱼ over those, and nothing else counts.
/// - If not, it is along Σ hⱼ + Σ uⱼ, where the first sum is over those that it sees in the second
///   zone, and the other over those that it sees in the third. So each has one vote.
///
/// If that vector is shorter than 10⁻⁹, the boid wants its own heading. Groups are small and see
/// far, so use no grid.
Vec3 zone_direction(std::span<const Boid> flock, std::size_t i, const Zones& zones);

/// The flock `dt` seconds later. All decide before any moves. Each passes its zone_direction()
/// through wander(), turns towards the result by at most turn_rate·dt, and then moves along its new
/// heading. Its speed never changes.
std::vector<Boid> zone_step(std::span<const Boid> flock, const Zones& zones, double dt,
                            Random& random);

/// @}

}  // namespace plab::boids
#pragma GCC visibility pop
