#pragma once

#include <vector>

#include "render/instances.hpp"
#include "render/program.hpp"
#include "scene/draw_list.hpp"

namespace plab {

/// Draws spheres as impostors: quads whose pixels find the true surface and its depth.
class SpherePass {
 public:
  explicit SpherePass(std::string_view defines);

  /// With `soft_edges` the outlines of opaque spheres are blended, which costs a sort.
  void upload(const std::vector<Sphere>& spheres, const Point& eye, bool soft_edges);

  /// Only opaque spheres cast shadows.
  void cast_shadows() const;
  void draw_opaque() const;
  /// Glass from far to near, then the halos of spheres that shine.
  void draw_transparent() const;

 private:
  Program opaque_program_, glass_program_;
  Program shadow_program_{"sphere_shadow"};
  Program halo_program_{"halo"};
  Instances opaque_{4, 4, 1}, glass_{4, 4, 1}, shining_{4, 4, 1};
  bool soft_edges_ = false;
};

}  // namespace plab
