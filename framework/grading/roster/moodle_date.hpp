#pragma once

#include <optional>

#include "support/timestamp.hpp"

namespace plab {

/// Reads a time as Moodle writes it in `zone`, such as "Monday, 1 March 2027, 11:59 PM", in any
/// language that ICU knows. Other words may surround it. Returns nothing if it is not a time, or
/// if it could mean several.
std::optional<Timestamp> moodle_date(const std::string& text, const std::string& zone);

/// Whether the text has a year and a time of day, even if `moodle_date` cannot read it.
bool looks_like_date(const std::string& text);

}  // namespace plab
