#include "support/timestamp.hpp"

#include <absl/time/time.h>
#include <fmt/format.h>

#include <ctime>
#include <optional>

#include "core/error.hpp"
#include "support/text.hpp"

namespace plab {
namespace {

absl::TimeZone load_time_zone(const std::string& name) {
  absl::TimeZone zone = absl::UTCTimeZone();
  // A path or "localtime" would give other deadlines on another machine.
  const bool is_name = !contains(name, ".") && !name.starts_with("/") && !contains(name, "local");
  if (name.empty() || (is_name && absl::LoadTimeZone(name, &zone))) return zone;
  throw InputError{fmt::format(
      "'{}' is not a time zone. Write one like Europe/Berlin, and check that tzdata is installed.",
      name)};
}

/// Reads a date and an optional time that are followed by `suffix`. Without an offset it is in UTC.
std::optional<absl::Time> parse_with_suffix(const std::string& text, const std::string& suffix) {
  for (const std::string format : {"%Y-%m-%d", "%Y-%m-%d %H:%M", "%Y-%m-%d %H:%M:%E*S",
                                   "%Y-%m-%d%ET%H:%M", "%Y-%m-%d%ET%H:%M:%E*S"}) {
    absl::Time time;
    if (!absl::ParseTime(format + suffix, text, &time, nullptr)) continue;
    return contains(format, "%H") ? time : time + absl::Seconds(seconds_per_day - 1);
  }
  return std::nullopt;
}

}  // namespace

Timestamp current_time() {
  return std::time(nullptr);
}

void require_time_zone(const std::string& zone) {
  if (zone.empty()) throw InputError{"the time zone is empty. Write one like Europe/Berlin."};
  load_time_zone(zone);
}

Timestamp parse_timestamp(std::string_view text, const std::string& zone) {
  const std::string written = replace_all(std::string{text}, "UTC", "Z");
  const std::optional<absl::Time> local = parse_with_suffix(written, "");
  std::optional<absl::Time> time = local ? local : parse_with_suffix(written, " %Ez");
  if (!time || contains(text, {"\0", 1}))
    throw InputError{fmt::format("'{}' is not a time. Write it like 2027-03-01 23:59.", text)};
  if (local && !zone.empty()) {
    const auto found = load_time_zone(zone).At(absl::ToCivilSecond(*local, absl::UTCTimeZone()));
    if (found.kind != absl::TimeZone::TimeInfo::UNIQUE) {
      throw InputError{fmt::format(
          "the clocks change in {}, so '{}' {}. Add an offset such as +01:00.", zone, text,
          found.kind == absl::TimeZone::TimeInfo::SKIPPED ? "never comes" : "comes twice")};
    }
    time = found.pre;
  }
  // Any other year is a typing error, and would make a whole class late, or none of it.
  const absl::civil_year_t year = absl::ToCivilYear(*time, absl::UTCTimeZone()).year();
  if (year < 1970 || year > 2999)
    throw InputError{fmt::format("the year of '{}' is not from 1970 to 2999.", text)};
  if (local && zone.empty()) {
    throw InputError{fmt::format(
        "'{}' needs an offset such as +01:00, or a time_zone in the course file.", text)};
  }
  return absl::ToUnixSeconds(*time);
}

std::string fixed_time_zone(std::string_view text) {
  const std::size_t sign = text.find_first_of("+-", text.find(':'));
  absl::Time epoch;
  if (sign == std::string_view::npos ||
      !absl::ParseTime("%Ez", std::string{text.substr(sign)}, &epoch, nullptr))
    return "";
  return absl::FixedTimeZone(static_cast<int>(-absl::ToUnixSeconds(epoch))).name();
}

std::string format_timestamp(Timestamp time, const std::string& zone) {
  return absl::FormatTime(absl::RFC3339_sec, absl::FromUnixSeconds(time), load_time_zone(zone));
}

Timestamp days_later(Timestamp time, int days, const std::string& zone) {
  if (days == 0) return time;
  const absl::TimeZone clocks = load_time_zone(zone);
  const Timestamp seconds = days * seconds_per_day;
  const auto later = clocks.At(absl::ToCivilSecond(absl::FromUnixSeconds(time), clocks) + seconds);
  return later.kind == absl::TimeZone::TimeInfo::SKIPPED ? time + seconds
                                                         : absl::ToUnixSeconds(later.post);
}

}  // namespace plab
