/// \file
/// Instants, and how a course's time zone writes them. The functions that take a zone must not run
/// beside other threads.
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

/// Reads "2027-03-01 23:59", which may have a T, seconds and an offset; a bare date is its last
/// second. With no offset it is a time in `zone`. Throws InputError if it is anything else, needs a
/// zone and has none, or is skipped or repeated as the clocks change.
Timestamp parse_timestamp(std::string_view text, const std::string& zone);

/// "2027-03-01T23:59:00+01:00". An empty zone is UTC.
std::string format_timestamp(Timestamp moment, const std::string& zone = "");

/// The same time on the zone's clocks, some days later.
Timestamp days_later(Timestamp moment, int days, const std::string& zone);

}  // namespace plab
