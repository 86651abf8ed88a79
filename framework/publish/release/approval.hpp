/// \file
/// What the commands that make a public copy of the course share.
#pragma once

#include "publish/release/release_writer.hpp"

namespace plab {

/// Throws InputError if the plan publishes a solution of a lab that is still open, unless
/// `publish_early` allows that.
void require_closed_labs(const ReleasePlan& plan, bool publish_early);

/// Throws InputError if the outcome would leak a secret. Otherwise prints the plan's warnings.
void approve_publishing(CourseContext context, const ReleasePlan& plan, const FileSet& outcome,
                        const Strings& allowed);

/// Writes, and says where edited files are kept.
void write_release_files(const ReleaseWriter& writer, bool commit);

}  // namespace plab
