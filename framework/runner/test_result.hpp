/// \file
/// Turns the way in which a test's processes ended into a verdict and a message.
#pragma once

#include "platform/host_launch.hpp"
#include "runner/supervisor.hpp"
#include "runner/verdict.hpp"

namespace plab {

/// The result that one process would have had, if it had held both the test and the stage. A pass
/// or a failed check is taken only from the test's process. The stage's process supplies what was
/// printed and, if it ended first, the reason.
SupervisedResult combined_result(const PairResult& pair);

/// Fills in the status and the message of `test`. `host` holds the libraries that were loaded.
void read_test_result(const Course& course, const Stage& stage, const HostConfig& host,
                      const SupervisedResult& result, TestVerdict& test);

}  // namespace plab
