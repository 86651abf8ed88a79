// Counts generations first, and branches where the reference clamps.
#include "bouncing.hpp"

namespace plab::bouncing {

double first_birth(int index, int count, double lifetime) {
  return index * (lifetime / count);
}

std::optional<Life> life_at(double birth, double lifetime, double t) {
  const double lives = (t - birth) / lifetime;
  if (lives < 0) return {};
  return Life{static_cast<int>(lives), (lives - std::floor(lives)) * lifetime};
}

double presence(double age, double lifetime, double fade_time) {
  if (age >= lifetime) return 0;
  if (age <= lifetime - fade_time) return 1;
  return 1 - (age - (lifetime - fade_time)) / fade_time;
}

}  // namespace plab::bouncing
