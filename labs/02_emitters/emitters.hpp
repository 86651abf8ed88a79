/// \file
/// Lab 02: where particles come from, and what becomes of them. These are the functions that you
/// write.
///
/// Take all your chance from `random`: `random.uniform()` is a number ρ in [0, 1), which may be
/// exactly 0. Any method and any number of draws will do, if the results are distributed as stated,
/// and each is independent of those before. Keep nothing from one call to the next.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <vector>

#include "01_bouncing/bouncing.hpp"
#include "core/math.hpp"
#include "core/not_written.hpp"
#include "core/random.hpp"
#include "geometry/mesh.hpp"

#pragma GCC visibility push(default)  // Lets the tests and scenes find your functions.
namespace plab::emitters {

/// \name Stage 1: births
/// A `rate` ≥ 0 is in births a second, and a step lasts `dt` ≥ 0 seconds. Births fall anywhere in a
/// step, so each is given as its age at the step's end, in s, with the oldest first.
/// @{

/// The births of one step, evenly spaced in time. `owed`, from 0 up to but not including 1, is the
/// part of a particle that earlier steps left over. It grows at `rate`, and each time that it
/// reaches 1 a particle is born and it drops by 1. Leave it as it is at the step's end.
/// A birth within rounding of the step's end may fall in this step or the next, but not in both.
std::vector<double> steady_births(double& owed, double rate, double dt);

/// The seconds until the next of some events that come at random, `rate` > 0 a second on average.
/// \f[ P(T \le t) = 1 - e^{-\mathrm{rate}\cdot t} \f]
double waiting_time(double rate, Random& random);

/// The births of one step, where the step's start and each birth are followed by a waiting_time().
/// This is a Poisson process. At a rate of 0 there are none.
std::vector<double> random_births(double rate, double dt, Random& random);

/// @}
/// \name Stage 2: discs
/// @{

/// Turns two numbers from 0 to 1 into a velocity near `mean`, in m/s. `spread` is (Δvx, Δvy).
/// \f[ v = v_0 + \rho_1\,(\Delta v_x \cos 2\pi\rho_2,\; \Delta v_y \sin 2\pi\rho_2) \f]
Vec2 polar_velocity(Vec2 mean, Vec2 spread, double rho1, double rho2);

/// A point spread evenly over the area of an ellipse, whose half-widths along x and y are `radii`.
/// Either may be 0.
Vec2 in_ellipse(Vec2 centre, Vec2 radii, Random& random);

/// A point spread evenly over the area between two circles round (0, 0). 0 ≤ inner < outer.
Vec2 in_ring(double inner, double outer, Random& random);

/// @}
/// \name Stage 3: directions
/// Every direction, axis and normal, given or returned, is a unit vector.
/// @{

/// A direction spread evenly over the sphere.
Vec3 on_sphere(Random& random);

/// A point spread evenly through the ball of this `radius` ≥ 0 round (0, 0, 0).
Vec3 in_ball(double radius, Random& random);

struct Basis {
  Vec3 u, v;
};

/// Any two unit vectors at right angles to `axis` and to each other, with u × v = axis.
Basis basis_around(Vec3 axis);

/// A direction spread evenly over the part of the sphere within `half_angle` of `axis`. The angle
/// is in radians: 0 gives the axis itself, π/2 a hemisphere, and π the whole sphere.
Vec3 in_cone(Vec3 axis, double half_angle, Random& random);

/// A direction on the side that `normal` points to, whose density is proportional to the cosine of
/// its angle θ from the normal: the way that light leaves a matt surface, and vapour a liquid.
/// \f[ P(\theta \le a) = \sin^2 a \f]
Vec3 cosine_direction(Vec3 normal, Random& random);

/// @}
/// \name Stage 4: laws
/// @{

/// A number from the bell curve with this mean, and this standard `deviation` ≥ 0.
double gaussian(double mean, double deviation, Random& random);

enum class Law : int {
  constant,     ///< Always the mean.
  uniform,      ///< Anywhere from mean − spread to mean + spread.
  gaussian,     ///< The spread is the standard deviation.
  exponential,  ///< A waiting time with this mean > 0. The spread is not used.
  /// A number whose logarithm is Gaussian. The mean m > 0 and the standard deviation s, which is
  /// the spread, are those of the number itself. Those of its logarithm are μ and σ:
  /// \f[ \sigma^2 = \ln(1 + s^2/m^2), \qquad \mu = \ln m - \sigma^2/2 \f]
  log_normal,
};

/// How one property varies from particle to particle. `{3}` is always 3.
struct Distribution {
  double mean = 0;
  double spread = 0;  ///< ≥ 0
  Law law = Law::uniform;
  /// Limits, which count as inside. At least one value of the law in a hundred lies within them.
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();
};

/// A value of the law. One outside the limits is thrown away, and another drawn in its place.
double sample(const Distribution& distribution, Random& random);

/// @}
/// \name Stage 5: surfaces
/// @{

/// The weights (α, β, γ) of a point αa + βb + γc spread evenly over any triangle abc. None is
/// negative, and they add up to 1.
Vec3 triangle_weights(Random& random);

/// For each face of a mesh, its area plus those of all the faces before it, in m².
std::vector<double> running_areas(const Mesh& mesh);

/// An index into `totals`, which are running totals of weights ≥ 0, chosen with a chance in
/// proportion to its own weight. The last total is positive. A weight of 0 is never chosen.
std::size_t pick(std::span<const double> totals, Random& random);

struct SurfacePoint {
  Vec3 position;         ///< m
  Vec3 normal;           ///< The face's: the unit vector along (b − a) × (c − a).
  std::size_t face = 0;  ///< Index into the mesh's faces.
  Vec3 weights;          ///< Of the face's corners a, b and c, which give the position.
};

/// A point spread evenly over a face that is picked by `totals`, of which each face has one. With
/// running_areas() that is evenly over the whole mesh. A face with no area has no weight.
SurfacePoint on_mesh(const Mesh& mesh, std::span<const double> totals, Random& random);

/// @}
/// \name Stage 6: particles
/// @{

struct Particle {
  Vec3 position;         ///< m
  Vec3 velocity;         ///< m/s
  double mass = 1;       ///< kg
  double radius = 0.01;  ///< m
  Vec3 color{1};         ///< Red, green and blue, each from 0 to 1.
  double opacity = 1;    ///< 1 minus its transparency.
  double age = 0;        ///< s
  double lifetime = 1;   ///< s. It is alive while age < lifetime.
  std::size_t kind = 0;  ///< Stage 8: which species it is of.
  double owed = 0;       ///< Stage 8: for the steady_births() of its trail.
  std::uint32_t id = 0;  ///< For a scene to tell particles apart. It is 0 at every birth.
};

struct Emitter {
  Vec3 position;          ///< m
  double size = 0;        ///< Births are spread evenly through the ball of this radius, in m.
  Vec3 velocity;          ///< The emitter's own, in m/s, which every particle gets as well.
  Vec3 axis{0, 1, 0};     ///< Particles are thrown evenly into the cone round this unit vector,
  double half_angle = 0;  ///< with this half-angle in radians,
  Distribution speed{1};  ///< and at this speed, in m/s.
  Distribution mass{1};
  Distribution radius{0.01};
  Distribution opacity{1};
  Distribution lifetime{1};  ///< Always positive.
  Vec3 color{1};             ///< Colours are spread evenly along the line from this one
  Vec3 second_color{1};      ///< to this one.
};

/// Moves a particle on by `dt` ≥ 0 seconds: `motion(particle, dt)`. It sets the position and the
/// velocity, and leaves the age to you. A scene supplies it, so any physics can be plugged in.
using Motion = std::function<void(Particle& particle, double dt)>;

/// A particle at its birth. Its place, direction, colour and every Distribution are drawn
/// independently. Its age, kind, owed and id are 0.
Particle spawn(const Emitter& emitter, Random& random);

/// Moves and ages every particle by `dt`, and removes those that are then dead. The others may end
/// up in any order.
void advance_all(std::vector<Particle>& particles, const Motion& motion, double dt);

/// Appends a particle for each of the `ages` of stage 1, in order, already moved and aged that far.
/// One that would be dead by then is left out.
void emit(std::vector<Particle>& particles, const Emitter& emitter, std::span<const double> ages,
          const Motion& motion, Random& random);

/// A living particle `dt` later, where it is spawned afresh at the instant of each death. A long
/// step may hold several lives.
Particle recycled(Particle particle, const Emitter& emitter, const Motion& motion, double dt,
                  Random& random);

/// @}
/// \name Stage 7: ageing
/// A curve is a list of keys in order of `share`, joined by straight lines. Before the first key
/// and after the last it is level. Keys at one share make a jump, and at that very share the last
/// of them counts. A curve with no keys is 1 everywhere.
/// @{

struct Key {
  double share = 0;  ///< Of a life: 0 at birth, and 1 at death.
  double value = 1;
};

struct ColorKey {
  double share = 0;
  Vec3 value{1};
};

double value_at(std::span<const Key> curve, double share);

Vec3 color_at(std::span<const ColorKey> curve, double share);

/// Factors on the values that a particle was born with.
struct Ageing {
  std::vector<Key> radius{};
  std::vector<Key> opacity{};
  std::vector<ColorKey> color{};  ///< Multiplies red, green and blue, each by its own factor.
};

/// The particle as it is drawn: its radius, opacity and colour, each times its curve at
/// age / lifetime. All else is unchanged.
Particle appearance(Particle particle, const Ageing& ageing);

/// @}
/// \name Stage 8: cascades
/// A particle of kind k is of `species[k]`, and may itself be an emitter.
/// @{

struct Species {
  Emitter emitter;             ///< How it is born. The position is counted from its parent's.
  double inheritance = 1;      ///< The share of its parent's velocity that it gets as well.
  std::size_t trail_kind = 0;  ///< While it lives it gives steady_births() to this kind,
  double trail_rate = 0;       ///< so many a second.
  std::size_t burst_kind = 0;  ///< At the instant of its death it gives birth to this kind,
  int burst_count = 0;         ///< so many.
};

/// A particle of this `kind`, spawned where `parent` is now.
Particle child_of(const Particle& parent, std::span<const Species> species, std::size_t kind,
                  Random& random);

/// Lets a living particle live for `dt`, and appends to `alive`, in any order, all of its family
/// that are alive at the end: itself, its children, their children, and so on. Each child is born
/// of its parent as that was at the instant of the birth, and lives through the rest of the step.
void live(Particle particle, std::span<const Species> species, const Motion& motion, double dt,
          Random& random, std::vector<Particle>& alive);

/// @}
/// \name Stage 9, an extension: plants
/// @{

/// A particle in free fall whose whole path is drawn, as a blade of grass or a branch.
struct Shoot {
  bouncing::State start;  ///< Its velocity is never zero along the path.
  Vec3 bend;              ///< Its constant acceleration, in m/s².
  double duration = 1;    ///< s
  double radius = 0.01;   ///< At the start, in m.
  double taper = 1;       ///< The share of that radius which it loses, steadily, by the end.
  int level = 0;          ///< How many branchings it is from the trunk.
};

struct Knot {
  Vec3 position;      ///< m
  double radius = 0;  ///< m
};

/// The `segments` + 1 knots of a shoot at even times, from its start to its end. `segments` ≥ 1.
std::vector<Knot> trail(const Shoot& shoot, int segments);

/// How a kind of tree branches.
struct Habit {
  int branches = 3;         ///< From each shoot.
  double bare = 0.3;        ///< The first share of a shoot's duration, which has no branches.
  Distribution angle{0.7};  ///< Between a branch and its parent, in radians from 0 to π.
  double shrink = 0.6;
};

/// A branch that starts on `parent`, at a time spread evenly over the part that is not bare. It
/// leaves at the habit's angle to the parent's velocity there, to any side alike, at the speed
/// that the parent started with. Its duration is `shrink` times the parent's, and its radius
/// `shrink` times the parent's at that place. It has the same bend and taper, and the next level.
Shoot branch_of(const Shoot& parent, const Habit& habit, Random& random);

/// The trunk, its branches, theirs, and so on for `depth` ≥ 0 branchings, in any order.
std::vector<Shoot> grow(const Shoot& trunk, const Habit& habit, int depth, Random& random);

/// @}

}  // namespace plab::emitters
#pragma GCC visibility pop
