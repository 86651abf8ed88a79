// Which stages are written. A scene leaves out the parts that need the others.
#pragma once

#include "10_characters/characters.hpp"
#include "scene/scene.hpp"

namespace plab::characters {

struct WrittenStages {
  /// Asks about the stages from 3 to `last`. Later ones count as not written.
  WrittenStages(Setup& setup, int last) {
    stepping = setup.is_written(match_group, keep_length, predicted, with_velocities, advance) &&
               setup.is_written(spin_between);
    skinning = last >= 4 && setup.is_written(skin_weights, skinned);
    contacts = last >= 5 && setup.is_written(plane_contact, pair_contact, collide);
    two_way =
        last >= 6 && setup.is_written(animated, pulled, two_way_skinned) && stepping && skinning;
    muscles = last >= 7 && setup.is_written(momenta_of, flex) && two_way;
    layers = last >= 8 && setup.is_written(covering_pairs, lift_layers);
  }

  bool stepping, skinning, contacts, two_way, muscles, layers;
};

}  // namespace plab::characters
