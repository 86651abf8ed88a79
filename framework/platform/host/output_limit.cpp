#include "platform/host/output_limit.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <iostream>

namespace plab {
namespace {

std::FILE* read_only_stream = nullptr;
std::FILE* buffered_errors = nullptr;

/// printf() on a read-only stream, and `<<` on a bad one, return before they format anything.
/// Standard error is only buffered, because a failed assertion explains itself there.
void discard_output(int /*signal*/) {
  if (read_only_stream != nullptr) stdout = read_only_stream;
  if (buffered_errors != nullptr) stderr = buffered_errors;
  for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) {
    stream->setstate(std::ios::badbit);
  }
}

}  // namespace

void discard_output_on_request() {
  read_only_stream = std::fopen("/dev/null", "r");
  buffered_errors = fdopen(STDERR_FILENO, "w");
  struct sigaction action {};
  action.sa_handler = discard_output;
  action.sa_flags = SA_RESTART;
  sigaction(SIGUSR1, &action, nullptr);
}

}  // namespace plab
