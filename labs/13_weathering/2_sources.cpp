// Stage 13.2, sources. weathering.hpp says what each function must do.
#include "weathering.hpp"

namespace plab::weathering {

Ray from_point(Vec3 position, const Cone& cone, Random& random) {
  not_written("13.2", "from_point", position, cone, random);
}

Ray from_area(Vec3 corner, Vec3 u, Vec3 v, Random& random) {
  not_written("13.2", "from_area", corner, u, v, random);
}

Ray from_sky(Vec3 centre, double radius, const Cone& cone, Random& random) {
  not_written("13.2", "from_sky", centre, radius, cone, random);
}

}  // namespace plab::weathering
