/// \file
/// Lab 13: particles that carry the weather to a surface, and age it (γ-ton tracing: Chen and
/// others 2005). These are the functions that you write.
///
/// Every normal, axis, direction and heading is a unit vector. Take all your chance from `random`:
/// any method will do, if the results are distributed as stated. Keep nothing from one call to the
/// next, since the scenes trace on several threads at once.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "01_bouncing/bouncing.hpp"
#include "02_emitters/emitters.hpp"
#include "05_boids/boids.hpp"
#include "core/math.hpp"
#include "core/not_written.hpp"
#include "core/random.hpp"
#include "geometry/mesh.hpp"

#pragma GCC visibility push(default)  // Lets the tests and scenes find your functions.
namespace plab::weathering {

using bouncing::State;

/// All that a γ-ton can carry or a surface can hold. Use one as an index: `amounts[rust]`.
enum Substance : std::size_t {
  humidity,
  dirt,
  heat,
  light,
  metal,
  rust,
  patina,
  moss,
  fungus,
  stone,
  sand
};
inline constexpr std::size_t substance_count = 11;

/// How much there is of each, ≥ 0. A γ-ton and a surfel count in the same unit.
using Amounts = std::array<double, substance_count>;

/// The γ-reflectance: by how much a hit lowers each of a γ-ton's chances. Each is from 0 to 1.
struct Reflectance {
  double straight = 0;   ///< Δs
  double parabolic = 0;  ///< Δp
  double flow = 0;       ///< Δf
};

/// \name Stage 1: surfels
/// The weather is kept on points, so it does not depend on how a model is cut into triangles. Two
/// normals *agree* if their dot product is above 0. The two sides of a thin plate do not.
/// @{

struct Surfel {
  emitters::SurfacePoint point{};  ///< Its position, normal, face and weights.
  Amounts amounts{};
  Reflectance bare{};         ///< When it was new.
  Reflectance reflectance{};  ///< Now.
};

/// The indices of the points that are kept, in rising order. Go through them in order, and keep
/// each unless one that is already *kept* is within `spacing` > 0 m, and their normals agree.
/// Exactly that far counts as within. There may be 200,000, so do not try every pair.
std::vector<std::size_t> thinned(std::span<const emitters::SurfacePoint> points, double spacing);

/// A surfel at each point that thinned() keeps, of ⌈4A / spacing²⌉ that are spread evenly at random
/// over the mesh's area A. All but its `point` is zero. Faces may have no area, and a mesh with
/// none at all has no surfels.
std::vector<Surfel> scatter(const Mesh& mesh, double spacing, Random& random);

/// Surfels, ready to be searched.
struct Skin {
  std::vector<Surfel> surfels;
  boids::Grid grid;  ///< Of their positions, in order.
  double reach = 1;  ///< R > 0, in m.
};

/// The index of the nearest surfel that is within the reach of `position`, and whose normal agrees
/// with `normal`, if there is one. Of several that are equally near, the lowest index.
std::optional<std::size_t> nearest_surfel(const Skin& skin, Vec3 position, Vec3 normal);

/// @}
/// \name Stage 2: sources
/// @{

/// Where a γ-ton starts, in m, and which way it flies.
struct Ray {
  Vec3 origin, direction;
};

/// The directions within `half_angle` of `axis`, in rad from 0 to π. γ-tons *travel* along them.
struct Cone {
  Vec3 axis{0, -1, 0};
  double half_angle = pi / 2;
};

/// From `position`, in a direction spread evenly over the cone.
Ray from_point(Vec3 position, const Cone& cone, Random& random);

/// From a point spread evenly over the parallelogram corner + αu + βv, with α and β from 0 to 1.
/// The direction is lab 02's cosine_direction() round u × v, which is not zero.
Ray from_area(Vec3 corner, Vec3 u, Vec3 v, Random& random);

/// From a distant sky, at all that lies in the ball of this `radius` > 0 round `centre`. The
/// direction d is spread evenly over the cone. The origin is spread evenly over the disc of that
/// radius which is at right angles to d, and whose middle is centre − radius·d.
Ray from_sky(Vec3 centre, double radius, const Cone& cone, Random& random);

/// @}
/// \name Stage 3: chances
/// @{

/// The probabilities of what a γ-ton does next. None is negative, and their sum is at most 1. With
/// what is left, it settles.
struct Chances {
  double straight = 0;   ///< kₛ
  double parabolic = 0;  ///< kₚ
  double flow = 0;       ///< k_f
};

enum class Motion : int { straight, parabolic, flow, settled };

/// The chances after a hit.
/// \f[ k_s' = \max(k_s - \Delta_s, 0), \qquad k_p' = \max(k_p - \Delta_p, 0) \f]
/// \f[ k_f' = \min\big(\max(k_f + k_p' - \Delta_f, 0),\ 1 - k_s' - k_p'\big) \f]
/// The min is **the clamp**: without it the sum could pass 1. Flow alone gives way.
Chances after_hit(const Chances& chances, const Reflectance& reflectance);

/// One of the four, with these chances. One whose chance is 0 is never drawn.
Motion draw_motion(const Chances& chances, Random& random);

/// The mean number of hits of a γ-ton that starts with these chances, in a closed room with this
/// reflectance all over. It always makes a first hit. At each, its chances are lowered, and *then*
/// it draws its motion. At hit number `most_hits` ≥ 1 it settles, whatever its chances.
double mean_hits(Chances chances, const Reflectance& reflectance, int most_hits);

/// @}
/// \name Stage 4: flight
/// @{

struct Hit {
  Vec3 position;  ///< p, in m
  Vec3 normal;    ///< n, on the side that was hit.
  Vec3 lean{0};   ///< How grooves too fine for the mesh pull water aside there. Of any length.
};

/// What a γ-ton moves through. A scene supplies it. Every number in it is above 0, unless it says
/// otherwise.
struct World {
  /// The first place at which the segment meets a surface, if it does. In the scenes this asks
  /// Embree, and it is all that you can know of the model.
  std::function<std::optional<Hit>(Vec3 from, Vec3 to)> cast;
  Vec3 gravity{0, -9.81, 0};  ///< g, in m/s². It may point anywhere. ĝ is its unit vector.
  double range = 20;          ///< Of a straight flight, in m.
  double lift = 0.001;        ///< ε, in m. A cast from on a surface might hit that very surface.
  double speed = 1;           ///< Of a rebound, in m/s.
  double chord_time = 0.04;   ///< τ, in s.
  int chords = 25;            ///< In a parabolic flight, at most.
  double stride = 0.02;       ///< s, one step of a flow, in m.
  double wander = 0;          ///< w ≥ 0, the part that chance has in a flow's heading.
  double cling = 0.8;         ///< Water drips from where n·ĝ is above this. From 0 to 1.
  int most_hits = 100;        ///< **The cap**: with no chance of settling, a path would never end.
};

/// What a ray hits within the world's range of its origin.
std::optional<Hit> fly_straight(const World& world, const Ray& ray);

/// What a γ-ton in free fall hits first. Its path is taken as chords, which join its exact
/// positions at the times 0, τ, 2τ and so on. After `chords` of them it is lost.
std::optional<Hit> fly_parabola(const World& world, const State& start);

/// How a γ-ton takes off from a hit: from p + εn, at the world's speed, in a cosine_direction()
/// round n.
State rebound(const World& world, const Hit& hit, Random& random);

/// @}
/// \name Stage 5: flow
/// @{

/// The way that water runs: along the part of ĝ + lean + w·u that lies in the surface, where u is
/// spread evenly over the unit sphere. If that part is shorter than 10⁻⁹, there is none.
std::optional<Vec3> flow_heading(const World& world, const Hit& at, Random& random);

/// One stride along the surface, by a `heading` t that lies in it. It feels its way along
/// \f[ a = p + \varepsilon n, \quad b = a + s\,t, \quad c = b - (\varepsilon + s)\,n,
///     \quad d = c - 2s\,t \f]
/// and gives the first hit: from a to b for a wall ahead, or else from b to c for the ground
/// below, or else from c to d for the far side of an edge.
std::optional<Hit> creep(const World& world, const Hit& at, Vec3 heading);

/// The next hit of a γ-ton that flows. With no heading, that is `at` again. Otherwise it creeps,
/// and that is the answer unless it drips, which is a parabolic flight from rest:
/// - from b, if creep() finds nothing;
/// - from p′ + εn′, if creep() finds an overhang (p′, n′), where n′·ĝ > cling.
std::optional<Hit> flow(const World& world, const Hit& at, Random& random);

/// @}
/// \name Stage 6: tracing
/// @{

/// One hit of a path, and how the γ-ton left it.
struct Stop {
  Hit hit;
  std::optional<std::size_t> surfel{};  ///< The nearest_surfel() to the hit.
  Chances chances{};                    ///< After the hit.
  Motion motion = Motion::settled;      ///< Drawn with those chances.
  Vec3 velocity{0};                     ///< Of its rebound() if it flies, and otherwise zero.
};

/// The stop of a γ-ton that arrives with these `chances`. They are lowered by its surfel's present
/// reflectance, or by one of zeros if it has no surfel.
Stop stop_at(const World& world, const Skin& skin, const Hit& hit, const Chances& chances,
             Random& random);

/// Where the stop's motion leads. A flight starts from p + εn, with the stop's velocity if it is
/// parabolic, and along it if it is straight. A settled γ-ton leads nowhere.
std::optional<Hit> next_hit(const World& world, const Stop& stop, Random& random);

/// The stops of a γ-ton that starts in straight flight, in order, until it settles or hits nothing.
/// Each one's chances are handed on to the next. Stop number `most_hits`, counted from 1, is made
/// settled, with no velocity. A ray that misses has no stops.
std::vector<Stop> trace(const World& world, const Skin& skin, const Ray& ray, Chances chances,
                        Random& random);

/// @}
/// \name Stage 7: transport
/// @{

/// What a γ-ton and a surfel hold as they meet.
struct Contact {
  Amounts ton{}, surface{};
};

/// One of the amounts in a Contact.
struct Slot {
  Substance substance = humidity;
  bool on_ton = false;
};

/// Given: the amount in a slot, to read or to change.
inline double& amount_in(Contact& contact, Slot slot) {
  return (slot.on_ton ? contact.ton : contact.surface)[slot.substance];
}
inline double amount_in(const Contact& contact, Slot slot) {
  return (slot.on_ton ? contact.ton : contact.surface)[slot.substance];
}

/// A deposit, a pick-up or a change of one substance into another. A preset writes it as
/// "metal -> rust at 0.2 with humidity without heat".
struct Rule {
  Slot from;
  std::optional<Slot> to;       ///< None if it leaves the world, as water does when it dries.
  double rate = 0;              ///< r ≥ 0
  std::vector<Slot> with{};     ///< What it needs, and does not use up. A slot may come twice.
  std::vector<Slot> without{};  ///< What holds it back.
};

/// How fast a rule acts now. An empty product is 1, and an empty sum is 0.
/// \f[ k = r \prod_\text{with} a_i \cdot \exp\Big(-\sum_\text{without} a_j\Big) \f]
double pace(const Rule& rule, const Contact& contact);

/// The contact after each rule has acted in turn for a `duration` h ≥ 0, on what those before it
/// left. A rule takes the share 1 − exp(−k·h) of the amount in `from`, and adds all of that to
/// `to`, which may be the same slot.
Contact transported(Contact contact, std::span<const Rule> rules, double duration);

/// Carries a `load` along a path. At each stop that has a surfel, the rules act on the two for a
/// duration of 1. If the γ-ton settles there, it then adds all that it still has to the surfel.
/// Returns what it has at the end, which is lost to the model.
Amounts deliver(Amounts load, std::span<const Stop> path, std::span<const Rule> rules,
                std::span<Surfel> surfels);

/// @}
/// \name Stage 8: ageing
/// @{

/// A substance that covers a surface, and gives it its own reflectance.
struct Coat {
  Substance substance = rust;
  double full = 1;  ///< The amount that hides all that is under it, above 0.
  Reflectance reflectance{};
};

/// Start from the surfel's bare reflectance, and lay each coat over it in turn.
/// \f[ \Delta \leftarrow (1 - c)\,\Delta + c\,\Delta_\text{coat}, \qquad
///     c = \min(\text{amount}/\text{full},\ 1) \f]
Reflectance coated(const Surfel& surfel, std::span<const Coat> coats);

/// The surfel `years` ≥ 0 later. The rules, which name no slot on a γ-ton, act on its amounts for
/// that duration. Its reflectance is then the coated() one. All else is unchanged.
Surfel aged(Surfel surfel, std::span<const Rule> rules, std::span<const Coat> coats, double years);

struct Share {
  std::size_t surfel = 0;
  double weight = 0;
};

/// How much each surfel counts at a place, in any order. One at a distance r < R whose normal nᵢ
/// agrees has a weight in proportion to this, and the weights add up to 1. Leave out all others.
/// \f[ (1 - r^2/R^2)^4\;(n \cdot n_i) \f]
std::vector<Share> shares_at(const Skin& skin, Vec3 position, Vec3 normal);

/// @}
/// \name Stage 9, an extension: erosion
/// A list has an item for each of the mesh's positions. Every vertex moves by what the mesh was
/// *before* any of them moved, and the faces stay as they are.
/// @{

/// Each vertex sinks by its depth, in m, against its normal from vertex_normals() in mesh.hpp.
Mesh worn(Mesh mesh, std::span<const double> depths);

/// Each vertex moves its share, from 0 to 1, of the way to the mean of its neighbours. Each face
/// that it is in gives it two, so a neighbour may count twice. A vertex in no face stays.
Mesh relaxed(Mesh mesh, std::span<const double> shares);

/// The surfel at the same weights of the same face, in a mesh that has moved, and with that face's
/// new normal. If the face has no area, it keeps its old normal. All else is unchanged.
Surfel reseated(Surfel surfel, const Mesh& mesh);

/// @}

}  // namespace plab::weathering
#pragma GCC visibility pop
