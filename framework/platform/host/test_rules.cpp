#include "platform/host/test_rules.hpp"

#ifdef __linux__

#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/types.h>

#include <atomic>
#include <cerrno>
#include <cstdarg>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>

#include "platform/host/crash_handler.hpp"
#include "platform/host/original_function.hpp"
#include "platform/host_report.hpp"

namespace plab {
namespace {

namespace fs = std::filesystem;

bool enforcing = false;
int thread_limit = 0;
std::atomic<int> unjoined_threads = 0;
std::string own_folder;

void report_rule(const std::string& text) {
  static std::atomic<bool> reported = false;
  if (!reported.exchange(true)) report("rule", text);
}

bool may_open(const char* name, bool writes) {
  if (!enforcing || name == nullptr) return true;
  const std::string path = (fs::path{own_folder} / name).lexically_normal().string() + "/";
  if (path.starts_with(own_folder) || path == "/dev/null/") return true;
  // Every kind of sandbox has these too.
  for (const char* folder :
       {"/usr/", "/proc/self/", "/proc/cpuinfo/", "/proc/meminfo/", "/dev/urandom/"}) {
    if (!writes && path.starts_with(folder)) return true;
  }
  errno = EACCES;
  // Libraries look at the machine's settings, which is not the student's doing.
  if (path.starts_with("/proc/") || path.starts_with("/sys/")) return false;
  report_rule(std::string{"Your code could not open "} + name +
              ". A stage may open files only in its current folder, which is empty at the start "
              "of each test.");
  errno = EACCES;
  return false;
}

bool may_start(const char* what) {
  if (!enforcing) return true;
  report_rule(std::string{"Your code could not start a "} + what +
              ". A stage may not start processes or use the network.");
  errno = EPERM;
  return false;
}

/// parallel_for() starts one thread for each core, so its threads do not count.
bool is_pool_thread(void* (*start)(void*)) {
  Dl_info place{};
  return dladdr(reinterpret_cast<void*>(start), &place) != 0 && contains(place.dli_fname, "libtbb");
}

struct ThreadStart {
  void* (*function)(void*);
  void* argument;
};

void* start_thread(void* data) {
  const std::unique_ptr<ThreadStart> start{static_cast<ThreadStart*>(data)};
  return run_thread_function(start->function, start->argument);
}

bool is_write_mode(std::string_view mode) {
  return mode.find_first_of("wa+") != std::string_view::npos;
}

mode_t permissions_argument(int flags, std::va_list more) {
  return (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(more, mode_t) : 0;
}

}  // namespace

void enforce_test_rules(int max_threads) {
  own_folder = fs::current_path().string() + "/";
  thread_limit = max_threads;
  enforcing = true;
}

// The assembler names keep these apart from the declarations in the C library's headers.
std::FILE* checked_fopen(const char* name, const char* mode) asm("fopen");
std::FILE* checked_fopen64(const char* name, const char* mode) asm("fopen64");
std::FILE* checked_freopen(const char* name, const char* mode, std::FILE* file) asm("freopen");
int checked_open(const char* name, int flags, ...) asm("open");
int checked_mkdir(const char* name, mode_t permissions) asm("mkdir");
pid_t checked_fork() asm("fork");
int checked_system(const char* command) asm("system");
std::FILE* checked_popen(const char* command, const char* mode) asm("popen");
int checked_socket(int domain, int type, int protocol) asm("socket");
int checked_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*start)(void*),
                   void* argument) asm("pthread_create");
int checked_join(pthread_t thread, void** result) asm("pthread_join");

std::FILE* checked_fopen(const char* name, const char* mode) {
  return may_open(name, is_write_mode(mode)) ? original(checked_fopen, "fopen")(name, mode)
                                             : nullptr;
}

std::FILE* checked_fopen64(const char* name, const char* mode) {
  return checked_fopen(name, mode);
}

std::FILE* checked_freopen(const char* name, const char* mode, std::FILE* file) {
  if (!may_open(name, is_write_mode(mode))) return nullptr;
  return original(checked_freopen, "freopen")(name, mode, file);
}

int checked_open(const char* name, int flags, ...) {
  std::va_list more;
  va_start(more, flags);
  const mode_t permissions = permissions_argument(flags, more);
  va_end(more);
  if (!may_open(name, (flags & O_ACCMODE) != O_RDONLY)) return -1;
  return original(checked_open, "open")(name, flags, permissions);
}

int checked_mkdir(const char* name, mode_t permissions) {
  return may_open(name, true) ? original(checked_mkdir, "mkdir")(name, permissions) : -1;
}

pid_t checked_fork() {
  return may_start("process") ? original(checked_fork, "fork")() : -1;
}

int checked_system(const char* command) {
  return may_start("process") ? original(checked_system, "system")(command) : -1;
}

std::FILE* checked_popen(const char* command, const char* mode) {
  return may_start("process") ? original(checked_popen, "popen")(command, mode) : nullptr;
}

int checked_socket(int domain, int type, int protocol) {
  return may_start("connection") ? original(checked_socket, "socket")(domain, type, protocol) : -1;
}

// A thread counts until it is joined, so the verdict does not depend on how soon it finishes.
int checked_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*start)(void*),
                   void* argument) {
  if (enforcing && !is_pool_thread(start) && ++unjoined_threads > thread_limit) {
    --unjoined_threads;
    report_rule("Your code could not start another thread. A stage may have at most " +
                std::to_string(thread_limit) + " threads that it has not joined yet.");
    return EAGAIN;
  }
  auto* data = new ThreadStart{start, argument};
  const int error =
      original(checked_create, "pthread_create")(thread, attributes, start_thread, data);
  if (error != 0) delete data;
  return error;
}

int checked_join(pthread_t thread, void** result) {
  const int error = original(checked_join, "pthread_join")(thread, result);
  if (error == 0) --unjoined_threads;
  return error;
}

}  // namespace plab

#else

void plab::enforce_test_rules(int /*max_threads*/) {}

#endif
