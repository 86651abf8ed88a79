#pragma once

#include <map>
#include <string>
#include <vector>

#include "grading/roster/roster.hpp"

namespace plab {

/// Finds the students of a roster by the names that uploads and platforms give them. Letter case
/// and Unicode form are ignored. A lookup that fits several students equally finds none.
class RosterIndex {
 public:
  using Students = std::vector<const RosterEntry*>;

  explicit RosterIndex(const Roster& roster);

  const RosterEntry* with_id(const std::string& id) const;
  const RosterEntry* with_anonymous_id(const std::string& id) const;
  /// The student whose id or e-mail address is among `identities`, or else who has this name.
  const RosterEntry* person(const Strings& identities, const std::string& name) const;
  /// Whose folder has this name: an id, a git user, another id or e-mail address, a group, a
  /// repository, or a name that ends in "-USER" or "-GROUP". A group or a shared repository gives
  /// all its members.
  Students owners_of_folder(const std::string& name) const;
  /// The members of the group whose folder in Moodle's download has this name.
  Students moodle_group(const std::string& folder_name) const;

 private:
  using Index = std::map<std::string, Students>;

  Index ids_, users_, other_ids_, names_, repositories_, anonymous_ids_, group_slugs_,
      moodle_groups_;
};

}  // namespace plab
