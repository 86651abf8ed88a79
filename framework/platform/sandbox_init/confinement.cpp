#include "platform/sandbox_init/confinement.hpp"

#include <fcntl.h>
#include <grp.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <system_error>

#ifdef __linux__
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#endif

namespace plab::sandbox_init {
namespace {

void require(bool done, const char* what) {
  if (!done) throw std::system_error{errno, std::generic_category(), what};
}

}  // namespace

void switch_user(int user) {
  require(setgroups(0, nullptr) == 0 && setgid(user) == 0 && setuid(user) == 0,
          "cannot change user");
}

#if defined(__linux__) && (defined(__x86_64__) || defined(__aarch64__))

// conda's kernel headers are older than these calls, whose numbers are the same on every processor.
enum Call : unsigned { io_uring = 425, clone3 = 435, new_ruleset = 444, add_rule, restrict_self };

void apply_landlock(const std::vector<std::string>& readable, const std::string& writable) {
  enum Access : std::uint64_t { execute = 1, write = 2, read = 4, list = 8, truncate = 1U << 14U };
  const long version = syscall(new_ruleset, nullptr, 0, 1);
  require(version >= 1, "this kernel has no Landlock");
  const std::uint64_t all = (std::uint64_t{1} << (version >= 3 ? 15 : version == 2 ? 14 : 13)) - 1;
  const long rules = syscall(new_ruleset, &all, sizeof all, 0);
  require(rules >= 0, "Landlock made no rules");
  const auto allow = [&](const std::string& path, std::uint64_t access) {
    struct stat kind {};
    const int place = open(path.c_str(), O_PATH | O_CLOEXEC);
    if (place < 0 || fstat(place, &kind) != 0) return;
    if (!S_ISDIR(kind.st_mode)) access &= execute | write | read | truncate;
    const struct [[gnu::packed]] {
      std::uint64_t access;
      std::int32_t place;
    } beneath{access & all, place};
    require(syscall(add_rule, rules, 1, &beneath, 0) == 0, "Landlock refused a rule");
  };
  for (const std::string& path : readable) allow(path, execute | read | list);
  // The rest of /proc would show other programs' arguments, which may hold the grading seed.
  for (const char* path : {"/proc/self", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat",
                           "/sys/devices/system/cpu", "/dev/urandom"}) {
    allow(path, read | list);
  }
  allow("/dev/null", all);
  allow(writable, all);
  require(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(restrict_self, rules, 0) == 0,
          "Landlock did not start");
}

void apply_seccomp_filter(bool may_fork) {
  std::vector<sock_filter> program;
  const auto load = [&](unsigned offset) {
    program.push_back(BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offset));
  };
  const auto answer_if = [&](std::uint16_t test, unsigned value, bool holds, unsigned answer) {
    program.push_back({static_cast<std::uint16_t>(BPF_JMP | test | BPF_K), !holds, holds, value});
    program.push_back(BPF_STMT(BPF_RET | BPF_K, answer));
  };
  constexpr unsigned refused = SECCOMP_RET_ERRNO | EPERM;
  std::vector<unsigned> calls{SYS_socket, SYS_socketpair, SYS_shmget,  SYS_msgget, SYS_memfd_create,
                              SYS_ptrace, SYS_unshare,    SYS_add_key, io_uring};
#ifdef __x86_64__
  constexpr unsigned processor = AUDIT_ARCH_X86_64;
  if (!may_fork) calls.insert(calls.end(), {SYS_fork, SYS_vfork});
#else
  constexpr unsigned processor = AUDIT_ARCH_AARCH64;
#endif
  load(offsetof(seccomp_data, arch));
  answer_if(BPF_JEQ, processor, false, refused);
  load(offsetof(seccomp_data, nr));
  answer_if(BPF_JGE, 1U << 30U, true, refused);  // The x32 calls.
  for (const unsigned call : calls) answer_if(BPF_JEQ, call, true, refused);
  // prlimit may change only the caller's own limits, and not its supervisor's.
  program.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_prlimit64, 0, 4));
  load(offsetof(seccomp_data, args));
  answer_if(BPF_JEQ, 0, false, refused);
  program.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
  if (!may_fork) {
    // A filter cannot read clone3's flags. Told that there is none, the C library calls clone.
    answer_if(BPF_JEQ, clone3, true, SECCOMP_RET_ERRNO | ENOSYS);
    answer_if(BPF_JEQ, SYS_clone, false, SECCOMP_RET_ALLOW);
    load(offsetof(seccomp_data, args));
    answer_if(BPF_JSET, CLONE_THREAD, false, refused);
    answer_if(BPF_JSET, CLONE_VFORK, true, refused);  // Its wait would not count as sleep.
  }
  program.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
  const sock_fprog filter{static_cast<std::uint16_t>(program.size()), program.data()};
  require(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
              prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0,
          "seccomp did not start");
}

#else

void apply_landlock(const std::vector<std::string>& /*readable*/, const std::string& /*writable*/) {
  throw std::system_error{ENOSYS, std::generic_category(), "Landlock needs Linux"};
}

void apply_seccomp_filter(bool /*may_fork*/) {
  throw std::system_error{ENOSYS, std::generic_category(), "seccomp needs Linux on x86-64 or Arm"};
}

#endif

}  // namespace plab::sandbox_init
