#include "support/timestamp.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <optional>
#include <set>

#include "core/error.hpp"
#include "core/files.hpp"
#include "platform/process.hpp"

namespace plab {
namespace {

/// How far the zone's clocks are ahead of UTC. GCC 12's <chrono> has no time zones.
Timestamp offset_at(Timestamp moment, const std::string& zone) {
  if (zone.empty() || zone == "UTC") return 0;
  const std::string before = environment_value("TZ");
  setenv("TZ", zone.c_str(), 1);
  tzset();
  const std::time_t time = moment;
  std::tm local{};
  localtime_r(&time, &local);
  before.empty() ? unsetenv("TZ") : setenv("TZ", before.c_str(), 1);
  tzset();
  return local.tm_gmtoff;
}

/// The instants at which the zone's clocks show what UTC's show at `reading`.
std::set<Timestamp> instants_of(Timestamp reading, const std::string& zone) {
  std::set<Timestamp> instants;
  for (const Timestamp near : {reading - seconds_per_day, reading + seconds_per_day}) {
    const Timestamp instant = reading - offset_at(near, zone);
    if (instant + offset_at(instant, zone) == reading) instants.insert(instant);
  }
  return instants;
}

/// Takes the fields of a date off the front of a text.
struct DateReader {
  std::string_view rest;
  bool good = true;

  bool skip(std::string_view letters) {
    if (rest.empty() || !contains(letters, rest.substr(0, 1))) return false;
    rest.remove_prefix(1);
    return true;
  }
  int digits(int count) {
    int value = 0;
    for (int i = 0; i < count; ++i) {
      const char letter = rest.empty() ? '0' : rest[0];
      good &= skip("0123456789");
      value = 10 * value + (letter - '0');
    }
    return value;
  }
  int after(std::string_view separator) {
    good &= skip(separator);
    return digits(2);
  }
  std::optional<Timestamp> offset() {
    skip(" ");
    if (skip("Zz") || rest == "UTC") {
      if (rest == "UTC") rest = "";
      return 0;
    }
    const int sign = rest.starts_with("-") ? -1 : 1;
    if (!skip("+-")) return std::nullopt;
    const int hours = digits(2);
    skip(":");
    const int minutes = rest.empty() ? 0 : digits(2);
    good &= hours < 24 && minutes < 60;
    return sign * (hours * 3600 + minutes * 60);
  }
};

}  // namespace

Timestamp current_time() {
  return std::time(nullptr);
}

void require_time_zone(const std::string& zone) {
  const std::string given = environment_value("TZDIR");
  const fs::path folder = given.empty() ? "/usr/share/zoneinfo" : given;
  if (zone == "UTC" ||
      (!contains(zone, ".") && !zone.starts_with("/") && fs::is_regular_file(folder / zone))) {
    return;
  }
  throw InputError{fmt::format(
      "'{}' is not a time zone in {}. Write one like Europe/Berlin, and see that tzdata is "
      "installed.",
      zone, folder.string())};
}

Timestamp parse_timestamp(std::string_view text, const std::string& zone) {
  DateReader reader{trim(text)};
  std::tm fields{};
  fields.tm_year = reader.digits(4) - 1900;
  fields.tm_mon = reader.after("-") - 1;
  fields.tm_mday = reader.after("-");
  const bool timed = reader.skip("Tt ");
  fields.tm_hour = timed ? reader.digits(2) : 23;
  fields.tm_min = timed ? reader.after(":") : 59;
  fields.tm_sec = !timed ? 59 : reader.skip(":") ? reader.digits(2) : 0;
  for (bool fraction = reader.skip("."); fraction;) fraction = reader.skip("0123456789");
  const std::optional<Timestamp> offset = reader.offset();

  std::tm normal = fields;
  const Timestamp reading = timegm(&normal);
  if (!reader.good || !reader.rest.empty() || normal.tm_mon != fields.tm_mon ||
      normal.tm_mday != fields.tm_mday || normal.tm_min != fields.tm_min) {
    throw InputError{fmt::format("'{}' is not a time. Write it like 2027-03-01 23:59.", text)};
  }
  // Such a year is a slip of the finger, and would make a whole class late, or none of it.
  if (fields.tm_year + 1900 < 1970 || fields.tm_year + 1900 > 2999)
    throw InputError{fmt::format("the year of '{}' is not from 1970 to 2999.", text)};
  if (offset) return reading - *offset;
  if (zone.empty()) {
    throw InputError{fmt::format(
        "'{}' needs an offset such as +01:00, or a time_zone in the course file.", text)};
  }
  const std::set<Timestamp> instants = instants_of(reading, zone);
  if (instants.size() == 1) return *instants.begin();
  throw InputError{fmt::format("the clocks change in {}, so '{}' {}. Add an offset such as +01:00.",
                               zone, text, instants.empty() ? "never comes" : "comes twice")};
}

std::string format_timestamp(Timestamp moment, const std::string& zone) {
  const Timestamp offset = offset_at(moment, zone);
  const std::time_t reading = moment + offset;
  std::tm at{};
  gmtime_r(&reading, &at);
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}{}{:02}:{:02}", at.tm_year + 1900,
                     at.tm_mon + 1, at.tm_mday, at.tm_hour, at.tm_min, at.tm_sec,
                     offset < 0 ? '-' : '+', std::abs(offset) / 3600, std::abs(offset) / 60 % 60);
}

Timestamp days_later(Timestamp moment, int days, const std::string& zone) {
  if (days == 0) return moment;
  const Timestamp plain = moment + days * seconds_per_day;
  const std::set<Timestamp> instants = instants_of(plain + offset_at(moment, zone), zone);
  return instants.empty() ? plain : *instants.rbegin();
}

}  // namespace plab
