// Takes the coverage from composite(), and the mean colour from unpremultiply().
#include "sprites.hpp"

namespace plab::sprites {

double coverage(std::span<const Layer> layers) {
  return composite(layers).alpha;
}

Layer weighted_blend(std::span<const Layer> layers, std::span<const double> distances,
                     double falloff) {
  Vec3 light{0};
  double alpha = 0;
  double weights = 0;
  for (std::size_t i = layers.size(); i-- > 0;) {
    const double weight = std::exp(-falloff * std::log(distances[i]));
    light += weight * layers[i].light;
    alpha += weight * layers[i].alpha;
    weights += weight;
  }
  if (layers.empty()) return {};
  return premultiply({unpremultiply({light / weights, alpha / weights}).color, coverage(layers)});
}

}  // namespace plab::sprites
