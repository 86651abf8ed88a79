#include "grading/roster/roster_index.hpp"

#include <algorithm>
#include <set>

namespace plab {
namespace {

using Students = RosterIndex::Students;

/// A group's name as it appears in the name of a repository.
std::string group_slug(const std::string& name) {
  return replace_all(replace_all(fold_case(name), " ", "-"), "_", "-");
}

Students listed_under(const std::map<std::string, Students>& index, const std::string& key) {
  const auto entry = index.find(key);
  return entry == index.end() ? Students{} : entry->second;
}

const RosterEntry* only_student(const Students& students) {
  return students.size() == 1 ? students[0] : nullptr;
}

/// The students if they all have the same value of `field`, and otherwise nobody.
Students if_alike(const Students& students, std::string RosterEntry::*field) {
  const auto alike = [&](const RosterEntry* each) { return each->*field == students[0]->*field; };
  return std::ranges::all_of(students, alike) ? students : Students{};
}

}  // namespace

RosterIndex::RosterIndex(const Roster& roster) {
  for (const RosterEntry& each : roster) {
    const auto add = [&](Index& index, const std::string& key) {
      if (!key.empty() && (index[key].empty() || index[key].back() != &each))
        index[key].push_back(&each);
    };
    fs::path repository = fold_case(each.repository);
    if (repository.extension() == ".git") repository.replace_extension();
    add(ids_, fold_case(each.id));
    add(users_, fold_case(each.user));
    add(other_ids_, fold_case(each.email));
    for (const std::string& id : each.other_ids) add(other_ids_, fold_case(id));
    add(names_, moodle_folder_key(each.name));
    add(repositories_, repository.filename());
    add(anonymous_ids_, each.anonymous_id);
    add(group_slugs_, group_slug(each.group));
    add(moodle_groups_, moodle_folder_key(each.group));
  }
}

const RosterEntry* RosterIndex::with_id(const std::string& id) const {
  return only_student(listed_under(ids_, fold_case(id)));
}

const RosterEntry* RosterIndex::with_anonymous_id(const std::string& id) const {
  return only_student(listed_under(anonymous_ids_, id));
}

const RosterEntry* RosterIndex::person(const Strings& identities, const std::string& name) const {
  std::set<const RosterEntry*> found;
  for (const std::string& identity : identities) {
    for (const Index* index : {&ids_, &other_ids_}) {
      const Students students = listed_under(*index, fold_case(identity));
      found.insert(students.begin(), students.end());
    }
  }
  return only_student(found.empty() ? listed_under(names_, moodle_folder_key(name))
                                    : Students{found.begin(), found.end()});
}

Students RosterIndex::owners_of_folder(const std::string& name) const {
  const std::string key = fold_case(name);
  for (const Index* index : {&ids_, &users_, &other_ids_}) {
    if (index->contains(key)) return if_alike(index->at(key), &RosterEntry::id);
  }
  if (group_slugs_.contains(group_slug(key)))
    return if_alike(group_slugs_.at(group_slug(key)), &RosterEntry::group);
  if (repositories_.contains(key)) return if_alike(repositories_.at(key), &RosterEntry::repository);
  // The longest ending that names anyone decides. A bare number is too weak a sign of a group,
  // since "kim-2" may be a second copy of Kim's work.
  for (std::size_t at = key.find('-'); at != std::string::npos; at = key.find('-', at + 1)) {
    const std::string ending = key.substr(at + 1);
    if (users_.contains(ending)) return users_.at(ending);
    if (group_slugs_.contains(group_slug(ending)) && !parse_number(ending))
      return if_alike(group_slugs_.at(group_slug(ending)), &RosterEntry::group);
  }
  return {};
}

Students RosterIndex::moodle_group(const std::string& folder_name) const {
  return if_alike(listed_under(moodle_groups_, moodle_folder_key(folder_name)),
                  &RosterEntry::group);
}

}  // namespace plab
