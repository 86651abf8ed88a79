#include "course/grading_policy.hpp"

#include <algorithm>
#include <cmath>

namespace plab {
namespace {

/// When late day number `day` ends. Day 0 is the grace period.
Timestamp end_of_late_day(const GradingPolicy& policy, Timestamp deadline, int day) {
  return days_later(deadline, day, policy.time_zone) + Timestamp{60} * policy.late.grace_minutes;
}

}  // namespace

std::optional<int> LatePolicy::last_day() const {
  if (!is_stated()) return 0;
  const double percent = charged_by_platform ? 0 : percent_per_day.value_or(0);
  if (percent <= 0) return most_days;
  const int before_worthless = static_cast<int>(std::min(std::ceil(100 / percent), 1e5)) - 1;
  return std::min(before_worthless, most_days.value_or(before_worthless));
}

std::optional<Timestamp> GradingPolicy::due_for(const std::string& student,
                                                const std::string& group,
                                                std::optional<Timestamp> granted) const {
  if (!due) return std::nullopt;
  Timestamp latest = std::max(*due, granted.value_or(*due));
  if (extended.contains(student)) latest = std::max(latest, extended.at(student));
  if (extended_groups.contains(group)) latest = std::max(latest, extended_groups.at(group));
  return latest;
}

int GradingPolicy::days_after(std::optional<Timestamp> deadline, Timestamp handed_in) const {
  if (!deadline) return 0;
  // Start just below the count of 24-hour periods, which a clock change can move by one.
  const Timestamp over = handed_in - end_of_late_day(*this, *deadline, 0);
  int days = std::max(0, static_cast<int>(over / seconds_per_day) - 1);
  while (handed_in > end_of_late_day(*this, *deadline, days)) ++days;
  return days;
}

int GradingPolicy::days_late(const std::string& student, Timestamp handed_in) const {
  return days_after(due_for(student), handed_in);
}

double GradingPolicy::penalty(int days) const {
  if (days > late.last_day().value_or(days)) return 1;
  return late.charged_by_platform ? 0 : days * late.percent_per_day.value_or(0) / 100;
}

std::optional<Timestamp> GradingPolicy::closes_after(Timestamp deadline) const {
  const std::optional<int> last_day = late.last_day();
  if (!last_day) return std::nullopt;
  return end_of_late_day(*this, deadline, *last_day);
}

std::optional<Timestamp> GradingPolicy::closes() const {
  if (!due) return std::nullopt;
  Timestamp last = *due;
  for (const Deadlines* deadlines : {&extended, &extended_groups}) {
    for (const auto& [name, deadline] : *deadlines) last = std::max(last, deadline);
  }
  return closes_after(last);
}

bool GradingPolicy::is_open(Timestamp now) const {
  return now <= closes().value_or(now);
}

}  // namespace plab
