/// \file
/// The scenery around the campfire.
#pragma once

#include "plants.hpp"

namespace plab::sprites {

class Campsite {
 public:
  Campsite();

  /// `flicker` is the fire's brightness, which is about 1.
  void draw(DrawList& list, double flicker, const StageCalls& stages) const;

 private:
  void add_firewood();
  void add_tent();

  Surface land_, tent_;
  MeshBatch logs_, stones_;
  std::vector<Sphere> coals_;
  ImpostorSheet sheet_;
  std::vector<Plant> plants_;
};

}  // namespace plab::sprites
