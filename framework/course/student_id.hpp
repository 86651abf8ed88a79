#pragma once

#include <string>
#include <string_view>

namespace plab {

/// The form in which student ids and group names are compared. Two ids that differ only in letter
/// case or Unicode normalisation form have the same folded form. It is not meant to be shown.
std::string folded_id(std::string_view id);

/// Orders ids by their folded form, for maps and sets with one entry for each student.
struct IdLess {
  bool operator()(const std::string& a, const std::string& b) const {
    return folded_id(a) < folded_id(b);
  }
};

inline bool same_id(std::string_view a, std::string_view b) {
  return folded_id(a) == folded_id(b);
}

}  // namespace plab
