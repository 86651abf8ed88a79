#pragma once

#include <stdexcept>

#pragma GCC visibility push(default)
namespace plab {

/// The user's command or file is at fault. The message names the cause. Exit status 2.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Exit statuses of every command.
enum ExitStatus : int { exit_done = 0, exit_failed = 1, exit_bad_input = 2 };

}  // namespace plab
#pragma GCC visibility pop
