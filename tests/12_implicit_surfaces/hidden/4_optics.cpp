#include "incidence.hpp"

namespace plab::implicit_surfaces {
namespace {

TEST(Refracted, AndReflectedHoldAtAnyAngle) {
  for (int i = 0; i < trials; ++i) {
    const double ratio = i == 0 ? 1 : any_number(0.3, 2.5);
    const Incidence in{any_number(0.01, 0.999) / std::max(ratio, 1.0)};
    in.state(ratio);
    EXPECT_THAT(reflected(in.d, in.n), IsDirection(in.mirrored()));
    EXPECT_THAT(refracted(in.d, in.n, ratio).value_or(Vec3{0}),
                IsDirection(in.onwards(ratio * in.sine)));
  }
}

TEST(Reflectance, AgreesWithTheLawsOfSinesAndTangents) {
  for (int i = 0; i < trials; ++i) {
    const double ratio = i == 0 ? 1 : any_number(0.3, 2.5);
    const Incidence in{any_number(0.05, 0.999) / std::max(ratio, 1.0)};
    const double a = std::asin(in.sine), b = std::asin(ratio * in.sine);
    const Vec2 r{std::sin(a - b) / std::sin(a + b), std::tan(a - b) / std::tan(a + b)};
    in.state(ratio);
    EXPECT_THAT(reflectance(in.d, in.n, ratio), IsReflectance(glm::dot(r, r) / 2));
  }
}

}  // namespace
}  // namespace plab::implicit_surfaces
