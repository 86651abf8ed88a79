#pragma once

#include <optional>

#include "course/moment.hpp"

namespace plab {

/// A time as Moodle writes one in `zone`, such as "Monday, 1 March 2027, 11:59 PM", in English,
/// German, French, Spanish, Italian, Portuguese or Dutch. Nothing if it is not surely read.
std::optional<Moment> moodle_date(const std::string& text, const std::string& zone);

}  // namespace plab
