/// \file
/// What a process gives up, for good, before it runs a student's code. Each function throws
/// std::system_error if the system refuses.
#pragma once

#include <string>
#include <vector>

namespace plab::sandbox_init {

/// Leaves root for this user, and the group of the same number.
void switch_user(int user);

/// With Landlock, allows only reading under `readable`, and writing under `writable`.
void apply_landlock(const std::vector<std::string>& readable, const std::string& writable);

/// With seccomp, refuses sockets, memory that no limit counts and, unless `may_fork`, processes.
void apply_seccomp_filter(bool may_fork);

}  // namespace plab::sandbox_init
