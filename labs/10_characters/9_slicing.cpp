// Stage 10.9, slicing a mesh. characters.hpp says what each function must do.
#include <map>
#include <set>

#include "characters.hpp"

namespace plab::characters {

Vec3 main_axis(std::span<const Vec3> points) {
  not_written("10.9", "main_axis", points);
}

std::vector<Curve> cut(const Mesh& mesh, Vec3 axis, double level) {
  not_written("10.9", "cut", mesh, axis, level);
}

Curve spaced_along(const Curve& curve, double spacing) {
  not_written("10.9", "spaced_along", curve, spacing);
}

}  // namespace plab::characters
