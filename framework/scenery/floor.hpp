#pragma once

#include "scene/draw_list.hpp"

namespace plab {

/// A patterned floor at y = 0 that fades into a day sky.
class Floor {
 public:
  enum class Pattern {
    tiles,    ///< A chequerboard of 1 m squares.
    gingham,  ///< Diagonal stripes that cross, as on a tablecloth.
  };

  Floor(Color light, Color dark, Pattern pattern = Pattern::tiles, Vec3 to_sun = {0.45, 0.75, 0.6});

  /// Also sets the sky, the sun and the haze. Tiles slide back under a runner who has `travelled`
  /// so many metres along z.
  void draw(DrawList& list, double travelled = 0) const;

 private:
  Surface surface_;
  glm::vec3 to_sun_;
};

}  // namespace plab
