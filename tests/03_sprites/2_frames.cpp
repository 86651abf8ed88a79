#include "cameras.hpp"

namespace plab::sprites {
namespace {

TEST(FrameRectangle, MatchesAFrameWorkedByHand) {
  // 0  1  2  3  4
  // 5  6  7  8  9
  given("5 columns, 2 rows, frame 8");
  const Rectangle part = frame_rectangle({5, 2}, 8);
  EXPECT_THAT(part.left,
              IsQuantity("left", "", 0.6)
                  .mistake(0.0,
                           "Whole numbers divide to whole numbers: 3 / 5 is 0. Or is your "
                           "column frame % rows? It is frame % columns.")
                  .mistake(0.8, "Frames run along the rows, not down the columns.")
                  .mistake(0.4, "Frames are numbered from 0.")
                  .mistake(3, "That is the column. The whole sheet is 1 wide.")
                  .because("Frame 8 is in column 3, counted from 0, and each is 1/5 wide."));
  EXPECT_THAT(part.top,
              IsQuantity("top", "", 0.5)
                  .mistake(2, "A row holds `columns` frames, so divide the frame by the columns.")
                  .mistake(0.8, "The row is a whole number: round frame / columns down.")
                  .mistake(0.2, "A frame's height is 1 / rows.")
                  .because("Frame 8 is in row 1. The sheet's top is at 0, and its bottom at 1."));
  EXPECT_THAT(
      part.right,
      IsQuantity("right", "", 0.8).mistake(0.2, "That is the width. Give the right edge's place."));
  EXPECT_THAT(part.bottom, IsQuantity("bottom", "", 1.0));
}

TEST(FrameRectangle, TilesTheSheetInReadingOrder) {
  for (int i = 0; i < trials; ++i) {
    const Sheet sheet{any_whole(2, 9), any_whole(1, 9)};
    int frame = 0;
    for (int row = 0; row < sheet.rows; ++row) {
      for (int column = 0; column < sheet.columns; ++column, ++frame) {
        given("{} columns, {} rows, frame {}", sheet.columns, sheet.rows, frame);
        const Rectangle part = frame_rectangle(sheet, frame);
        EXPECT_THAT(part.left * sheet.columns, IsQuantity("left, in frames", "", 1.0 * column));
        EXPECT_THAT(part.top * sheet.rows, IsQuantity("top, in frames", "", 1.0 * row));
        EXPECT_THAT(part.right - part.left, IsQuantity("width", "", 1.0 / sheet.columns));
        EXPECT_THAT(part.bottom - part.top, IsQuantity("height", "", 1.0 / sheet.rows));
      }
    }
  }
  given("1 column, 3 rows, frame 2");
  const Rectangle last = frame_rectangle({1, 3}, 2);
  EXPECT_THAT(last.top, IsQuantity("top", "", 2.0 / 3));
  EXPECT_THAT(last.right, IsQuantity("right", "", 1.0));
}

TEST(LoopingFrame, ShowsEachFrameForItsWholeTimeAndStartsAgain) {
  given("time 0.37 s, 10 frames a second, 8 frames");
  EXPECT_THAT(looping_frame(0.37, 10, 8),
              IsIndex("frame", 3, "3.7 frames have gone by. Multiply first, and then round down.")
                  .mistake(4, "Round down: frame 3 lasts from 0.3 s until 0.4 s."));
  given("time 2.12 s, 10 frames a second, 8 frames");
  EXPECT_THAT(looping_frame(2.12, 10, 8),
              IsIndex("frame", 5, "After frame 7 comes frame 0, so the loop is 8 frames long.")
                  .mistake(21, "That is past the last frame. The loop starts again.")
                  .mistake(7, "A loop does not stop at its last frame."));
  given("time 4.3 s, 2.5 frames a second, 7 frames");
  EXPECT_THAT(
      looping_frame(4.3, 2.5, 7),
      IsIndex("frame", 3, "The rate need not be a whole number: 10.75 frames have gone by."));
  given("time 4.3 s, 2.5 frames a second, 1 frame");
  EXPECT_THAT(looping_frame(4.3, 2.5, 1),
              IsIndex("frame", 0, "A loop of one frame always shows frame 0."));
}

TEST(LoopingFrame, RunsBeforeTimeZeroToo) {
  given("time -0.25 s, 10 frames a second, 8 frames");
  EXPECT_THAT(looping_frame(-0.25, 10, 8),
              IsIndex("frame", 5, "Frame 7 ends at time 0, frame 6 at -0.1 s, and so on.")
                  .mistake(-3, "In C++, % and fmod of a negative number are negative.")
                  .mistake(-2, "int() rounds towards zero, and % keeps the sign. Use std::floor.")
                  .mistake(6, "int() rounds towards zero: int(-2.5) is -2. Use std::floor."));
  for (const auto& [time, frame] : {std::pair{-9.3, 4}, std::pair{-2.7, 0}, std::pair{-2.0, 2}}) {
    given("time {} s, 2.5 frames a second, 7 frames", time);
    EXPECT_THAT(
        looping_frame(time, 2.5, 7),
        IsIndex("frame", frame,
                "The frame is from 0 to count − 1, however many loops before time 0 it is."));
  }
}

TEST(FrameOverLife, GivesEachFrameAnEqualTime) {
  for (const double age : {1.9, 0.1, 0.4, 0.6, 1.1, 1.4}) {
    given("age {} s, lifetime 2 s, 4 frames", age);
    const int frame = (age > 0.5) + (age > 1) + (age > 1.5);
    EXPECT_THAT(frame_over_life(age, 2, 4),
                IsIndex("frame", frame,
                        "Each of the 4 frames lasts 0.5 s, the last one too. Scale by the count, "
                        "not by count − 1, and round down."));
  }
  given("age 0.45 s, lifetime 0.7 s, 9 frames");
  EXPECT_THAT(
      frame_over_life(0.45, 0.7, 9),
      IsIndex("frame", 5, "The lifetime need not be a whole number: 5.79 frames have gone by."));
}

TEST(FrameOverLife, HoldsItsFirstAndLastFrames) {
  for (const double age : {2.0, 7.3}) {
    given("age {} s, lifetime 2 s, 4 frames", age);
    EXPECT_THAT(frame_over_life(age, 2, 4),
                IsIndex("frame", 3, "From death on it shows the last frame, which is count − 1."));
  }
  given("age -0.8 s, lifetime 2 s, 4 frames");
  EXPECT_THAT(frame_over_life(-0.8, 2, 4), IsIndex("frame", 0, "Before birth it shows frame 0."));
}

}  // namespace
}  // namespace plab::sprites
