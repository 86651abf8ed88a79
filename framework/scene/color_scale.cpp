#include "scene/color_scale.hpp"

#include <algorithm>

namespace plab {

Color map_color(ColorMap map, double share) {
  constexpr std::size_t stop_count = 7;
  constexpr std::array<std::array<unsigned, stop_count>, 3> maps{{
      {0x352070, 0x354a9a, 0x2674a6, 0x209a9c, 0x50bc80, 0xa6d656, 0xfaec4a},
      {0x2a1452, 0x642078, 0xa42c6c, 0xd84a48, 0xf5822a, 0xfcbe48, 0xfff4be},
      {0x1c4c9c, 0x4684cc, 0x9abee6, 0xf4f2ee, 0xf0b070, 0xd46e20, 0x8e3a08},
  }};
  const auto& stops = maps.at(static_cast<std::size_t>(map));
  const double along = share > 0 ? std::min(share, 1.0) * (stop_count - 1) : 0;
  const std::size_t stop = std::min(static_cast<std::size_t>(along), stop_count - 2);
  return blend(rgb(stops[stop]), rgb(stops[stop + 1]), along - static_cast<double>(stop));
}

}  // namespace plab
