/// \file
/// Generated plants, and their impostors.
#pragma once

#include "drawing.hpp"
#include "scenery/impostor_sheet.hpp"

namespace plab::sprites {

enum Species : int { spruce, oak, birch, maple, turning_oak, flowers, species_count };

/// The direction towards the sun whose light is painted on every plant.
inline const Vec3 painted_sun = glm::normalize(Vec3{-0.75, 0.6, 0.42});

/// A model of a few thousand triangles.
PaintedMesh plant_model(Species species);

struct Plant {
  Placement place;
  int row = 0;  ///< Of the sheet.
  double scale = 1;
  Vec3 light{1};
};

Vec3 centre_of(const Plant& plant, const ImpostorSheet& sheet);

/// The impostor that the student's functions make of a plant, for this eye.
Quad impostor_of(const Plant& plant, const ImpostorSheet& sheet, Vec3 eye,
                 const StageCalls& stages);

}  // namespace plab::sprites
