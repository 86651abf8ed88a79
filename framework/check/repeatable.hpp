#pragma once

#include <gmock/gmock-matchers.h>
#include <gtest/gtest.h>

#include "check/inputs.hpp"
#include "check/matchers.hpp"

namespace plab::check {

/// Checks that a function takes all its random numbers from the generator that it is given, and not
/// from `rand()`. `draw` takes a `Random&`, and returns anything that `==` compares.
template <class Draw>
void expect_repeatable(const Draw& draw) {
  const std::uint64_t seed = generator().bits();
  Random first{seed}, second{seed};
  for (int i = 0; i < 20; ++i) {
    const auto result = draw(first);
    EXPECT_THAT(
        result == draw(second),
        IsTrue("the same result from two generators with the same seed", "different results",
               "Take every random number from the `Random` that you are given."));
  }
}

}  // namespace plab::check
