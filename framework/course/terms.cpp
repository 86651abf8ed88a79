#include "course/terms.hpp"

#include <algorithm>
#include <cmath>

namespace plab {

std::optional<Moment> Terms::due_for(const std::string& student) const {
  const auto own = extended.find(student);
  return own == extended.end() ? due : own->second;
}

int Terms::days_late(const std::string& student, Moment handed_in) const {
  const std::optional<Moment> deadline = due_for(student);
  if (!deadline) return 0;
  const Moment over = handed_in - *deadline - Moment{60} * late.grace_minutes;
  return over <= 0 ? 0 : static_cast<int>((over - 1) / seconds_per_day + 1);
}

double Terms::penalty(int days) const {
  if (late.charged_by_platform) return 0;
  if (late.most_days && days > *late.most_days) return 1;
  return std::min(1.0, days * late.percent_per_day / 100);
}

std::optional<Moment> Terms::closes() const {
  if (!due) return std::nullopt;
  Moment last = *due;
  for (const auto& [student, deadline] : extended) last = std::max(last, deadline);
  const double worthless_on = late.percent_per_day > 0 ? std::ceil(100 / late.percent_per_day) : 1;
  const Moment days = late.most_days.value_or(static_cast<int>(std::min(worthless_on, 1e4)) - 1);
  return last + Moment{60} * late.grace_minutes + days * seconds_per_day;
}

}  // namespace plab
