#include "systems.hpp"

namespace plab::navier_stokes {
namespace {

TEST(Factorised, SolvesARowThatEndsInAir) {
  Matrix matrix = sealed_three;
  matrix.entries.push_back({2, 2, 1});
  given("A has the rows (1, -1, 0), (-1, 2, -1) and (0, -1, 1 + 1); b = (1, 0, 0); no pocket");
  EXPECT_THAT(three_of(factorised(matrix, {}), {1, 0, 0}),
              IsPressure(Vec3{3, 2, 1})
                  .mistake(Vec3{1, 0, -1}, "Remove means in pockets only. Air fixes this level.")
                  .otherwise("Entries in one place add up."));
}

void expect_level(const Solver& solve) {
  given("A has the rows (1, -1, 0), (-1, 2, -1) and (0, -1, 1); b = (3, 0, -3); one pocket");
  const char* level = "That solves A p = b. Now take from p its mean in the pocket.";
  EXPECT_THAT(three_of(solve, {3, 0, -3}),
              IsPressure(Vec3{3, 0, -3})
                  .within(1e-6)
                  .mistake(Vec3{0, -3, -6}, level)
                  .mistake(Vec3{6, 3, 0}, level)
                  .because("A pocket makes A singular. Add 1 to the diagonal in just one of its "
                           "rows, and afterwards shift p to a mean of 0."));
  given("the same, with b = (5, 2, -1), whose mean is 2");
  EXPECT_THAT(
      three_of(solve, {5, 2, -1}),
      IsPressure(Vec3{3, 0, -3}).within(1e-6).because("First take from b its mean in the pocket."));
}

TEST(Factorised, SolvesAClosedBox) {
  given("three cells in a row, between walls");
  expect_level(factorised(sealed_three, {{0, 1, 2}}));
}

TEST(Factorised, IsExactInALongPipe) {
  Puzzle pipe;
  pipe.add_box({1001, 1, 1}, true);
  Numbers b(1001);
  b.front() = 1;
  b.back() = -1;
  given("1001 cells in a row, between walls; b = (1, 0, ..., 0, -1); the first cell");
  EXPECT_THAT(answer_of(factorised(pipe.matrix, pipe.pockets), b).front(),
              IsPressure(500.0).within(1e-5).because(
                  "p falls by 1 from each cell to the next. A small number on the whole diagonal "
                  "makes every cell leak: change just one row of each pocket."));
}

TEST(Factorised, GivesEachPocketItsOwnLevel) {
  Puzzle puzzle;
  puzzle.add_box({3, 2, 2}, true);
  puzzle.add_box({4, 3, 1}, false);
  puzzle.add_box({1, 1, 1}, true);
  puzzle.add_box({2, 5, 1}, true);
  given("sealed boxes of 12, 1 and 10 cells, and an open one of 12");
  const Numbers p = answer_of(factorised(puzzle.matrix, puzzle.pockets), puzzle.b());
  EXPECT_THAT(gap(p, puzzle.pressure),
              IsAtMost("an error", "Pa", 1e-8, "Treat each pocket by itself, and no other row."));
}

TEST(Iterated, SolvesAClosedBox) {
  given("three cells in a row, between walls; a tolerance of 1e-10");
  expect_level(iterated(sealed_three, {{0, 1, 2}}, 1e-10));
}

TEST(Iterated, MeetsItsTolerance) {
  Puzzle puzzle;
  puzzle.add_box({12, 9, 7}, true);
  puzzle.add_box({30, 20, 1}, false);
  const Numbers b = puzzle.b();
  for (const double tolerance : {1e-5, 1e-10}) {
    given("a sealed box of 756 cells and an open one of 600; a tolerance of {}", tolerance);
    const Numbers p = answer_of(iterated(puzzle.matrix, puzzle.pockets, tolerance), b);
    EXPECT_THAT(gap(times(puzzle.matrix, p), b) / gap(b, Numbers(b.size())),
                IsAtMost("‖A p − b‖ / ‖b‖", "", 100 * tolerance,
                         "Hand the tolerance on, and do not cap the iterations."));
  }
}

TEST(Solvers, OutliveWhatTheyWereMadeFrom) {
  run_in_process();
  for (const bool direct : {true, false}) {
    given("{}: its matrix and pockets are overwritten, and then a copy of it is called",
          direct ? "factorised" : "iterated");
    Matrix matrix = sealed_three;
    Pockets pockets{{0, 1, 2}};
    Solver first = direct ? factorised(matrix, pockets) : iterated(matrix, pockets, 1e-10);
    const Solver copy = first;
    first = {};
    for (Entry& entry : matrix.entries) entry.value *= 2;
    pockets = {{0}};
    EXPECT_THAT(
        three_of(copy, {3, 0, -3}),
        IsPressure(Vec3{3, 0, -3}).within(1e-6).because("Capture by value, and not with [&]."));
  }
}

}  // namespace
}  // namespace plab::navier_stokes
