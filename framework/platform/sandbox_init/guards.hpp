/// \file
/// What a process gives up, for good, before it runs a student's code. Each function throws
/// std::system_error if the system refuses.
#pragma once

#include <string>
#include <vector>

namespace plab::sandbox_init {

/// Leaves root for this user, and the group of the same number.
void become(int user);

/// With Landlock, allows only reading under `readable`, and writing under `writable`.
void confine_files(const std::vector<std::string>& readable, const std::string& writable);

/// With seccomp, refuses sockets, memory that no limit counts and, unless `may_fork`, processes.
void confine_calls(bool may_fork);

}  // namespace plab::sandbox_init
