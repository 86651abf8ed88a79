/// \file
/// plab_host CPU_SECONDS WALL_SECONDS MEGABYTES STAGE... MODULE -- ARGUMENT...
/// plab_host @FILE, for an editor's debugger: FILE has those arguments, one on each line.
///
/// Loads stages and then a module of tests or scenes, whose calls bind to those stages. So any mix
/// of student's, reference and starter stages runs without relinking. See platform/host_launch.hpp.
/// The variable PLAB_TEST_THREADS marks a test's process, in which test_rules.hpp applies.
#include <dlfcn.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "platform/host/crash_handler.hpp"
#include "platform/host/output_limit.hpp"
#include "platform/host/test_rules.hpp"
#include "platform/host_report.hpp"

namespace {

struct Arguments {
  std::vector<std::string> texts;
  std::vector<char*> pointers;
};

Arguments read_arguments(const char* program, const char* path) {
  Arguments arguments{{program}, {}};
  std::ifstream file{path};
  for (std::string line; std::getline(file, line);) arguments.texts.push_back(line);
  for (std::string& text : arguments.texts) arguments.pointers.push_back(text.data());
  arguments.pointers.push_back(nullptr);
  return arguments;
}

void limit(int cpu_seconds, int wall_seconds, int megabytes) {
  const rlimit no_core_dump{0, 0};
  setrlimit(RLIMIT_CORE, &no_core_dump);
  const rlimit cpu{static_cast<rlim_t>(cpu_seconds), static_cast<rlim_t>(cpu_seconds) + 2};
  if (cpu_seconds > 0) setrlimit(RLIMIT_CPU, &cpu);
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
  Arguments from_file;
  if (count == 2 && arguments[1][0] == '@') {
    from_file = read_arguments(arguments[0], arguments[1] + 1);
    count = static_cast<int>(from_file.texts.size());
    arguments = from_file.pointers.data();
  }
  if (count < 6) {
    std::fputs("plab_host is started by ./plab, not by hand.\n", stderr);
    return plab::exit_bad_input;
  }
  limit(std::atoi(arguments[1]), std::atoi(arguments[2]), std::atoi(arguments[3]));
  plab::install_crash_handler();
  // Whatever goes wrong before this is no stage's doing.
  if (const char* threads = std::getenv("PLAB_TEST_THREADS")) {
    plab::discard_output_on_request();
    plab::enforce_test_rules(std::atoi(threads));
    plab::report("started", "yes");
  }
  // What a student prints just before a crash is what they most want to see.
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);

  void* module = nullptr;
  int next = 4;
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
