// Stage 2.9, plants. emitters.hpp says what each function must do.
#include "emitters.hpp"

namespace plab::emitters {

std::vector<Knot> trail(const Shoot& shoot, int segments) {
  not_written("02.9", "trail", shoot, segments);
}

Shoot branch_of(const Shoot& parent, const Habit& habit, Random& random) {
  not_written("02.9", "branch_of", parent, habit, random);
}

std::vector<Shoot> grow(const Shoot& trunk, const Habit& habit, int depth, Random& random) {
  not_written("02.9", "grow", trunk, habit, depth, random);
}

}  // namespace plab::emitters
