/// \file
/// Where students' code is compiled and run. docs/isolation.md says what each kind of wall stops.
#pragma once

#include <mutex>
#include <set>
#include <stdexcept>
#include <string>

#include "core/process.hpp"
#include "course/project.hpp"

namespace plab {

/// The grader or its machine is at fault, so there is no mark to give.
class GraderFault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// From the strongest to none.
enum class Isolation { bubblewrap, landlock, user, trusted };

inline const Strings isolation_names{"bubblewrap", "landlock", "user", "trusted"};
inline std::string isolation_name(Isolation isolation) {
  return isolation_names.at(static_cast<std::size_t>(isolation));
}
/// A sentence for reports, on the isolation of this name.
std::string isolation_words(const std::string& name);

/// What one program may use.
struct Allowance {
  int cpu_seconds = 20;
  int asleep_seconds = 0;  ///< 0 is no limit.
  int megabytes = 2048;
  int disk_megabytes = 256;
  int output_megabytes = 32;
  int threads = 64;
  bool may_fork = true;
};

struct CellOutcome : Outcome {
  bool filled_disk = false;
};

/// A temporary folder, and the strongest walls that the machine can put round it.
class Jail {
 public:
  /// Takes the first of `choices` that works and leaves none of `secrets` readable. Throws
  /// InputError, with the reason for each, if there is none.
  Jail(const Project& project, const std::vector<Isolation>& choices,
       std::vector<fs::path> secrets);

  Isolation isolation() const { return isolation_; }
  /// A folder that every cell may read, and one that none may.
  fs::path commons() const { return folder_.path() / "commons"; }
  fs::path vault() const { return folder_.path() / "vault"; }

 private:
  friend class Cell;
  std::string trial() const;

  TemporaryFolder folder_;
  std::vector<fs::path> secrets_;
  Strings system_;  ///< The folders of the compiler and the libraries.
  fs::path compiler_;
  Isolation isolation_ = Isolation::trusted;
  mutable std::mutex users_mutex_;
  mutable std::set<int> users_;
};

/// A place in a jail for one answer. Its programs see the system, the commons and this folder.
class Cell {
 public:
  explicit Cell(const Jail& jail);
  Cell(const Cell&) = delete;
  Cell& operator=(const Cell&) = delete;
  ~Cell();

  const fs::path& path() const { return folder_.path(); }
  /// The one place where a program may write. Each starts with it empty.
  fs::path work() const { return path() / "work"; }

  /// Throws GraderFault unless the program ran, and its end was its own doing.
  CellOutcome run(const Command& command, const Allowance& allowance) const;

 private:
  Command wrapped(const Command& command, const Allowance& allowance) const;
  Strings bubblewrap() const;

  const Jail& jail_;
  TemporaryFolder folder_;
  int user_ = 0;  ///< Its own, if the grader is root.
};

/// Lets anyone who can reach a folder read all that it holds, whatever the umask was.
void open_to_readers(const fs::path& folder);

}  // namespace plab
