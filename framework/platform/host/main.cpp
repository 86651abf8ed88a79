/// \file
/// plab_host WALL_SECONDS MEGABYTES STAGE... MODULE -- ARGUMENT...
/// plab_host @FILE, for an editor's debugger: FILE has those arguments, one on each line.
///
/// Loads stages and then a module of tests or scenes, whose calls bind to those stages. So any mix
/// of student's, reference and starter stages runs without relinking. See platform/host_launch.hpp.
/// The variable PLAB_TEST_THREADS marks a test's process, in which test_rules.hpp applies.
#include <dlfcn.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "platform/host/crash_handler.hpp"
#include "platform/host/test_rules.hpp"
#include "platform/host_report.hpp"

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

/// From now on, SIGUSR1 makes printing do nothing. The parent sends it once it has seen enough, so
/// that debug output costs a test almost no time.
void discard_output_on_request() {
  read_only_stream = std::fopen("/dev/null", "r");
  buffered_errors = fdopen(STDERR_FILENO, "w");
  struct sigaction action {};
  action.sa_handler = discard_output;
  action.sa_flags = SA_RESTART;
  sigaction(SIGUSR1, &action, nullptr);
}

void limit(int wall_seconds, int megabytes) {
  const rlimit no_core_dump{0, 0};
  setrlimit(RLIMIT_CORE, &no_core_dump);
  const rlim_t bytes = static_cast<rlim_t>(megabytes) << 20U;
  const rlimit memory{bytes, bytes};
  // AddressSanitizer reserves terabytes of addresses, and has a limit of its own.
  if (megabytes > 0 && dlsym(RTLD_DEFAULT, "__asan_init") == nullptr) {
    setrlimit(RLIMIT_DATA, &memory);
  }
  alarm(wall_seconds);
}

}  // namespace

int main(int count, char** arguments) {
  std::vector<std::string> lines;
  std::vector<char*> from_file{arguments[0]};
  if (count == 2 && arguments[1][0] == '@') {
    std::ifstream file{arguments[1] + 1};
    for (std::string line; std::getline(file, line);) lines.push_back(line);
    for (std::string& line : lines) from_file.push_back(line.data());
    count = static_cast<int>(from_file.size());
    from_file.push_back(nullptr);
    arguments = from_file.data();
  }
  if (count < 5) {
    std::fputs("plab_host is started by ./plab, not by hand.\n", stderr);
    return plab::exit_bad_input;
  }
  limit(std::atoi(arguments[1]), std::atoi(arguments[2]));
  plab::install_crash_handler();
  // Whatever goes wrong before this is no stage's doing.
  if (const char* threads = std::getenv("PLAB_TEST_THREADS")) {
    discard_output_on_request();
    plab::enforce_test_rules(std::atoi(threads));
    plab::report("started", "yes");
  }
  // What a student prints just before a crash is what they most want to see.
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);

  void* module = nullptr;
  int next = 3;
  for (; next < count && arguments[next] != std::string_view{"--"}; ++next) {
    module = dlopen(arguments[next], RTLD_NOW | RTLD_GLOBAL);
    if (module == nullptr) break;
  }
  void* entry = module == nullptr ? nullptr : dlsym(module, "plab_module_main");
  if (entry == nullptr) {
    const char* reason = dlerror();
    plab::report("cannot_load", reason == nullptr ? "no module was named" : reason);
    _exit(EXIT_FAILURE);
  }
  const int status = reinterpret_cast<int (*)(int, char**)>(entry)(count - next, arguments + next);
  std::fflush(nullptr);
  _exit(status);  // Skips the stages' destructors, which could hang or crash after the verdict.
}
