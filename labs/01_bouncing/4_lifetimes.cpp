// Stage 1.4, lifetimes. bouncing.hpp says what each function must do.
#include "bouncing.hpp"

#include <algorithm>

namespace plab::bouncing {

double first_birth(int index, int count, double lifetime) {
  not_written("01.4", "first_birth", index, count, lifetime);
}

std::optional<Life> life_at(double birth, double lifetime, double t) {
  not_written("01.4", "life_at", birth, lifetime, t);
}

double presence(double age, double lifetime, double fade_time) {
  not_written("01.4", "presence", age, lifetime, fade_time);
}

}  // namespace plab::bouncing
