#include "platform/system.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace plab {

std::string environment_value(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void unset_environment_value(const char* name) {
  unsetenv(name);
}

bool stdout_is_terminal() {
  return isatty(STDOUT_FILENO) == 1;
}

bool stderr_is_terminal() {
  return isatty(STDERR_FILENO) == 1;
}

bool has_display() {
#ifdef __APPLE__
  return environment_value("SSH_CONNECTION").empty();
#else
  return !environment_value("DISPLAY").empty();
#endif
}

bool is_root_user() {
  return geteuid() == 0;
}

bool user_exists(int id) {
  return getpwuid(id) != nullptr;
}

bool change_owner(const std::filesystem::path& file, int user, int group) {
  return chown(file.c_str(), user, group) == 0;
}

int parent_process_id() {
  return getppid();
}

void set_alarm(unsigned seconds) {
  alarm(seconds);
}

void pin_to_core([[maybe_unused]] unsigned number) {
#ifdef __linux__
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) != 0) return;
  const unsigned wanted = number % CPU_COUNT(&cores);
  for (unsigned core = 0, seen = 0; core < CPU_SETSIZE; ++core) {
    if (CPU_ISSET(core, &cores) && seen++ != wanted) CPU_CLR(core, &cores);
  }
  sched_setaffinity(0, sizeof cores, &cores);
#endif
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

std::size_t read_some(int descriptor, std::span<char> buffer) {
  for (;;) {
    const ssize_t count = read(descriptor, buffer.data(), buffer.size());
    if (count >= 0) return count;
    if (errno != EINTR) return 0;
  }
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(count);
  }
  return true;
}

bool create_private_folder(const std::filesystem::path& folder) {
  return mkdir(folder.c_str(), S_IRWXU) == 0;
}

Descriptor lock_folder(const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  Descriptor lock{open(folder.c_str(), O_RDONLY | O_CLOEXEC)};
  flock(lock.number(), LOCK_EX);
  return lock;
}

InterruptBlocker::InterruptBlocker() {
  sigset_t blocked, before;
  sigemptyset(&blocked);
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ}) sigaddset(&blocked, signal);
  pthread_sigmask(SIG_BLOCK, &blocked, &before);
  restore_ = [before] { pthread_sigmask(SIG_SETMASK, &before, nullptr); };
}

}  // namespace plab
