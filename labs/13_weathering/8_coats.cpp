// Stage 13.8, ageing. weathering.hpp says what each function must do.
#include "weathering.hpp"

namespace plab::weathering {

Reflectance coated(const Surfel& surfel, std::span<const Coat> coats) {
  not_written("13.8", "coated", surfel, coats);
}

Surfel aged(Surfel surfel, std::span<const Rule> rules, std::span<const Coat> coats, double years) {
  not_written("13.8", "aged", surfel, rules, coats, years);
}

std::vector<Share> shares_at(const Skin& skin, Vec3 position, Vec3 normal) {
  not_written("13.8", "shares_at", skin, position, normal);
}

}  // namespace plab::weathering
