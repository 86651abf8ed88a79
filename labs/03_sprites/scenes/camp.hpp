/// \file
/// All that stands still round the camp fire.
#pragma once

#include "trees.hpp"

namespace plab::sprites {

class Camp {
 public:
  Camp();

  /// `flicker` is the fire's brightness, which is about 1.
  void draw(DrawList& list, double flicker, const Answers& answers) const;

 private:
  void lay_fire();
  void pitch_tent();

  Surface land_, tent_;
  MeshBatch logs_, stones_;
  std::vector<Sphere> coals_;
  ImpostorSheet sheet_;
  std::vector<Plant> plants_;
};

}  // namespace plab::sprites
