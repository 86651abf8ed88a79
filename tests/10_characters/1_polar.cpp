#include "spectra.hpp"

namespace plab::characters {
namespace {

TEST(HornMatrix, HasTheBlocksOfTheHeader) {
  const Mat3 a{{1, 2, 3}, {5, 7, 11}, {13, 17, 19}};
  given("A with the columns (1, 2, 3), (5, 7, 11) and (13, 17, 19)");
  const Mat4 n = horn_matrix(a);
  EXPECT_THAT(n[3][3], IsQuantity("last entry", "", 27).because("It is the trace: w comes last."));
  const IsQuantity is_z =
      IsQuantity("z", "", Vec3{-6, 10, -3})
          .mistake(Vec3{6, -10, 3}, "That is the z of Aᵀ. GLM indexes a[column][row].");
  EXPECT_THAT(Vec3{n[3]}, is_z);
  EXPECT_THAT(Vec3{glm::transpose(n)[3]}, is_z.because("N is symmetric: z is its last row too."));
  EXPECT_THAT(Mat3{n}, IsQuantity("upper 3×3", "", Mat3{{-25, 7, 16}, {7, -13, 28}, {16, 28, 11}})
                           .otherwise("The trace comes off the diagonal alone: Mat3{t} is t·1."));
  given("A with the columns (0.5, -1.25, 2.5), (1.5, 0.75, -0.5) and (-2.25, 3.5, 1.125)");
  const Mat4 other = horn_matrix({{0.5, -1.25, 2.5}, {1.5, 0.75, -0.5}, {-2.25, 3.5, 1.125}});
  EXPECT_THAT(other[3][3], IsQuantity("last entry", "", 2.375));
  EXPECT_THAT(Vec3{other[3]}, IsQuantity("z", "", Vec3{-4, -4.75, -2.75}));
  EXPECT_THAT(Mat3{other},
              IsQuantity("upper 3×3", "",
                         Mat3{{-1.375, 0.25, 0.25}, {0.25, -0.875, 3}, {0.25, 3, -0.125}}));
}

TEST(TopEigenvector, TakesTheHighestAndNotTheLargest) {
  expect_top(any_frame(), {1, 4, 2, 0.5},
             "Square the matrix until one eigenvalue is left, and normalise a column.");
  expect_top(any_frame(), {-5, 1, 0, -2},
             "Powers find the largest in size, which is −5. Shift all the eigenvalues up first.");
  expect_top(any_frame(), {-2.6, -7.1, -0.4, -1.3}, "The highest eigenvalue may be negative.");
  for (const double size : {3e-19, 7e18}) {
    expect_top(any_frame(), size * Vec4{1.5, -6.5, 3.5, 0.5},
               "The size of the entries must not matter, from 10⁻²⁰ to 10²⁰.");
  }
}

TEST(TopEigenvector, FindsEachAxisOfADiagonalMatrix) {
  for (int k = 0; k < 4; ++k) {
    expect_top(Mat4{1}, Vec4{1} + Mat4{2}[k],
               "A fixed column, or a fixed first guess, may have no part along the answer.");
    expect_top(Mat4{1}, Mat4{2}[k],
               "One entry is not 0. A measure of the matrix's size must count every entry.");
  }
}

TEST(TopEigenvector, TellsCloseEigenvaluesApart) {
  expect_top(any_frame(), {0.99998, -1, 1, 0.3},
             "It has not converged. Thirty squarings do the work of 10⁹ products.");
  expect_top(any_frame(), {-0.7, 2.5, 1.3, 2.5},
             "If two eigenvalues are the highest, any unit eigenvector of theirs will do.");
}

TEST(NearestRotation, TakesTheStretchOutOfAMatrix) {
  given("A = a quarter turn about z, times diag(1, 2, 3)");
  EXPECT_THAT(matrix_of(nearest_rotation(glm::mat3_cast(quarter_turn) * diagonal(1, 2, 3))),
              IsRotation(quarter_turn)
                  .within(roughly)
                  .because("The eigenvector has w last, and Quat{w, x, y, z} has it first."));
  for (int i = 0; i < trials; ++i)
    expect_best({any_number(2, 3), any_number(1, 2), any_number(0.1, 1)},
                "Another rotation is nearer.");
  const Quat half_turn{0, 0.6, 0, 0.8};
  given("A = a half turn about (0.6, 0, 0.8), times diag(0.4, 1.7, 0.9)");
  EXPECT_THAT(
      matrix_of(nearest_rotation(glm::mat3_cast(half_turn) * diagonal(0.4, 1.7, 0.9))),
      IsRotation(half_turn).within(roughly).because("The quaternion of a half turn has w = 0."));
}

TEST(NearestRotation, IsARotationEvenForFlatAndMirroredMatrices) {
  expect_best({3, 2, 0}, "A flat matrix has no inverse, and still has one best rotation.");
  expect_best({3, 2, -1}, "The best rotation leaves the mirror along the axis of least stretch.");
  expect_best({3, 0, 0}, "Any rotation will do that takes the one axis to its image.");
  expect_top(Mat4{1}, Vec4{0}, "For a matrix of zeros, return any unit vector before you divide.");
  expect_best({0, 0, 0}, "Any rotation will do.");
}

}  // namespace
}  // namespace plab::characters
