/// \file
/// Decides which repository holds a student's work on a lab, when the roster changes in the term.
#pragma once

#include <map>
#include <string>

#include "support/text.hpp"

namespace plab {

/// The same text for the usual spellings of one repository's address.
std::string repository_key(std::string address);

/// A student's repositories for one lab, by `repository_key`.
struct LabRepositories {
  Strings own{};              ///< The one at the lab's deadline, and then those that it moved to.
  std::string rejected{};     ///< A later one, which was found not to continue the student's own.
  bool is_in_roster = false;  ///< Whether today's roster has the student.
  std::string current{};      ///< The one in today's roster, if there is one.

  bool owns(const std::string& repository) const;
};

/// Whether the student's current repository continues their own after the lab's deadline. It does
/// if it is nobody else's for this lab, and the same students share it as shared the old one.
bool is_move(const LabRepositories& student,
             const std::map<std::string, LabRepositories>& whole_class);

}  // namespace plab
