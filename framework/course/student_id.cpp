#include "course/student_id.hpp"

namespace plab {

StudentOrGroup read_student_or_group(const Toml& table, const std::string& entry) {
  const auto group = table.find("group");
  if (group.has_value() == table.find("student").has_value())
    table.refuse("an " + entry + " names either a 'student' or a 'group'");
  const std::string name = (group ? *group : table["student"]).name();
  if (trim(fold_case(name)).empty()) table.refuse("this " + entry + " names nobody");
  return {name, group.has_value()};
}

}  // namespace plab
