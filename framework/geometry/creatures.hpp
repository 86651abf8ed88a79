/// \file
/// Generated characters, so that no scene needs a model file. Each stands on y = 0, faces +z, and
/// has its left side towards +x. Its mesh is closed, and has close to the number of triangles asked
/// for. Its clips repeat smoothly, and keep it near the origin.
#pragma once

#include "geometry/rig.hpp"

#pragma GCC visibility push(default)
namespace plab {

/// A rounded cone of flesh that moves with one joint. At rest, in m.
struct Limb {
  std::uint32_t joint = 0;
  Vec3 from, to;
  double from_radius = 0, to_radius = 0;
};

struct Creature {
  Rig rig;
  std::vector<Limb> limbs;  ///< The body is their union, with its seams rounded.
};

/// A person 1.7 m tall, with arms held out and down. Hips are at y = 0.92, the waist at 1.05,
/// shoulders at 1.38, and the head is a ball of radius 0.12 round y = 1.58.
/// Joints: hips, spine, chest, neck, head, and left_ and right_ arm, forearm, hand, thigh, shin and
/// foot. Clips: stand, run (on the spot), dance (quick turns and kicks).
Creature dancer(int triangles);

/// A fat monster 1.6 m tall, with a belly, long ears and a tail.
/// Joints: hips, belly, chest, head, tail, tail_tip, and left_ and right_ ear, arm, forearm, thigh
/// and shin. Clips: stand, stomp, flail.
Creature monster(int triangles);

/// A dragon 2.4 m long, with wings, horns and a row of spines.
/// Joints: hips, chest, neck, head, tail, tail_middle, tail_tip, and left_ and right_ wing,
/// wing_tip, foreleg and hindleg. Clips: stand, flap.
Creature dragon(int triangles);

}  // namespace plab
#pragma GCC visibility pop
