#include "specimens.hpp"

namespace plab::implicit_surfaces {
namespace {

TEST(BlobGradient, PointsToTheCentre) {
  const Blob blob{{1, -2, 3}, 2.5, 3};
  const Vec3 due = -1.179648 * Vec3{0.5, 1, -1};
  given("{}, and x = (1.5, -1, 2) m", told(blob));
  EXPECT_THAT(blob_gradient(blob, {1.5, -1, 2}),
              IsGradient(due)
                  .mistake(due / 2.0, "The gradient of ‖x − c‖² is 2(x − c).")
                  .mistake(due / 3.0, "A factor is missing: the weight, or the power's 3.")
                  .mistake(due * 6.25, "The chain rule brings a factor 1/R².")
                  .mistake(due * 0.64, "Differentiating lowers the power from 3 to 2."));
  given("{}, and x at its centre", told(blob));
  EXPECT_THAT(blob_gradient(blob, blob.centre),
              IsGradient(Vec3{0}).because("The field is level at its top. Do not divide by r."));
  const Blob speck{{1e-5, -2e-5, 3e-5}, 2.5e-5, 0.45};
  given("{}, and x = (1.5e-5, -1e-5, 2e-5) m", told(speck));
  EXPECT_THAT(
      blob_gradient(speck, {1.5e-5, -1e-5, 2e-5}),
      IsGradient(15'000.0 * due)
          .otherwise(
              "The closed form is exact for a blob of any size, and finite differences are not."));
}

TEST(BlobGradient, IsTheSlopeOfTheFieldWithinReachAndBeyond) {
  for (const double share : {0.3, 0.7, 0.98, 1.02, 1.6}) {
    const Blob blob = any_blob();
    const Vec3 x = blob.centre + share * blob.reach * any_direction();
    given("{}, and x = {} m, at {} of its reach", told(blob), x, share);
    const auto due = IsGradient(numeric_gradient([&](Vec3 p) { return blob_field(blob, p); }, x));
    EXPECT_THAT(blob_gradient(blob, x),
                share < 1 ? due.within(1e-7) : due.because("Beyond the reach the field is level."));
  }
}

TEST(TotalGradient, IsTheSlopeOfTheTotalField) {
  const std::vector blobs{any_blob(0.3), any_blob(0.3), Blob{{9, 9, 9}}, any_blob(0.3)};
  const Vec3 x = any_vector(0.3);
  given("x = {} m, and{}", x, told(blobs));
  EXPECT_THAT(total_gradient(blobs, x),
              IsGradient(numeric_gradient([&](Vec3 p) { return total_field(blobs, 1, p); }, x))
                  .within(1e-7)
                  .otherwise("Add up the blobs' gradients, each with its own length."));
  given("no blobs");
  EXPECT_THAT(total_gradient({}, x), IsGradient(Vec3{0}));
}

TEST(OutwardNormal, IsAUnitVectorAgainstTheGradient) {
  for (const double size : {7.0, 1e-100}) {
    const Vec3 way = Vec3{2, -3, 6} / 7.0;
    given("∇G = {} 1/m", size * way);
    EXPECT_THAT(outward_normal(size * way),
                IsNormal(-way)
                    .mistake(way, "G grows towards the inside, so its gradient points inwards.")
                    .mistake(Vec3{0, 1, 0}, "This gradient is tiny, but it has a direction."));
  }
  given("∇G = (0, 0, 0)");
  EXPECT_THAT(outward_normal(Vec3{0}), IsNormal({0, 1, 0}).because("Test for a gradient of zero."));
}

TEST(NewtonMove, GoesToWhereALinearFieldIsZero) {
  const Vec3 gradient{2, -3, 6};
  const char* glm_trap = "In GLM, v.length() is always 3. Use glm::length(v).";
  for (const double value : {4.9, -4.9}) {
    const Vec3 due = -value / 49 * gradient;
    given("G = {}, ∇G = (2, -3, 6) 1/m, and a longest move of 0.71 m", value);
    EXPECT_THAT(
        newton_move(value, gradient, 0.71),
        IsQuantity("move", "m", due)
            .mistake(due * (0.71 / 3), glm_trap)
            .mistake(due * (0.71 / 0.7), std::string{"It was short enough already. "} + glm_trap)
            .otherwise("The surface is |G|/‖∇G‖ away, which is 0.7 m. Divide by ‖∇G‖² in all."));
    given("G = {}, ∇G = (2, -3, 6) 1/m, and a longest move of 0.69 m", value);
    EXPECT_THAT(
        newton_move(value, gradient, 0.69),
        IsQuantity("move", "m", due * (0.69 / 0.7))
            .because("Shorten the whole move, from inside or outside, and keep its direction."));
  }
  given("G = 0, ∇G = (2, -3, 6) 1/m, and a longest move of 1 m");
  EXPECT_THAT(newton_move(0, gradient, 1),
              IsQuantity("move", "m", Vec3{0})
                  .because("On the surface the move is zero, which cannot be normalised."));
  given("G = -0.3, ∇G = (0, 1e-20, 0) 1/m, and a longest move of 1 m");
  EXPECT_THAT(newton_move(-0.3, {0, 1e-20, 0}, 1),
              IsQuantity("move", "m", Vec3{0, 1, 0})
                  .because("This gradient is tiny, but it has a direction."));
  given("G = -0.3, ∇G = (0, 0, 0), and a longest move of 1 m");
  EXPECT_THAT(newton_move(-0.3, Vec3{0}, 1),
              IsQuantity("move", "m", Vec3{0}).because("With no gradient there is no way to go."));
}

}  // namespace
}  // namespace plab::implicit_surfaces
