/// \file
/// Lab 03: flat pictures that pass for smoke, fire and trees. These are the functions that you
/// write. The scenes draw exactly what they return.
///
/// y points up, lengths are in m, and angles are in radians.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/math.hpp"
#include "core/not_written.hpp"

#pragma GCC visibility push(default)  // Lets the tests and scenes find your functions.
namespace plab::sprites {

/// What a camera takes in. Stage 4 is the first to need it.
struct Lens {
  double field_of_view = pi / 2;  ///< φ, from the bottom of the picture to its top.
  double aspect = 1;              ///< The picture's width over its height.
  double nearest = 1;             ///< n, the distance of the near plane, in m. Positive.
  double farthest = 100;          ///< f, that of the far plane, in m. More than n.
};

/// `right`, `up` and `forward` are unit vectors at right angles, and right × up = −forward.
struct Camera {
  Vec3 eye;  ///< m
  Vec3 right{1, 0, 0};
  Vec3 up{0, 1, 0};
  Vec3 forward{0, 0, -1};
  Lens lens{};
};

/// \name Stage 1: billboards
/// A billboard of `size` (w, h), whose own right and up are the unit vectors r and u, has the
/// corners \f$ c \pm \tfrac12 w\,r \pm \tfrac12 h\,u \f$ round its centre c.
/// @{

/// The corners of a rectangle, in m, named as the picture on it has them.
struct Billboard {
  Vec3 bottom_left, bottom_right, top_right, top_left;
};

/// A billboard that is parallel to the camera's picture, for smoke. At an `angle` of 0 it has the
/// camera's right R and up U. A positive angle turns it counter-clockwise, as the camera sees it.
/// \f[ r = R\cos\theta + U\sin\theta, \qquad u = -R\sin\theta + U\cos\theta \f]
Billboard facing_billboard(Vec3 centre, Vec2 size, double angle, const Camera& camera);

/// A billboard whose up is along `axis`, for a flame or a tree. It turns round that axis until it
/// faces the eye as squarely as it can. `axis` may have any length but 0.
/// \f[ u = \frac{a}{\lVert a\rVert}, \qquad
///     r = \frac{u \times (e - c)}{\lVert u \times (e - c)\rVert} \f]
/// If that cross product is zero, the eye is on the axis, and r may be any unit vector at right
/// angles to u.
Billboard axis_billboard(Vec3 centre, Vec2 size, Vec3 axis, Vec3 eye);

/// @}
/// \name Stage 2: frames
/// @{

/// A texture cut into equal frames. They are numbered from 0, as one reads: along the top row from
/// the left, then along the next. Both counts are at least 1.
struct Sheet {
  int columns = 1;
  int rows = 1;
};

/// A part of a texture. (0, 0) is the texture's top left corner, and (1, 1) its bottom right.
struct Rectangle {
  double left = 0, top = 0, right = 0, bottom = 0;
};

/// The part of the sheet that holds a frame. 0 ≤ `frame` < columns × rows.
Rectangle frame_rectangle(Sheet sheet, int frame);

/// The frame that a loop of `count` frames shows at `time`, in s, at `rate` frames a second.
/// Frame 0 starts at time 0. The loop has always been running, so `time` may be negative.
/// \f[ \lfloor t\,\nu \rfloor \bmod N, \quad\text{which is from } 0 \text{ to } N - 1 \f]
int looping_frame(double time, double rate, int count);

/// The frame of an animation that plays once in a `lifetime` (s, positive), with an equal time for
/// each of its `count` frames. It is the first frame before birth, and the last from death on.
/// \f[ \lfloor N\,\text{age} / \text{lifetime} \rfloor, \quad\text{kept from } 0 \text{ to } N - 1
/// \f]
int frame_over_life(double age, double lifetime, int count);

/// @}
/// \name Stage 3: impostors
/// Angles round y are 0 towards +z, and π/2 towards +x.
/// @{

/// A thing that stands upright.
struct Placement {
  Vec3 position;       ///< m
  double heading = 0;  ///< The angle round y towards which its front points. Any number.
};

/// From which side the eye sees a thing: the angle round y from its front to the eye, from 0 to 2π.
/// Heights do not matter. For an eye that is straight above it, any angle in that range will do.
/// \f[ \beta = \operatorname{atan2}(d_x, d_z) - \text{heading} \pmod{2\pi}, \qquad d = e - p \f]
double view_bearing(const Placement& thing, Vec3 eye);

/// Which of `count` views is nearest to `bearing`, which may be any number. View i was taken from
/// the bearing 2πi / count, and the result is from 0 to count − 1. At a tie, either will do.
int nearest_view(double bearing, int count);

/// The frame to show for a thing. Each row of the sheet holds the views of one kind of thing, one
/// in each column. This thing's `kind` is its row, from 0.
int impostor_frame(const Placement& thing, Vec3 eye, Sheet sheet, int kind);

/// @}
/// \name Stage 4: depth
/// @{

/// A point in the camera's own axes, in m: from the eye, x along `right`, y along `up`, and z along
/// −`forward`. So what is in front of the camera has a negative z, as in OpenGL.
Vec3 to_view(const Camera& camera, Vec3 point);

/// A point as a vertex shader hands it on, before the division by w.
struct Clip {
  double x = 0, y = 0, z = 0, w = 0;
};

/// OpenGL's perspective projection of a point `view` from to_view(), wherever it is.
/// \f[ x = \frac{k\,x_v}{\text{aspect}}, \quad y = k\,y_v, \quad
///     z = -\frac{(f + n)\,z_v + 2fn}{f - n}, \quad w = -z_v, \qquad k = \frac1{\tan(\phi/2)} \f]
Clip to_clip(const Lens& lens, Vec3 view);

/// The depth z/w, which is −1 on the near plane and 1 on the far one. A point with w ≤ 0 is beside
/// or behind the eye, and has none. Every other point has one, even if it is not in the picture.
std::optional<double> depth_of(Clip clip);

/// How far in front of the eye, along `forward`, the points with this depth are, in m. It undoes
/// to_clip() and depth_of(). `depth` is at most 1.
double distance_at_depth(const Lens& lens, double depth);

/// @}
/// \name Stage 5: order
/// @{

/// The index of each of `depths`, from the greatest depth to the least. Of equal depths, the lower
/// index comes first. The list may be empty, and holds no NaN.
std::vector<std::size_t> back_to_front(std::span<const double> depths);

/// The sprites to draw, as indices into `centres`, in the order to draw them: back to front by
/// their depth from stage 4, with ties as above. Those that have no depth are left out.
std::vector<std::size_t> draw_order(std::span<const Vec3> centres, const Camera& camera);

/// @}
/// \name Stage 6: compositing
/// Colours are red, green and blue in linear light: 0 is black, 1 is white, and a flame may be
/// more. Never clamp them. Opacities are from 0 to 1.
/// @{

/// A colour c and an opacity α, as a painter chooses them.
struct Paint {
  Vec3 color;
  double alpha = 0;
};

/// The same, premultiplied: the light C that a layer adds, and the share α that it hides of what is
/// behind it.
struct Layer {
  Vec3 light;
  double alpha = 0;
};

/// \f[ C = \alpha\,c \f]
Layer premultiply(const Paint& paint);

/// Undoes premultiply(). A layer with no opacity gives black with no opacity.
Paint unpremultiply(const Layer& layer);

/// The one layer that does what `front` laid on `back` does (Porter and Duff 1984).
/// \f[ C = C_f + (1 - \alpha_f)\,C_b, \qquad \alpha = \alpha_f + (1 - \alpha_f)\,\alpha_b \f]
Layer over(const Layer& front, const Layer& back);

/// The one layer that does what all of `layers` do. The first is at the back, and the last in
/// front. No layers at all add no light, and hide nothing.
Layer composite(std::span<const Layer> layers);

/// A layer that adds the same light, and hides less. At a `glow` of 0 it is unchanged, like smoke.
/// At 1 it hides nothing, like a flame. In between, its opacity falls in a straight line.
Layer glowing(const Layer& layer, double glow);

/// @}
/// \name Stage 7 (extension): blending in any order
/// After McGuire and Bavoil (2013).
/// @{

/// The opacity of all the layers together, which is the same in every order. 0 for no layers.
/// \f[ A = 1 - \prod_i (1 - \alpha_i) \f]
double coverage(std::span<const Layer> layers);

/// A stand-in for composite() that needs no order: the layers' weighted mean colour, with their
/// exact coverage A as its opacity. Layer i is `distances[i]` away, in m, which is positive.
/// \f[ C = A\,\frac{\sum_i w_i\,C_i}{\sum_i w_i\,\alpha_i}, \qquad w_i = d_i^{\,-p} \f]
/// p is `falloff`, from 0 to 8. If no layer has any opacity, the light and the opacity are 0.
Layer weighted_blend(std::span<const Layer> layers, std::span<const double> distances,
                     double falloff);

/// @}

}  // namespace plab::sprites
#pragma GCC visibility pop
