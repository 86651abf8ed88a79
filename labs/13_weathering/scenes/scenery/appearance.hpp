// How a weathered surface looks. The surfels say how much of each substance there is. Noise that is
// fixed to the model adds the finer details, such as flakes of rust and tufts of moss.
#pragma once

#include "13_weathering/weathering.hpp"
#include "weathered_model.hpp"

namespace plab::weathering {

using Rgb = glm::vec3;

/// The amount of each substance at a vertex.
using VertexAmounts = std::array<float, substance_count>;

/// What a vertex looks like before any weathering, and the noise that varies its weathering.
struct SurfaceDetail {
  BaseMaterial material = BaseMaterial::limestone;
  Rgb color{1};
  float patches = 0, flakes = 0, specks = 0, streaks = 0;  ///< Noise, mostly from −1 to 1.
  float joint = 0;                                         ///< 1 in the mortar between two blocks.
  float relief = 0;                                        ///< Outwards, in m.
};

struct Appearance {
  Rgb color;
  float matt = 1;    ///< The share of the matt material B. The rest is the shiny material A.
  float relief = 0;  ///< m

  void stain(const Rgb& over, float share) { color += share * (over - color); }
  /// Unlike a stain, a crust also hides the shine and raises the surface.
  void encrust(const Rgb& over, float share, float thickness) {
    stain(over, share);
    matt += share * (1 - matt);
    relief += share * thickness;
  }
};

/// How easily sandstone wears at a point, from 0 to 1. It varies in horizontal layers.
double softness(Vec3 p);

SurfaceDetail surface_detail(Vec3 p, BaseMaterial material);

Appearance appearance_of(const SurfaceDetail& detail, const VertexAmounts& amounts);

}  // namespace plab::weathering
