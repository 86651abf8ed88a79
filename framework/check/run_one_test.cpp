/// \file
/// The main function of a lab's module of tests. runner/test_launcher.cpp reads its reports.
#include <gtest/gtest.h>

#include <cstdio>
#include <cstdlib>

#include "check/inputs.hpp"
#include "check/matchers.hpp"
#include "core/error.hpp"
#include "platform/system.hpp"

namespace plab::check {
namespace {

/// Ends the process at the first failure: one clear message helps more than fifty.
class FirstFailure : public testing::EmptyTestEventListener {
  void OnTestPartResult(const testing::TestPartResult& result) override {
    if (!result.failed()) return;
    std::string message = result.summary();
    const std::size_t start = message.find(explanation_start);
    if (start != std::string::npos) message.erase(0, start + 1);
    if (!current_input().empty()) {
      message = fmt::format("given     {}\n{}", current_input(), message);
    }
    std::fflush(nullptr);
    report("failure", message);
    std::_Exit(exit_failed);
  }
};

void list_tests() {
  const testing::UnitTest& all = *testing::UnitTest::GetInstance();
  for (int s = 0; s < all.total_test_suite_count(); ++s) {
    const testing::TestSuite& suite = *all.GetTestSuite(s);
    for (int t = 0; t < suite.total_test_count(); ++t) {
      const testing::TestInfo& test = *suite.GetTestInfo(t);
      report("test", fmt::format("{}.{} {}", suite.name(), test.name(), test.file()));
    }
  }
}

int run_test(const char* name, const char* seed) {
  unset_environment_value("GTEST_TOTAL_SHARDS");
  unset_environment_value("GTEST_SHARD_INDEX");
  testing::GTEST_FLAG(filter) = name;
  testing::GTEST_FLAG(repeat) = 1;
  testing::GTEST_FLAG(output) = "";
  testing::GTEST_FLAG(catch_exceptions) = false;  // The host reports where they were thrown.
  testing::InitGoogleTest();
  testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
  delete listeners.Release(listeners.default_result_printer());
  listeners.Append(new FirstFailure);
  seed_generator(std::strtoull(seed, nullptr, 10));

  // Neither an early exit(0) nor a name that matches no test gets as far as the report of a pass.
  if (RUN_ALL_TESTS() != 0 || testing::UnitTest::GetInstance()->successful_test_count() != 1) {
    report("failure", "The test was skipped or not found. That is the test's fault.");
    return exit_failed;
  }
  report("passed", "yes");
  return exit_done;
}

}  // namespace
}  // namespace plab::check

/// Arguments: none to list the tests, or NAME and SEED to run one. The seed may be in the variable
/// PLAB_TEST_SEED instead, which other users cannot read as they can read arguments.
extern "C" int plab_module_main(int count, char** arguments) {
  const char* seed = count == 3 ? arguments[2] : std::getenv("PLAB_TEST_SEED");
  if (count > 1 && seed != nullptr) return plab::check::run_test(arguments[1], seed);
  plab::check::list_tests();
  return plab::exit_done;
}
