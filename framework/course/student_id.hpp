/// \file
/// Student ids and group names. Two that differ only in letter case or Unicode form are the same.
#pragma once

#include "support/toml_file.hpp"

namespace plab {

/// Orders ids for maps and sets that have one entry for each student.
struct IdLess {
  bool operator()(const std::string& a, const std::string& b) const {
    return fold_case(a) < fold_case(b);
  }
};

inline bool same_id(std::string_view a, std::string_view b) {
  return fold_case(a) == fold_case(b);
}

struct StudentOrGroup {
  std::string name;
  bool is_group = false;
};

/// Reads the key `student` or the key `group` of a table, which messages call an `entry`. Throws
/// InputError unless the table has exactly one of them, and that is not blank.
StudentOrGroup read_student_or_group(const Toml& table, const std::string& entry);

}  // namespace plab
