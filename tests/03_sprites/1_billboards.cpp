#include "cameras.hpp"

namespace plab::sprites {
namespace {

TEST(FacingBillboard, HasCornersWorkedByHand) {
  const Camera camera{{0, 0, 10}};
  given("centre (1, 5, 0) m, size 4 × 2 m, angle 0,{}{}", next_line, describe(camera));
  const Billboard board = facing_billboard({1, 5, 0}, {4, 2}, 0, camera);
  EXPECT_THAT(board.bottom_left,
              IsQuantity("bottom left corner", "m", Vec3{-1, 4, 0})
                  .mistake(Vec3{-3, 3, 0}, "It is twice too large. Go half the size each way.")
                  .mistake(Vec3{0, 3, 0}, "size.x is the width, and size.y the height.")
                  .mistake(Vec3{1, 5, 0}, "That is the centre. Did 1 / 2 become 0?")
                  .mistake(Vec3{-2, -1, 0}, "That is only the offset. Add the centre.")
                  .otherwise("Use the camera's right and up. Where its eye is does not matter."));
  EXPECT_THAT(board.bottom_right,
              IsQuantity("bottom right corner", "m", Vec3{3, 4, 0})
                  .mistake(Vec3{-1, 6, 0}, "That is the top left. Go round counter-clockwise."));
  expect_rectangle(board, {1, 5, 0}, {4, 2});
}

TEST(FacingBillboard, TurnsCounterClockwise) {
  const Camera camera{{0, 0, 10}};
  given("centre (0, 0, 0), size 4 × 2 m, angle π/2,{}{}", next_line, describe(camera));
  const Billboard board = facing_billboard(Vec3{0}, {4, 2}, pi / 2, camera);
  EXPECT_THAT(width_of(board),
              IsQuantity("bottom edge, from left to right", "m", Vec3{0, 4, 0})
                  .mistake(Vec3{0, -4, 0}, "Your billboard turns clockwise.")
                  .mistake(Vec3{4, 0, 0}, "Your billboard has not turned. Use the angle.")
                  .mistake(Vec3{0, 2, 0}, "Turn r and u first, and scale them by the size after.")
                  .otherwise("A quarter turn takes its right to the camera's up. Use radians."));
  EXPECT_THAT(height_of(board),
              IsQuantity("left edge, from bottom to top", "m", Vec3{-2, 0, 0})
                  .mistake(Vec3{2, 0, 0},
                           "Your u turns the other way from your r. One sine has a minus sign."));
}

TEST(FacingBillboard, IsParallelToThePictureOfAnyCamera) {
  for (int i = 0; i < trials; ++i) {
    const Camera camera = any_camera();
    const Vec3 centre = any_vector(9);
    const Vec2 size{any_number(0.2, 3), any_number(0.2, 3)};
    const double angle = any_number(-3, 3);
    given("centre {} m, size {} × {} m, angle {},{}{}", centre, size.x, size.y, angle, next_line,
          describe(camera));
    const Billboard board = facing_billboard(centre, size, angle, camera);
    expect_rectangle(board, centre, size);
    EXPECT_THAT(glm::normalize(glm::cross(width_of(board), height_of(board))),
                IsQuantity("normal", "", -camera.forward)
                    .because("Build it from the camera's right and up, not the world's."));
    EXPECT_THAT(
        std::atan2(glm::dot(width_of(board), camera.up), glm::dot(width_of(board), camera.right)),
        IsQuantity("angle on the screen", "rad", angle));
  }
}

TEST(AxisBillboard, StaysUprightUnderAHighEye) {
  given("centre (1, 2, 0) m, size 2 × 6 m, axis (0, 1, 0), eye (4, 6, 0) m");
  const Billboard board = axis_billboard({1, 2, 0}, {2, 6}, {0, 1, 0}, {4, 6, 0});
  EXPECT_THAT(height_of(board), IsQuantity("left edge, from bottom to top", "m", Vec3{0, 6, 0})
                                    .otherwise("It runs along the axis, wherever the eye is."));
  EXPECT_THAT(width_of(board),
              IsQuantity("bottom edge, from left to right", "m", Vec3{0, 0, -2})
                  .mistake(Vec3{0, 0, 2},
                           "The eye sees its back, so the picture is mirrored. The order in a "
                           "cross product matters: u × (eye − centre).")
                  .mistake(Vec3{0, 0, -6}, "Normalise the cross product.")
                  .mistake(Vec3{0, 0, -1.2},
                           "The cross product of two unit vectors is shorter than 1, unless they "
                           "are at right angles. Normalise it."));
  expect_rectangle(board, {1, 2, 0}, {2, 6});
}

TEST(AxisBillboard, FacesTheEyeRoundAnyAxis) {
  for (int i = 0; i < trials; ++i) {
    const Vec3 centre = any_vector(9);
    const Vec3 axis = any_vector(4);
    const Vec3 eye = any_vector(9);
    const Vec2 size{any_number(0.2, 3), any_number(0.2, 3)};
    given("centre {} m, size {} × {} m,{}axis {}, eye {} m", centre, size.x, size.y, next_line,
          axis, eye);
    const Billboard board = axis_billboard(centre, size, axis, eye);
    EXPECT_THAT(height_of(board),
                IsQuantity("left edge, from bottom to top", "m", size.y * glm::normalize(axis))
                    .mistake(size.y * axis, "The axis may have any length. Normalise it."));
    expect_rectangle(board, centre, size);
    EXPECT_THAT(glm::dot(width_of(board), eye - centre),
                IsQuantity("dot product of the bottom edge and the line to the eye", "m²", 0.0)
                    .because("It could face the eye more squarely. The line to the eye starts at "
                             "the centre: eye − centre."));
    EXPECT_THAT(glm::dot(glm::cross(width_of(board), height_of(board)), eye - centre) > 0,
                IsTrue("its front towards the eye", "its back", "Swap the cross product round."));
  }
}

TEST(AxisBillboard, SurvivesAnEyeOnTheAxis) {
  for (const Vec3& axis : {Vec3{0, 1, 0}, Vec3{1, 0, 0}, Vec3{0, 0, 1}}) {
    given("centre (0, 0, 0), size 2 × 3 m, axis {}, eye {} m", axis, 5.0 * axis);
    const Billboard board = axis_billboard(Vec3{0}, {2, 3}, axis, 5.0 * axis);
    EXPECT_THAT(is_finite(board.bottom_left),
                IsTrue("four corners", "NaN",
                       "The eye is on the axis, so the cross product is zero, and cannot be "
                       "normalised. Choose another r, in a way that works for every axis."));
    expect_rectangle(board, Vec3{0}, {2, 3});
  }
  // Rounding leaves the first of these just short of length 1 when it is normalised.
  const Vec3 middle{0.5, -1.2, 2.4};
  for (const Vec3& axis :
       {Vec3{1.9, 0, 0}, Vec3{0, -1.9, 0}, Vec3{2.5, 2.5, 0}, Vec3{0.7, -1.3, 0.4}}) {
    given("centre and eye both at {} m, size 0.6 × 1.5 m, axis {}", middle, axis);
    const Billboard edge_on = axis_billboard(middle, {0.6, 1.5}, axis, middle);
    EXPECT_THAT(is_finite(edge_on.top_right), IsTrue("four corners", "NaN",
                                                     "With the eye on the axis, r must still be a "
                                                     "unit vector that is perpendicular to it."));
    EXPECT_THAT(height_of(edge_on),
                IsQuantity("left edge, from bottom to top", "m", 1.5 * glm::normalize(axis)));
    expect_rectangle(edge_on, middle, {0.6, 1.5});
  }
}

}  // namespace
}  // namespace plab::sprites
