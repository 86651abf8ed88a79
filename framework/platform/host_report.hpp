/// \file
/// Records that a host process sends to its parent, apart from whatever a student's code prints.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/text.hpp"

namespace plab {

/// Sends one record. Safe in a signal handler. With no parent to listen, as in a debugger, the
/// record is printed.
void report(std::string_view key, std::string_view value);

/// Names the input that is being tried, to be reported if the process crashes.
void set_current_input(std::string_view text);
std::string_view current_input();

/// The records that a parent received.
class HostReport {
 public:
  explicit HostReport(std::string_view bytes);

  Strings all(std::string_view key) const;
  bool has(std::string_view key) const { return !all(key).empty(); }
  /// The first value under this key, or "".
  std::string operator[](std::string_view key) const;

 private:
  std::vector<std::pair<std::string, std::string>> records_;
};

}  // namespace plab
