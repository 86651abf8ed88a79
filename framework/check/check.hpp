/// \file
/// All that a lab's test includes. docs/writing-a-lab.md shows how the parts fit.
#pragma once

#include <gmock/gmock-matchers.h>
#include <gtest/gtest.h>

#include "check/calculus.hpp"
#include "check/inputs.hpp"
#include "check/matchers.hpp"
#include "check/repeatable.hpp"
