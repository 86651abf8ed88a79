/// \file
/// Lab 01: particles whose whole future is a formula. These are the functions that you write.
///
/// The floor is the plane y = 0, and y points up. Every answer is exact: no function here takes
/// small time steps.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/math.hpp"
#include "core/not_written.hpp"

#pragma GCC visibility push(default)  // Lets the tests and scenes find your functions.
namespace plab::bouncing {

/// \name Stage 0: warm-up
/// @{

/// How fast a particle moves, in m/s: the length of its velocity.
/// \f[ \lVert v\rVert = \sqrt{v_x^2 + v_y^2 + v_z^2} \f]
double speed(Vec3 velocity);

/// The point that is `share` of the way from `a` to `b`: `a` at 0, and `b` at 1.
Vec3 point_between(Vec3 a, Vec3 b, double share);

/// The mean of some points. The mean of no points is (0, 0, 0).
Vec3 centre_of(std::span<const Vec3> points);

/// @}
/// \name Stage 1: free fall
/// @{

/// Where a particle is and how it moves, at one instant.
struct State {
  Vec3 position;  ///< m
  Vec3 velocity;  ///< m/s
};

/// The position `t` seconds after `start`, under a constant acceleration `gravity` in m/s² that may
/// point anywhere. There is no floor yet, and `t` may be negative.
/// \f[ p(t) = \tfrac12 g\,t^2 + v_0\,t + p_0 \f]
Vec3 free_fall_position(const State& start, Vec3 gravity, double t);

/// The velocity at the same time: the derivative of free_fall_position().
Vec3 free_fall_velocity(const State& start, Vec3 gravity, double t);

/// The velocity with which to throw a particle from `from`, so that it is at `to` after `duration`
/// seconds of free fall. `duration` is positive.
Vec3 launch_velocity(Vec3 from, Vec3 to, Vec3 gravity, double duration);

/// @}
/// \name Stage 2: impact
/// From here on gravity is (0, −g, 0), with g > 0 in m/s². A state is that of a ball's centre, and
/// the ball starts on or above the floor: y ≥ radius.
/// @{

struct Ball {
  double radius = 0.1;       ///< m
  double restitution = 0.7;  ///< e, the share of its vertical speed that a bounce keeps. 0 ≤ e < 1.
  double slip = 0.9;  ///< s, the share of its horizontal velocity that it keeps. 0 ≤ s ≤ 1.
};

/// The seconds until the ball comes down on the floor: the later root of
/// \f[ y_0 + v_y\,t - \tfrac12 g\,t^2 = r \f]
/// So a ball on the floor hits it at once, at t = 0, unless it is moving up.
double impact_time(const State& start, const Ball& ball, double g);

/// The ball's state as it reaches the floor, just before it bounces.
State impact_state(const State& start, const Ball& ball, double g);

/// The velocity just after a bounce, from that just before it.
/// \f[ v' = (s\,v_x,\; -e\,v_y,\; s\,v_z) \f]
Vec3 rebound_velocity(Vec3 velocity, const Ball& ball);

/// @}
/// \name Stage 3: bounces
/// @{

/// The seconds from `start` until the last of the ball's infinitely many bounces. With the first
/// impact at t₁, and an upward speed u just after it,
/// \f[ t_\infty = t_1 + \frac{2u}{g}\,(1 + e + e^2 + \dots) \f]
double rest_time(const State& start, const Ball& ball, double g);

/// Where the ball's centre is at rest_time().
Vec3 rest_position(const State& start, const Ball& ball, double g);

/// The ball's state `t` ≥ 0 seconds after `start`, through any number of bounces. From rest_time()
/// on it lies at rest_position(), with no velocity. At the very instant of a bounce, either
/// velocity will do.
State bouncing_state(const State& start, const Ball& ball, double g, double t);

/// @}
/// \name Stage 4: lifetimes
/// @{

/// When particle `index` of `count` is first born, in s. Births are evenly spread over one
/// lifetime, starting with particle 0 at time 0, so that a fountain flows steadily.
double first_birth(int index, int count, double lifetime);

struct Life {
  int generation = 0;  ///< How many times the particle has been reborn.
  double age = 0;      ///< Seconds since its latest birth. 0 ≤ age < lifetime.
};

/// The life at time `t` of a particle that is first born at time `birth`, and reborn each time
/// that its age reaches `lifetime`. Before `birth` it has none. Within rounding of a rebirth,
/// either life will do, as long as generation and age tell of the same one.
std::optional<Life> life_at(double birth, double lifetime, double t);

/// How much is left of a particle: 1 for most of its life, then falling in a straight line to 0
/// over the last `fade_time` > 0 seconds of it. Past its lifetime, 0.
double presence(double age, double lifetime, double fade_time);

/// @}
/// \name Stage 5: the impact shadow
/// @{

/// The space between the floor and the lowest point of a ball, in m. 0 if it has sunk in.
double floor_gap(Vec3 centre, double radius);

/// A dark disc on the floor.
struct Shadow {
  Vec3 centre;          ///< m
  double radius = 0;    ///< m
  double darkness = 0;  ///< From 0, invisible, to 1, black.
};

/// The shadow straight below a ball. Its radius R is the ball's r, plus `spread` for each metre of
/// gap. It blocks as much light at any height, so its darkness is inversely proportional to its
/// area, and is 1 when the ball touches the floor.
/// \f[ R = r + \mathrm{spread}\cdot\mathrm{gap}, \qquad \mathrm{darkness}\cdot\pi R^2 = \pi r^2 \f]
Shadow impact_shadow(Vec3 centre, double radius, double spread);

/// @}
/// \name Stage 6: recovering a throw
/// @{

/// One flash of a strobe photograph.
struct Sample {
  double time = 0;  ///< s
  Vec3 position;    ///< m
};

/// The state at time 0 of the free fall that best fits `samples`: the one with the least sum of
/// squared distances to them. There are at least two, at different times, in any order, and they
/// may be noisy.
State fit_launch(std::span<const Sample> samples, Vec3 gravity);

/// The y of each sample that is higher than the one before it and no lower than the one after it,
/// in m and in order. `samples` are in order of time, and may be none. The first and the last are
/// never peaks.
std::vector<double> peak_heights(std::span<const Sample> samples);

/// The restitution of a ball of this `radius`, from the y of its centre at two or more successive
/// peaks. Use the first and the last: each bounce between them multiplies the gap under the ball
/// by e².
double restitution_from_peaks(std::span<const double> peaks, double radius);

/// @}
/// \name Stage 7, an extension: motions that are not physics
/// @{

struct Bubble {
  Vec3 start;               ///< m
  double rise_speed = 0.5;  ///< c, in m/s
  double sway = 0.1;        ///< A, in m
  double frequency = 1;     ///< f, in sways a second
};

/// A bubble that rises steadily, and sways along x.
/// \f[ p(t) = p_0 + (A\sin 2\pi f t,\; c\,t,\; 0) \f]
Vec3 bubble_position(const Bubble& bubble, double t);

struct Spiral {
  Vec3 centre;              ///< The foot of its upright axis, in m.
  double radius = 1;        ///< Its distance from the axis at t = 0, in m.
  double growth = 0;        ///< How fast that distance grows, in m/s.
  double frequency = 1;     ///< Turns a second.
  double rise_speed = 0.5;  ///< m/s
};

/// A point that starts on the +x side of the axis, level with `centre`, and turns towards +z.
Vec3 spiral_position(const Spiral& spiral, double t);

/// A motion of your own, for t from 0 to 10 s. It begins at `start`, makes no jumps, never goes
/// faster than 50 m/s, and stays within 5 m of `start` but gets at least 0.5 m from it. It is no
/// free fall: its acceleration is not constant.
Vec3 own_position(Vec3 start, double t);

/// @}

}  // namespace plab::bouncing
#pragma GCC visibility pop
