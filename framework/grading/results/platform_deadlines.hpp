/// \file
/// Deadlines that were granted on a platform and are not in the course file. Grading notes them, so
/// that no solution is published while they run.
#pragma once

#include <map>
#include <string>

#include "course/project.hpp"
#include "support/timestamp.hpp"

namespace plab {

/// Stands for a deadline whose date cannot be read, and so keeps its lab open. It is in 2999.
inline constexpr Timestamp unknown_deadline = 32'472'144'000;
inline constexpr const char* unknown_deadline_advice =
    "the date of an extension in Moodle cannot be read. Check the course file's time_zone, and "
    "give `./plab results` a worksheet in English";

/// The last deadline that each folder of results knows, by the lab's id and then the folder's path.
using PlatformDeadlines = std::map<std::string, std::map<std::string, Timestamp>>;

/// Throws InputError if the file is damaged or of a newer format.
PlatformDeadlines read_platform_deadlines(const Project& project);

/// Replaces what was noted for this lab and folder. Throws InputError if that cannot be done.
void note_platform_deadline(const Project& project, const std::string& lab, const fs::path& folder,
                            Timestamp deadline);

}  // namespace plab
