#include "grading/uploads/lab_repositories.hpp"

#include <algorithm>

namespace plab {

std::string repository_key(std::string address) {
  if (address.ends_with("/")) address.pop_back();
  if (address.ends_with(".git") && contains(address, ":")) address.resize(address.size() - 4);
  return address;
}

bool LabRepositories::owns(const std::string& repository) const {
  return std::find(own.begin(), own.end(), repository) != own.end();
}

bool is_move(const LabRepositories& student,
             const std::map<std::string, LabRepositories>& whole_class) {
  if (student.current.empty() || student.current == student.rejected) return false;
  return std::all_of(whole_class.begin(), whole_class.end(), [&](const auto& entry) {
    const LabRepositories& other = entry.second;
    if (other.owns(student.current)) return false;
    if (!other.is_in_roster) return true;
    const bool is_partner = other.current == student.current;
    if (student.own.empty()) return !is_partner || other.own.empty();
    return is_partner == other.owns(student.own.back());
  });
}

}  // namespace plab
