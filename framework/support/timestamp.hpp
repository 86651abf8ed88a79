/// \file
/// Points in time, and how a course's time zone writes them. Abseil does the work. It reads the
/// system's time zone database, which is kept up to date, unlike the copy that is built into ICU.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace plab {

/// Seconds since 1970 began in UTC.
using Timestamp = std::int64_t;

inline constexpr Timestamp seconds_per_day = 86'400;

Timestamp current_time();

/// Throws InputError unless `zone` is "UTC" or a name that the system knows, as "Europe/Berlin".
void require_time_zone(const std::string& zone);

/// Reads "2027-03-01 23:59", which may have a T, seconds and an offset. A date alone means its last
/// second. Without an offset it is a time in `zone`. Throws InputError if it is anything else,
/// needs a zone and has none, or is skipped or repeated when the clocks change.
Timestamp parse_timestamp(std::string_view text, const std::string& zone);

/// The zone that always has the offset which ends `text`, such as "+01:00", or "" if there is none.
/// Such a zone needs no time zone database.
std::string fixed_time_zone(std::string_view text);

/// "2027-03-01T23:59:00+01:00". An empty zone is UTC.
std::string format_timestamp(Timestamp time, const std::string& zone = "");

/// The same time on the zone's clocks, some days later.
Timestamp days_later(Timestamp time, int days, const std::string& zone);

}  // namespace plab
